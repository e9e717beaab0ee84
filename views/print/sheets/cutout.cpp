#include "views/print/sheets/cutout.h"

#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"

namespace tilewright::print {

QRectF Outline::bounds() const {
    const std::array heights{height, 2 * width / std::numbers::sqrt3, width};
    return centred({width, heights[indexOf(shape)]});
}

QPolygonF Outline::corners() const {
    if (shape == Shape::Rectangle) {
        const QRectF box = bounds();
        return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    }
    return shape == Shape::Hexagon ? art::hexagon((width - art::hexWidth) / 2) : QPolygonF();
}

QPainterPath Outline::path() const {
    return shape == Shape::Circle ? art::disc(width / 2) : art::closedPath(corners());
}

} // namespace tilewright::print
