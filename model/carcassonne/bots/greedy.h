#pragma once

#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/bots/random_bot.h"
#include "model/carcassonne/play/game.h"
#include "model/common/engine/playout.h"

namespace tilewright::carcassonne {

/// Plays the move that leaves it the best `Outlook`. It knows only what the table shows and keeps no memory of the
/// game, so one serves every seat and survives an undo. Each thread needs its own.
class GreedyBot {
public:
    /// It can play any game under this one's rules. Those and the weights must outlive it.
    explicit GreedyBot(const Game& game, const Weights& weights = tunedWeights);

    /// An index into `moves`, for a game that is not over. A move of chance is drawn by its weight.
    std::size_t choose(const Game& game, Random& random);

    // These make it an `engine::Guide`.
    std::size_t chooseQuickly(const Game& game, Random& random);
    std::vector<engine::Candidate> shortlist(const Game& game, Random& random);
    static bool looksBeyond(const Game& start, const Game& line);
    double standingOf(const Game& game, Seat seat);

private:
    struct Rated {
        std::size_t index = 0;
        double rating = 0;
    };

    /// Fills `rated_`, with no more than so many placements.
    void rateMoves(const Game& game, Random& random, std::size_t placements);
    void pickPlacements(const Game& game, Random& random, std::size_t most);
    std::size_t bestOf(const Game& game, Random& random, std::size_t placements);

    const Weights* weights_;
    Judge judge_;
    /// By TileKind: after how many quarter turns the tile looks the same again.
    std::vector<std::size_t> periods_;
    std::size_t placementsTried_;
    std::vector<Rated> rated_;
};

inline GreedyBot greedyBotFor(const Game& game) {
    return GreedyBot(game);
}

} // namespace tilewright::carcassonne
