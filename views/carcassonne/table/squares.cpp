#include "views/carcassonne/table/squares.h"

#include "model/carcassonne/play/scene.h"
#include "model/files/files.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <cmath>
#include <set>

namespace tilewright::views::squares {
namespace {

using art::tileSize;
using carcassonne::Cell;

constexpr QColor rayColour{0xd9, 0x8e, 0x04};
constexpr QColor reservedColour{0x8a, 0x4f, 0xb8};

QPointF wayTo(carcassonne::Side side) {
    const Cell step = neighbour({}, side);
    return QPoint(step.x, step.y);
}

void drawRay(QPainter& painter, const carcassonne::Ray& arrow, const QRectF& visible) {
    const QPointF way = wayTo(arrow.points);
    const QPointF across(-way.y(), way.x());
    const QPointF start = squareOf(arrow.from).center();
    const double toMiddle = QPointF::dotProduct(visible.center() - start, way) / tileSize;
    const double reach = std::max(visible.width(), visible.height()) / tileSize / 2 + 1;
    const int first = std::max(1, static_cast<int>(toMiddle - reach));
    const int last = static_cast<int>(toMiddle + reach);
    if (last < first) {
        return;
    }
    painter.setPen(QPen(art::faded(rayColour, 0.16F), tileSize - 6, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(start + way * (first - 0.5) * tileSize, start + way * (last + 0.5) * tileSize);
    painter.setPen(art::roundPen(art::faded(rayColour, 0.85F), 2));
    for (int step = first; step <= last; ++step) {
        const QPointF tip = start + way * (step * tileSize + 3);
        painter.drawPolyline(QPolygonF({tip - way * 6 + across * 7, tip, tip - way * 6 - across * 7}));
    }
}

void drawReservation(QPainter& painter, Cell cell, const carcassonne::Look& look) {
    const art::PainterScope scope(painter);
    painter.setPen(QPen(reservedColour, 1, Qt::DashLine));
    painter.setBrush(art::faded(reservedColour, 0.22F));
    painter.drawPath(socketOf(cell));
    painter.translate(squareOf(cell).center());
    drawTag(painter, {0, 11}, translated(Text("Reserved")), reservedColour, 3);
    painter.translate(0, -4);
    art::drawTablePiece(painter, look);
}

} // namespace

QRectF areaOf(std::span<const Cell> cells, double margin) {
    QRectF area = squareOf(cells.empty() ? Cell{} : cells.front());
    for (const Cell cell : cells) {
        area |= squareOf(cell);
    }
    return area + QMarginsF(1, 1, 1, 1) * margin * tileSize;
}

QPainterPath socketOf(Cell cell) {
    QPainterPath path;
    path.addRoundedRect(squareOf(cell).adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
    return path;
}

void outline(QPainter& painter, std::span<const Cell> cells, const QColor& colour, double width) {
    const std::set<Cell> group(cells.begin(), cells.end());
    QList<QLineF> rim;
    for (const Cell cell : group) {
        for (const carcassonne::Side side : every<carcassonne::Side>) {
            if (!group.contains(neighbour(cell, side))) {
                const QPointF out = wayTo(side) * tileSize / 2;
                const QPointF middle = squareOf(cell).center() + out;
                rim << QLineF(middle - QPointF(out.y(), out.x()), middle + QPointF(out.y(), out.x()));
            }
        }
    }
    const double pixel = 1 / painter.transform().m11();
    painter.setPen(art::roundPen(Qt::white, (width + 2) * pixel));
    painter.drawLines(rim);
    painter.setPen(art::roundPen(colour, width * pixel));
    painter.drawLines(rim);
}

void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, double height) {
    const QPainterPath letters = art::lettering(text, art::Typeface::BodyBold, height).translated(centre);
    QRectF label(0, 0, std::max(letters.boundingRect().width(), height) + height, 2 * height);
    label.moveCenter(centre);
    painter.setPen(art::roundPen(Qt::white, height / 9));
    painter.setBrush(colour);
    painter.drawRoundedRect(label, height, height);
    painter.fillPath(letters, qGray(colour.rgb()) > 150 ? Qt::black : Qt::white);
}

void drawGuides(QPainter& painter, const carcassonne::State& state, const QRectF& visible) {
    const carcassonne::Scene scene = sceneOf(state);
    for (const carcassonne::Scene::Guide& guide : scene.guides) {
        drawRay(painter, guide.ray, visible);
    }
    for (const carcassonne::Scene::KeptCell& kept : scene.keptCells) {
        drawReservation(painter, kept.at, kept.look);
    }
}

QString guidanceAt(const carcassonne::State& state, Cell cell) {
    const carcassonne::Scene scene = sceneOf(state);
    if (const auto kept = std::ranges::find(scene.keptCells, cell, &carcassonne::Scene::KeptCell::at);
        kept != scene.keptCells.end()) {
        return translated(kept->remark);
    }
    const auto guide = std::ranges::find_if(scene.guides, [&](const auto& each) { return each.ray.passes(cell); });
    return guide == scene.guides.end() ? QString() : translated(guide->remark);
}

QIcon iconOf(const Shared<carcassonne::Tile>& tile, const art::TileLook& look) {
    return paintedIcon(squareOf({}),
                       [tile, look](QPainter& painter) { art::drawCachedTile(painter, squareOf({}), *tile, look); });
}

} // namespace tilewright::views::squares
