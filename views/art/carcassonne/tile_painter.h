#pragma once

#include "model/carcassonne/tile.h"

#include <QPainter>

namespace tilewright::art {

inline constexpr double tileSize = 45;

struct TileLook {
    /// Copies of one tile differ in their scenery.
    int copy = 0;
    /// How far the picture goes on beyond each side, in millimetres.
    double bleed = 0;
};

/// Draws a tile from its features, in millimetres, with its north-west corner at the origin.
void drawTile(QPainter& painter, const carcassonne::Tile& tile, const TileLook& look = {});

} // namespace tilewright::art
