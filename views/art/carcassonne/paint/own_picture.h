#pragma once

#include "views/art/carcassonne/tile_painter.h"

namespace tilewright::art::tiles {

/// Null if the look shows no picture, or the library has none at that path that can be used.
const carcassonne::PictureFile* fileToShow(const std::optional<carcassonne::Picture>& picture, const TileLook& look);

/// Fills the tile, and continues the picture's outermost pixels into the bleed. False if there is nothing to show.
bool drawOwnPicture(QPainter& painter, const std::optional<carcassonne::Picture>& picture, const TileLook& look);

} // namespace tilewright::art::tiles
