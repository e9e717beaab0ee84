#include "views/panels/page.h"

#include <QAction>

namespace tilewright::views {

QAction* Page::shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                      const QString& tip, const std::function<void()>& run) {
    QAction* action = makeAction(this, text, icon, shortcut, tip, run);
    shelve(shelf, action);
    return action;
}

void Page::shelve(Shelf shelf, QAction* action) {
    editor_.shelve(shelf, action);
    actions_ << action;
}

void Page::shelveSeparator(Shelf shelf) {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    shelve(shelf, separator);
}

// A hidden action is disabled too, and remembers whether its page had enabled it.
void Page::offerActions(bool offered) {
    for (QAction* action : std::as_const(actions_)) {
        action->setVisible(offered);
    }
}

} // namespace tilewright::views
