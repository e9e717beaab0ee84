#include "views/panels/style/style_sample.h"

#include "views/art/carcassonne/tile_painter.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/sprite.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <array>

namespace tilewright::views {
namespace {

QIcon sampleTiles(const Styling& styling) {
    using enum carcassonne::FeatureKind;
    using enum carcassonne::Side;
    static const std::array<carcassonne::Tile, 4> tiles{
        {{.id = {"a"}, .features = {{.kind = City, .sides = {E, N}}, {.kind = Road, .sides = {W, S}}}},
         {.id = {"b"}, .features = {{.kind = City, .sides = {W}}, {.kind = River, .sides = {E, S}}}},
         {.id = {"c"}, .features = {{.kind = Road, .sides = {N, E}}}},
         {.id = {"d"}, .features = {{.kind = River, .sides = {N, S}}, {.kind = Road, .sides = {W, E}}}}}};
    return paintedIcon({0, 0, 2 * art::tileSize, 2 * art::tileSize}, [styling](QPainter& painter) {
        for (int index = 0; const carcassonne::Tile& tile : tiles) {
            const art::PainterScope scope(painter);
            painter.translate(QPoint(index % 2, index / 2) * art::tileSize);
            art::drawTile(painter, tile, {.art = styling});
            ++index;
        }
    });
}

QIcon sampleHexes(const Styling& styling) {
    using enum catan::Terrain;
    return paintedIcon(art::disc(1.5 * art::hexWidth).boundingRect(), [styling](QPainter& painter) {
        for (int index = 0; const catan::Terrain terrain : {Sea, Fields, Hills, Pasture, Desert, Forest, Mountains}) {
            const art::PainterScope scope(painter);
            painter.translate(art::towards(30 + 60 * index, index == 6 ? 0 : art::hexWidth));
            draw(painter, art::TerrainFace{terrain}, 0.5, false, styling);
            ++index;
        }
    });
}

} // namespace

EnumSet<Surface> surfacesOf(Game game) {
    using enum Surface;
    return game == Game::Catan ? EnumSet{Water, Forest, Pasture, Fields, Hills, Mountains, Desert}
                               : EnumSet{Grass, Road, Street, Roof, Wall, Water, Forest};
}

QIcon sampleOf(Game game, const Styling& styling) {
    return game == Game::Catan ? sampleHexes(styling) : sampleTiles(styling);
}

QIcon swatchOf(const QColor& colour) {
    return paintedIcon({0, 0, 10, 10}, [colour](QPainter& painter) {
        painter.setPen(QPen(colour.darker(150), 0.4));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(0.5, 0.5, 9, 9), 1.5, 1.5);
    });
}

} // namespace tilewright::views
