#pragma once

#include "views/art/carcassonne/tile_painter.h"

namespace tilewright::art {

/// Draws the back that all tiles share: the designer's own picture, or a pattern that looks the same at every turn.
void drawTileBack(QPainter& painter, const std::optional<carcassonne::Picture>& picture, const TileLook& look = {});

} // namespace tilewright::art
