#pragma once

#include "model/carcassonne/library.h"
#include "model/files/jcz_add_on/add_on.h"

namespace tilewright::print {

/// A tile's picture for an add-on, with where its features lie. No two of those overlap, and each holds its own spot.
files::TilePortrait portraitOf(const carcassonne::Tile& tile, const carcassonne::Library& library,
                               const Styling& styling, int pixels);

} // namespace tilewright::print
