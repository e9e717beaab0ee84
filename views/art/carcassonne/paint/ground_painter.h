#pragma once

#include "views/art/carcassonne/paint/brushwork.h"
#include "views/art/carcassonne/plan/scenery.h"

namespace tilewright::art::tiles {

/// In storybook.
inline constexpr QColor roadColour{0xf3, 0xe4, 0xbb};

/// Grass or ash, and the cliff.
void drawLand(const Brushwork& brush, const Plan& plan, const Scenery& scenery);

/// Rivers and roads, with their ponds and squares.
void drawCourses(const Brushwork& brush, const Plan& plan);

/// The bridges that carry them over each other and over cities, and the trace of tunnels.
void drawCrossings(const Brushwork& brush, const Plan& plan);

/// Streets and walls.
void drawTowns(const Brushwork& brush, const Plan& plan, const Scenery& scenery);

void drawRamparts(const Brushwork& brush, const Plan& plan);

} // namespace tilewright::art::tiles
