#pragma once

#include "views/print/catan/island.h"
#include "views/print/tabletop/spread.h"

namespace tilewright::print {

/// Lays out one deal of the map for the most players, with pieces from the spread's stock, and adds the dice.
void spreadMap(Spread& spread, Island& island);

} // namespace tilewright::print
