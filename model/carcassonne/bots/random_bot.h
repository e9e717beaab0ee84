#pragma once

#include "model/carcassonne/play/game.h"

namespace tilewright::carcassonne {

/// The index of a move picked evenly among the legal ones.
inline std::size_t randomMove(const Game& game, Random& random) {
    return game.sample(random);
}

} // namespace tilewright::carcassonne
