#pragma once

#include "views/print/catan/close_up.h"
#include "views/print/catan/island.h"

namespace tilewright::print {

/// In the map's millimetres. Its bounds are empty if it has no cells.
Illustration pictureOf(Island& island, const CloseUp& view);

} // namespace tilewright::print
