#include "views/panels/focus.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace tilewright::views {
namespace {

void listWidgetsOf(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        widgets << layout->itemAt(index)->widget();
        listWidgetsOf(layout->itemAt(index)->layout(), widgets);
    }
}

void listStops(QWidget& widget, const QWidget* focused, QWidgetList& stops) {
    if (&widget == focused || ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)) {
        stops << &widget;
    }
    QWidgetList children;
    listWidgetsOf(widget.layout(), children);
    // What no layout places, such as a tab widget's parts, is read from the top.
    QWidgetList others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return children.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    for (QWidget* child : children + others) {
        if (child != nullptr && child->isVisible() && child->isEnabled() && !child->isWindow()) {
            listStops(*child, focused, stops);
        }
    }
}

} // namespace

bool moveKeyboard(QWidget& window, bool forward) {
    QWidgetList stops;
    listStops(window, window.focusWidget(), stops);
    if (!stops.isEmpty()) {
        const qsizetype next = stops.indexOf(window.focusWidget()) + (forward ? 1 : stops.size() - 1);
        stops[std::max<qsizetype>(next, 0) % stops.size()]->setFocus(forward ? Qt::TabFocusReason
                                                                             : Qt::BacktabFocusReason);
    }
    return true;
}

} // namespace tilewright::views
