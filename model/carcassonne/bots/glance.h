#pragma once

#include "model/carcassonne/bots/survey.h"
#include "model/carcassonne/bots/weights.h"

namespace tilewright::carcassonne {

/// Guesses which placements of the tile in hand are worth trying, in a time that does not grow with the table.
class Glance {
public:
    /// The survey must be of this state. All must outlive it.
    Glance(const State& state, Survey& survey, const GlanceWeights& weights);

    double promiseOf(const Move& placement) const;

private:
    double promiseOfSide(const Laid& beside, const Face& face, Side side) const;

    const State& state_;
    const TileTable& tile_;
    const GlanceWeights& weights_;
    bool hasFollower_ = false;
    /// The empty cells at the decider's features, at their cloisters, and at the rivals' features.
    CellSieve own_;
    CellSieve cloisters_;
    CellSieve rivals_;
};

} // namespace tilewright::carcassonne
