#include "views/panels/focus.h"

#include <QEvent>
#include <QWidget>

namespace tilewright::views {

void startKeyboardAt(QWidget& holder, QWidget* entry) {
    class Passer : public QObject {
    public:
        using QObject::QObject;

        bool eventFilter(QObject*, QEvent* event) override {
            if (event->type() == QEvent::FocusIn) {
                static_cast<QWidget*>(parent())->setFocus();
            }
            return false;
        }
    };
    holder.installEventFilter(new Passer(entry));
}

} // namespace tilewright::views
