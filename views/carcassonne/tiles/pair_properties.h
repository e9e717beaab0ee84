#pragma once

#include "views/carcassonne/tiles/tile_properties.h"

namespace tilewright::views {

/// The designer's own, unless The Return of the King is on. Returns the western half's place.
std::size_t addNewPair(carcassonne::Scenario& scenario, const carcassonne::Library& library);

/// What the pair is that this tile is half of. Every change goes to both halves.
Property pairProperties(CarcassonnePage& page, std::size_t tile);

} // namespace tilewright::views
