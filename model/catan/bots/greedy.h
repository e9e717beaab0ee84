#pragma once

#include "model/catan/bots/network.h"
#include "model/catan/bots/plan.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/bots/weights.h"
#include "model/common/engine/playout.h"

namespace tilewright::catan::play {

/// Plays like a club player: it picks a goal, saves and trades towards it, and looks no move ahead. It knows a module's
/// moves only by their ratings. Each thread needs its own.
struct GreedyBot {
    /// The index of its move, when a player has to decide. `random` breaks ties, and varies the opening.
    std::size_t choose(const SeatView& view, Random& random) { return bestMove(view, keptInPlay, random); }

    // These make it an `engine::Guide`.
    std::size_t chooseQuickly(const SeatView& view, Random& random) { return bestMove(view, keptInSearch, random); }
    std::vector<engine::Candidate> shortlist(const SeatView& view, Random& random);
    static bool looksBeyond(const Game& start, const Game& line) { return line.turn() == start.turn(); }
    double standingOf(const Game& game, Seat seat) const;

    /// Each seat's chance of winning, as the network has it. It looks into every hand.
    BySeat<float> chancesIn(const Game& game) const;

    const Weights* weights = &tunedWeights;
    const Network* network = &trainedNetwork();
    /// Apart, so that what it imagines does not change what it does.
    KeptGoals keptInPlay;
    KeptGoals keptInSearch;

private:
    std::size_t bestMove(const SeatView& view, KeptGoals& kept, Random& random) const;
};

inline GreedyBot greedyBotFor(const Game&) {
    return {};
}

} // namespace tilewright::catan::play
