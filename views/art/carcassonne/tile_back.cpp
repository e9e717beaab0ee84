#include "views/art/carcassonne/tile_back.h"

#include "views/art/carcassonne/paint/brushwork.h"
#include "views/art/carcassonne/paint/own_picture.h"

namespace tilewright::art {
namespace tiles {
namespace {

void drawBackPattern(const Brushwork& brush) {
    constexpr QColor ground{0x2c, 0x55, 0x52};
    constexpr QColor lattice{0x3b, 0x6a, 0x63};
    brush.fill(brush.box(), ground);
    std::vector<QPolygonF> lines;
    for (int line = -12; line <= 12 && !brush.lowInk(); ++line) {
        for (const double angle : {45.0, -45.0}) {
            const double across = line * tileSize / 6 / std::sqrt(2.0);
            lines.push_back(
                QPolygonF({tileCentre + rotated({-80, across}, angle), tileCentre + rotated({80, across}, angle)}));
        }
    }
    brush.stroke(lines, lattice, 0.3);
    const auto put = [&](const QPainterPath& path, const QColor& fill, const QColor& line, double width) {
        draw(brush.painter(), {path, fill, line, width}, brush.lowInk());
    };
    put(disc(15, tileCentre), ground, palette::wheat, 0.5);
    put(disc(13.6, tileCentre), palette::parchment, palette::ink, 0.2);
    put(disc(9.4, tileCentre), palette::sand, palette::timber, 0.2);
    for (const int eighth : {1, 3, 5, 7, 0, 2, 4, 6}) {
        const bool cardinal = eighth % 2 == 0;
        const QPointF tip = tileCentre + rotated({0, cardinal ? -13 : -9.4}, 45 * eighth);
        for (const int hand : {-1, 1}) {
            const QPointF shoulder = tileCentre + rotated({0, -3.4}, 45 * (eighth + hand));
            const QColor colour = cardinal ? palette::roof : ground;
            put(closedPath(QPolygonF({tileCentre, shoulder, tip})), colour.lighter(hand < 0 ? 125 : 85), palette::ink,
                0.2);
        }
    }
    put(disc(1.3, tileCentre), palette::wheat, palette::ink, 0.2);
}

} // namespace
} // namespace tiles

void drawTileBack(QPainter& painter, const std::optional<carcassonne::Picture>& picture, const TileLook& look) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!tiles::drawOwnPicture(painter, picture, look)) {
        tiles::drawBackPattern(tiles::Brushwork(painter, look));
    }
}

} // namespace tilewright::art
