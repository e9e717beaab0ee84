#pragma once

#include "model/carcassonne/play/game.h"

namespace tilewright::carcassonne {

/// Lets chance and random bots, which pick evenly among the legal moves, play to the end.
inline void playRandomly(Game& game, Random& random) {
    while (!game.isOver()) {
        game.play(game.randomMove(random));
    }
}

} // namespace tilewright::carcassonne
