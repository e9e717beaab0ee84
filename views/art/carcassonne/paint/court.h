#pragma once

#include "views/art/carcassonne/paint/brushwork.h"
#include "views/art/carcassonne/plan/plan.h"

namespace tilewright::art::tiles {

/// This half of the round court that holds the emblem of a designer's own pair. Any other tile has none.
void drawCourt(const Brushwork& brush, const Plan& plan, const TileLook& look);

} // namespace tilewright::art::tiles
