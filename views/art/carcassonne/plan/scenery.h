#pragma once

#include "views/art/carcassonne/plan/staging.h"

namespace tilewright::art::tiles {

/// What makes copies of a tile differ, and means nothing in play.
struct Scenery {
    std::vector<Standing> props;
    /// The fields and streets that are left bare.
    Mask grass;
    Mask paving;
};

/// Whether the tile is the barren land round the dark tower.
bool isWasteland(const Plan& plan);

/// `sparse` is for low ink.
Scenery sceneryOf(const Plan& plan, const Staging& staging, bool sparse);

} // namespace tilewright::art::tiles
