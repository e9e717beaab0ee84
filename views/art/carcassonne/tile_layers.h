#pragma once

#include "views/art/carcassonne/tile_painter.h"

namespace tilewright::art {

/// From the lowest up.
enum class TileLayer : std::uint8_t { Ground, Courses, Cities, Scenery, Marks };

constexpr auto wordsFor(TileLayer) {
    return std::to_array<Word>({{"ground", "Ground"},
                                {"roads-and-water", "Roads and water"},
                                {"cities", "Cities"},
                                {"scenery", "Scenery"},
                                {"marks", "Marks"}});
}

/// One part of what `drawTile` draws. A tile's own picture is its ground.
void drawTileLayer(QPainter& painter, const carcassonne::Tile& tile, const TileLook& look, TileLayer layer);

} // namespace tilewright::art
