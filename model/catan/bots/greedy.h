#pragma once

#include "model/catan/bots/appraisal.h"
#include "model/catan/play/random_bot.h"
#include "model/common/engine/playout.h"

namespace tilewright::catan::play {

/// Plays like a club player: it picks a goal, saves and trades towards it, and looks no move ahead.
/// It remembers nothing between moves, so one bot serves every seat of every game on these tables, on one thread.
class GreedyBot {
public:
    explicit GreedyBot(const Tables& tables) : survey_(tables) {}

    /// The index of its move, when a player has to decide. `random` breaks ties, and varies the opening.
    std::size_t choose(const SeatView& view, Random& random);

private:
    Survey survey_;
};

inline GreedyBot greedyBotFor(const Game& game) {
    return GreedyBot(game.tables());
}

} // namespace tilewright::catan::play
