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
    /// It can play any game under this one's rules, which must outlive it.
    explicit GreedyBot(const Game& game);

    /// An index into `moves`, for a game that is not over. A move of chance is drawn by its weight.
    std::size_t choose(const Game& game, Random& random);

private:
    Judge judge_;
    /// By TileKind: after how many quarter turns the tile looks the same again.
    std::vector<std::size_t> periods_;
};

inline GreedyBot greedyBotFor(const Game& game) {
    return GreedyBot(game);
}

} // namespace tilewright::carcassonne
