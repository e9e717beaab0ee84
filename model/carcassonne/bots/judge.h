#pragma once

#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/play/game.h"

#include <utility>
#include <vector>

namespace tilewright::carcassonne {

/// Tries moves out on a copy, for the rules' ratings to call on. Each lead is the decider's.
class Judge {
public:
    /// It serves any game under this one's rules, which must outlive it.
    explicit Judge(const Game& game) : trial_(game.block()), sequel_(game.block()) {}

    /// The game must not change while its moves are rated.
    void consider(const Game& game);
    const State& state() const { return **position_; }
    double rate(const Move& move);

    /// After the move itself, but none of the steps that follow it.
    double leadAfter(const Move& move);
    /// The same, if the best follower then goes on the new tile.
    double leadWithBestFollower(const Move& move);
    /// The same, if the best move of the task that it sets off is then made.
    double leadWithBestSequel(const Move& move);
    /// What placing this tile now would gain.
    double gainFromTile(TileKind tile);

private:
    State& tryOut(const Move& move);
    double bestWithFollower();

    const StateBlock* position_ = nullptr;
    StateBlock trial_;
    StateBlock sequel_;
    Moves moves_;
    /// Those worked out for this position.
    std::vector<std::pair<TileKind, double>> gains_;
};

} // namespace tilewright::carcassonne
