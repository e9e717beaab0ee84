#include "views/panels/actions.h"

#include "views/panels/icons.h"
#include "views/panels/typing.h"

#include <QAbstractButton>
#include <QActionEvent>
#include <QToolBar>

namespace tilewright::views {

QAction* makeAction(QObject* owner, const QString& text, const QString& icon, const QKeySequence& shortcut,
                    const QString& tip, const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    action->setShortcut(shortcut);
    action->setToolTip(shortcut.isEmpty() ? tip
                                          : QString("%1 (%2)").arg(tip, shortcut.toString(QKeySequence::NativeText)));
    if (run) {
        QObject::connect(action, &QAction::triggered, owner, [owner, run] {
            commitTyping(*owner);
            run();
        });
    }
    return action;
}

QToolBar* makeToolBar() {
    class Bar : public QToolBar {
        void actionEvent(QActionEvent* event) override {
            QToolBar::actionEvent(event);
            if (auto* button = qobject_cast<QAbstractButton*>(widgetForAction(event->action()))) {
                button->setFocusPolicy(Qt::TabFocus);
            }
        }
    };
    auto* bar = new Bar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Wider than the icons are, to leave a gap before the words.
    bar->setIconSize({22, 16});
    return bar;
}

} // namespace tilewright::views
