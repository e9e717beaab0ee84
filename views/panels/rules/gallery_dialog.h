#pragma once

#include "views/panels/card_list.h"

#include <QDialog>

#include <optional>

namespace tilewright::views {

/// Cards to pick one from, narrowed by what is typed.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    GalleryDialog(QWidget* parent, const QString& title, const QString& accept, std::vector<Card> cards);

    /// Runs the dialog.
    std::optional<std::size_t> pick();

private:
    CardList* list_;
};

} // namespace tilewright::views
