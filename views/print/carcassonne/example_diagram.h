#pragma once

#include "views/print/carcassonne/moments.h"
#include "views/print/carcassonne/tile_box.h"

namespace tilewright::print {

/// The part of the table that the moment is about, in the table's millimetres.
Illustration diagramOf(TileBox& box, const TableMoment& moment);

} // namespace tilewright::print
