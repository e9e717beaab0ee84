#pragma once

#include "views/art/carcassonne/plan/plan.h"

namespace tilewright::art::tiles {

/// A road or river that can be bent, from the side where it starts to its other end.
struct Stretch {
    static constexpr int steps = 50;

    carcassonne::Side from = carcassonne::Side::N;
    /// Where it leaves the tile again, if it does.
    std::optional<carcassonne::Side> to;
    /// Its `steps` + 1 points. Those of a bent one are where the points of the unbent one have gone.
    QPolygonF line;
};

/// Nothing for a tunnel's mouth or a lane.
std::optional<Stretch> stretchOf(const Course& course);

/// Follows the bends of the plan's tile, but for a road or river that would then show other fields or crossings than
/// are played, touch the rim or fold over itself. That is left as it was, and entered in `straightened`.
void bendCourses(Plan& plan);

} // namespace tilewright::art::tiles
