#pragma once

#include "model/catan/bots/random_bot.h"
#include "model/common/engine/playout.h"

namespace tilewright::catan::play {

/// Plays like a club player: it picks a goal, saves and trades towards it, and looks no move ahead. It remembers
/// nothing between moves, and knows a module's moves only by their ratings.
struct GreedyBot {
    /// The index of its move, when a player has to decide. `random` breaks ties, and varies the opening.
    static std::size_t choose(const SeatView& view, Random& random);
};

inline GreedyBot greedyBotFor(const Game&) {
    return {};
}

} // namespace tilewright::catan::play
