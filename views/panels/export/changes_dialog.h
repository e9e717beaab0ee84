#pragma once

#include "views/panels/editor.h"
#include "views/print/kit.h"

#include <QDialog>

namespace tilewright::views {

/// Lists how the open scenario differs from an earlier version, and offers to print the pieces that do.
class ChangesDialog : public QDialog {
    Q_OBJECT

public:
    ChangesDialog(Editor& editor, const print::Edition& earlier, const QString& earlierName);
};

} // namespace tilewright::views
