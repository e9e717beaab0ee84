#include "views/panels/flow_layout.h"

namespace tilewright::views {

FlowLayout::FlowLayout(int gap) {
    setContentsMargins({});
    setSpacing(gap);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

QList<QRect> FlowLayout::placesIn(int width) const {
    QList<QRect> places;
    QPoint next;
    int bottom = 0;
    for (const QLayoutItem* item : items_) {
        const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, bottom + spacing()};
        }
        places << QRect(next, size);
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + spacing();
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const {
    int height = 0;
    for (const QRect& place : placesIn(width)) {
        height = std::max(height, place.y() + place.height());
    }
    return height;
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const QList<QRect> places = placesIn(area.width());
    for (qsizetype index = 0; index < items_.size(); ++index) {
        items_[index]->setGeometry(places[index].translated(area.topLeft()));
    }
}

} // namespace tilewright::views
