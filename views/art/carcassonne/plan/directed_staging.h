#pragma once

#include "model/carcassonne/direction.h"
#include "views/art/carcassonne/plan/staging.h"

namespace tilewright::art::tiles {

/// What a size of 100 percent means for scenery.
inline constexpr double propScale = 1.1;

carcassonne::Directable directableOf(const Sign& sign);

/// Which of `Staging::landmarks` stands for a feature that has no ground of its own.
std::size_t landmarkOf(const Staging& staging, std::size_t feature);

/// Moves the figure's middle to a point, and from there as little as keeps all of it on the tile.
Standing keptOnTile(Standing standing, QPointF middle);

/// Poses the marks as the plan's tile directs, and adds what it places. The other marks stay unless they are in the
/// way.
void followDirection(const Plan& plan, Backdrop backdrop, Staging& staging);

} // namespace tilewright::art::tiles
