#include "views/carcassonne/layout/layout_painting.h"

#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/strokes.h"
#include "views/carcassonne/table/squares.h"

namespace tilewright::views {
namespace {

bool cellsAreLarge(const QPainter& painter) {
    return painter.transform().m11() * art::tileSize > 28;
}

} // namespace

void drawCellGrid(QPainter& painter, const QRectF& visible, const QColor& backdrop) {
    if (!cellsAreLarge(painter)) {
        return;
    }
    const carcassonne::Cell first = squares::cellUnder(visible.topLeft());
    const carcassonne::Cell last = squares::cellUnder(visible.bottomRight());
    painter.setPen(QPen(backdrop.lightness() < 128 ? backdrop.lighter(150) : backdrop.darker(110), 0));
    for (int x = first.x; x <= last.x; ++x) {
        painter.drawLine(QLineF(x * art::tileSize, visible.top(), x * art::tileSize, visible.bottom()));
    }
    for (int y = first.y; y <= last.y; ++y) {
        painter.drawLine(QLineF(visible.left(), y * art::tileSize, visible.right(), y * art::tileSize));
    }
}

void drawLayout(QPainter& painter, const carcassonne::Rulebook& rules, std::span<const carcassonne::LaidTile> layout,
                const carcassonne::Library& library, const Styling& styling, const QRectF& visible) {
    std::map<carcassonne::TileId, int> copies;
    int number = 0;
    for (const carcassonne::LaidTile& laid : layout) {
        const int copy = copies[laid.tile]++;
        const QRectF square = squares::squareOf(laid.at);
        ++number;
        if (!visible.intersects(square)) {
            continue;
        }
        if (const std::optional<carcassonne::TileKind> kind = rules.find(laid.tile)) {
            art::drawCachedTile(painter, square, *rules[*kind].tile,
                                {.copy = copy, .rotation = laid.rotation, .library = &library, .art = styling});
        } else {
            painter.fillRect(square, art::palette::stone);
            squares::drawTag(painter, square.center(), "?", art::palette::slate, 8);
        }
        if (layout.size() > 1 && cellsAreLarge(painter)) {
            squares::drawTag(painter, square.topLeft() + QPointF(5.5, 5), QString::number(number), art::palette::ink,
                             2.8);
        }
    }
}

} // namespace tilewright::views
