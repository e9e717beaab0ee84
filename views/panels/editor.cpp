#include "views/panels/editor.h"

#include "views/panels/icons.h"

#include <QAction>

namespace tilewright::views {

QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    action->setShortcut(shortcut);
    action->setToolTip(shortcut.isEmpty() ? tip
                                          : QString("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
    if (run) {
        QObject::connect(action, &QAction::triggered, owner, run);
    }
    return action;
}

QAction* Editor::shelve(Shelf shelf, const QString& text, const QString& icon, const QKeySequence& shortcut,
                        const QString& tip, const std::function<void()>& run) {
    QAction* action = makeAction(this, text, icon, shortcut, tip, run);
    shelve(shelf, action);
    return action;
}

void Editor::shelveSeparator(Shelf shelf) {
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    shelve(shelf, separator);
}

} // namespace tilewright::views
