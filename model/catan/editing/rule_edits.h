#pragma once

#include "model/catan/scenario.h"

/// Edits of a scenario's packs, and what they mean for its map and its examples.
namespace tilewright::catan {

/// It takes the place of a pack with the same id.
void mixIn(Scenario& scenario, Pack pack);
/// Its options and the markers of its things go with it.
void takeOut(Scenario& scenario, const Shared<Pack>& pack);
/// Puts a pack's things and rules in the place of its name. The game stays the same.
void adoptPack(Scenario& scenario, const Shared<Pack>& pack);

/// Takes from the map and from its set-ups the markers of each thing that `before` had and the scenario has no more.
void removeMarkersOfLostThings(Scenario& scenario, const Scenario& before);

/// Whether an example has a move for the rule with this id.
bool namesRule(const Scenario& scenario, const std::string& id);

} // namespace tilewright::catan
