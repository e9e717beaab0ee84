#pragma once

#include "views/art/carcassonne/plan/scenery.h"

namespace tilewright::art::tiles {

/// The props that grew on a directed tile as it first lay, where they are as it lies now. Those in the way of a mark
/// or a building are left out.
std::vector<Standing> carriedOver(const std::vector<Standing>& grown, const Plan& plan, const Staging& staging);

/// Clears and thins the painter's props as the plan's tile directs, and adds the designer's.
void followDirection(const Plan& plan, const Staging& staging, Scenery& scenery);

} // namespace tilewright::art::tiles
