#pragma once

#include "model/catan/scenario.h"

#include <set>

/// Edits of the designer's things and words on the map.
namespace tilewright::catan {

/// The scenario's and its packs' things that can be put on the map.
std::vector<const rules::Thing*> placeableThings(const Scenario& scenario);
/// Null if it is none of those.
const rules::Thing* placeableThing(const Scenario& scenario, std::string_view id);

bool liesOnMap(const Scenario& scenario, const rules::Thing& thing);

/// Declares a thing with the usual settings, and returns its id.
std::string declareThing(Scenario& scenario, const std::string& name, rules::Nature nature, rules::Footing footing,
                         rules::TrackStyle style = rules::TrackStyle::Arrows);

/// Puts one of the thing on each place, or takes away the one that is there. `player` is 0 for nobody.
void toggleMarkers(Scenario& scenario, const rules::Thing& thing, const std::set<Place>& places, int player);

/// Adds the things that a clip's markers stand for, so that they can be pasted anywhere.
void copyThings(Scenario& clip, const Scenario& source);
/// Declares the clip's things that the scenario lacks, and takes from the clip each figure that it has already.
void receiveThings(Scenario& scenario, Scenario& clip);

} // namespace tilewright::catan
