#pragma once

#include "views/panels/editor.h"

#include <QDialog>

class QMenuBar;

namespace tilewright::views {

class Typing;

/// Edits the map of one set-up with all the usual tools. Accepting stores how it differs, as one undo step.
/// Until then that is the document's draft.
class SetUpDialog : public QDialog {
    Q_OBJECT

public:
    SetUpDialog(Document& document, std::size_t setUp, QWidget* parent);

    void accept() override;
    void reject() override;
    void done(int result) override;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void shelveActions(QMenuBar& menus);
    void store();

    Document& document_;
    std::size_t setUp_;
    Document draft_;
    Editor editor_{draft_};
    Typing* typing_ = nullptr;
};

} // namespace tilewright::views
