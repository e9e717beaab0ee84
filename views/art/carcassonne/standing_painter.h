#pragma once

#include "views/art/carcassonne/paint/brushwork.h"
#include "views/art/carcassonne/plan/staging.h"

namespace tilewright::art::tiles {

/// In its pose, and with the designer's picture if it is an own building.
void drawStanding(const Brushwork& brush, const Standing& standing);

void drawFromTheBack(const Brushwork& brush, std::vector<Standing> all);

} // namespace tilewright::art::tiles
