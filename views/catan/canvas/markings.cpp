#include "views/catan/canvas/markings.h"

#include "model/common/enum_set.h"
#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"

#include <QIcon>

namespace tilewright::views {
namespace {

constexpr double spotRadius = 11;
/// Smoothing more lines than this would show as lag.
constexpr qsizetype mostSmoothLines = 400;

QPen pixelPen(const QColor& colour, double width) {
    QPen pen = art::roundPen(colour, width);
    pen.setCosmetic(true);
    return pen;
}

QLineF lineOf(catan::Edge edge) {
    const auto [from, to] = cornersOf(edge);
    return {art::positionOf(from), art::positionOf(to)};
}

QPainterPath spotOf(const catan::Place& place) {
    const auto* edge = std::get_if<catan::Edge>(&place);
    if (edge == nullptr) {
        return art::disc(spotRadius, art::positionOf(place));
    }
    QPainterPath capsule;
    capsule.addRoundedRect(QRectF(-art::hexRadius / 2, -6, art::hexRadius, 12), 6, 6);
    const QPointF middle = art::positionOf(place);
    return QTransform::fromTranslate(middle.x(), middle.y()).rotate(art::degreesOf(edge->side)).map(capsule);
}

QList<QLineF> rimOf(const std::vector<catan::Cell>& shown, const std::vector<catan::Cell>& sorted) {
    QList<QLineF> rim;
    for (const catan::Cell cell : shown) {
        for (const catan::Side side : every<catan::Side>) {
            if (!std::ranges::binary_search(sorted, neighbour(cell, side))) {
                rim << lineOf({cell, side});
            }
        }
    }
    return rim;
}

} // namespace

QRectF areaOf(const catan::Place& place) {
    static const QRectF hex = art::hexagon().boundingRect();
    return hex.translated(art::positionOf(place));
}

QRectF areaOf(std::span<const catan::Place> places) {
    QRectF area;
    for (const catan::Place& place : places) {
        area |= areaOf(place);
    }
    return area;
}

void markPlaces(QPainter& painter, std::span<const catan::Place> places, const QRectF& visible, const QColor& colour,
                double width, float tint) {
    std::vector<catan::Cell> cells;
    std::vector<catan::Cell> shown;
    QPainterPath spots;
    for (const catan::Place& place : places) {
        const bool shows = visible.intersects(areaOf(place));
        if (const auto* cell = std::get_if<catan::Cell>(&place)) {
            cells.push_back(*cell);
            shown.insert(shown.end(), shows ? 1 : 0, *cell);
        } else if (shows) {
            spots.addPath(spotOf(place));
        }
    }
    std::ranges::sort(cells);
    const QList<QLineF> rim = rimOf(shown, cells);

    const art::PainterScope scope(painter);
    if (tint > 0) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(art::faded(colour, tint));
        const QPolygonF outline = art::hexagon();
        for (const catan::Cell cell : shown) {
            painter.drawConvexPolygon(outline.translated(art::positionOf(cell)));
        }
        painter.drawPath(spots);
    }
    const bool few = rim.size() + spots.elementCount() / 4 < mostSmoothLines;
    painter.setRenderHint(QPainter::Antialiasing, few);
    painter.setBrush(Qt::NoBrush);
    const auto trace = [&](const QPen& pen) {
        painter.setPen(pen);
        painter.drawLines(rim);
        painter.drawPath(spots);
    };
    if (few) {
        trace(pixelPen(art::faded(Qt::white, 0.8F), width + 2));
    }
    trace(pixelPen(colour, few ? width : 1));
}

void drawBadges(QPainter& painter, const std::vector<QPointF>& points, const QIcon& icon, int pixels) {
    if (points.empty()) {
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    QPixmap badge(QSize(pixels, pixels) * ratio);
    badge.setDevicePixelRatio(ratio);
    badge.fill(Qt::transparent);
    QPainter onBadge(&badge);
    onBadge.setRenderHint(QPainter::Antialiasing);
    onBadge.fillPath(art::disc(pixels / 2.0, QPointF(pixels, pixels) / 2), Qt::white);
    const int inset = pixels / 6;
    icon.paint(&onBadge, inset, inset, pixels - 2 * inset, pixels - 2 * inset);
    onBadge.end();

    const art::PainterScope scope(painter);
    const QTransform toPixels = painter.worldTransform();
    painter.resetTransform();
    for (const QPointF point : points) {
        painter.drawPixmap(toPixels.map(point).toPoint() - QPoint(pixels, pixels) / 2, badge);
    }
}

void drawEmptyCells(QPainter& painter, const catan::HexMap& hexes, const QRectF& visible, const QColor& backdrop) {
    constexpr double leastPixels = 22;
    if (painter.worldTransform().m11() * art::hexWidth < leastPixels) {
        return;
    }
    const catan::Cell first = art::cellAt(visible.topLeft());
    const catan::Cell last = art::cellAt(visible.bottomRight());
    QList<QLineF> lines;
    for (int row = first.row - 1; row <= last.row + 1; ++row) {
        for (int column = first.column - 1; column <= last.column + 1; ++column) {
            if (const catan::Cell cell{column, row}; hexes.find(cell) == nullptr) {
                lines << lineOf({cell, catan::Side::NE}) << lineOf({cell, catan::Side::E})
                      << lineOf({cell, catan::Side::SE});
            }
        }
    }
    const art::PainterScope scope(painter);
    painter.setPen(QPen(backdrop.lightness() < 128 ? backdrop.lighter(150) : backdrop.darker(109), 0));
    painter.drawLines(lines);
}

void drawSymmetry(QPainter& painter, const catan::ToolSettings& settings, const QRectF& visible) {
    struct Rays {
        int count;
        double firstDegrees;
    };
    constexpr EnumMap<catan::Symmetry, Rays> all{{{{0, 0}, {2, 0}, {2, 90}, {2, 60}, {3, 0}, {6, 0}}}};
    const Rays rays = all[settings.symmetry];
    const QPointF centre = art::positionOf(settings.symmetryCentre);
    const double length = (centre - visible.center()).manhattanLength() + visible.width() + visible.height();
    const art::PainterScope scope(painter);
    QPen pen = pixelPen(QColor(0x8e, 0x3f, 0xd0), 1.5);
    pen.setStyle(Qt::DashLine);
    painter.setPen(pen);
    for (int ray = 0; ray < rays.count; ++ray) {
        painter.drawLine(centre, centre + art::towards(rays.firstDegrees + 360.0 * ray / rays.count, length));
    }
}

} // namespace tilewright::views
