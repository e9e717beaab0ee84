#pragma once

#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

struct MarkFacts {
    /// The module that brings it. Whether it plays in a scenario is `isActive`, in modules.h.
    Module module = Module::Base;
    /// The kinds of feature that may carry it.
    EnumSet<FeatureKind> features;
    /// Whether the tile as a whole may carry it. A field's mark put there goes to the tile's largest field.
    bool wholeTile = false;
    const char* help = "";
};

const MarkFacts& factsOf(Mark mark);

/// Whether the tile or any of its features has the mark.
bool carries(const Tile& tile, Mark mark);

} // namespace tilewright::carcassonne
