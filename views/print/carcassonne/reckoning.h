#pragma once

#include "model/carcassonne/play/state.h"

#include <vector>

namespace tilewright::print {

/// A score, as a player would count it up.
struct Reckoning {
    /// What one tile is worth, or one city to a field.
    struct Share {
        carcassonne::Anchor at;
        long long points = 0;
    };

    /// Along the feature. Empty if they would not lead to the points.
    std::vector<Share> shares;
    /// "1 + 2 + 3 = 6", or else only the points.
    Text sum;
};

/// The state is the one after the move that scored.
Reckoning reckoningOf(const carcassonne::State& state, const carcassonne::Event& score);

} // namespace tilewright::print
