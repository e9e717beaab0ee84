#pragma once

#include "model/carcassonne/play/game.h"

#include <vector>

namespace tilewright::print {

/// What became of the pieces that no longer stand where they did.
struct Traces {
    struct Journey {
        carcassonne::Anchor from;
        carcassonne::Anchor to;
        /// Nobody for a piece such as the dragon.
        carcassonne::Seat owner = carcassonne::nobody;
    };

    /// The figures that left the table, as they last stood.
    std::vector<carcassonne::PlacedFigure> gone;
    std::vector<Journey> journeys;

    /// Makes the move, and notes what it does to the pieces.
    void play(carcassonne::Game& game, const carcassonne::Move& move, engine::Listener<carcassonne::Event>& listener);
};

} // namespace tilewright::print
