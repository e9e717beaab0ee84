#pragma once

#include "model/carcassonne/checks/deep/deep.h"
#include "model/carcassonne/play/game.h"

namespace tilewright::carcassonne {

/// A legal game in which the players only lay tiles, and decline whatever they may.
class Deal {
public:
    explicit Deal(const Subject& subject);

    const Game& game() const { return game_; }
    std::span<const Move> choices() const { return game_.moves(); }
    std::size_t length() const { return moves_.size(); }
    bool isDrawing() const { return game_.step() == Step::Draw; }

    /// Plays one of `choices`, and on to the next draw or placement. Returns the steps that this cost.
    long long play(std::size_t choice);
    std::optional<std::size_t> drawOf(TileKind kind) const;

    Example record(const Text& title) const;

private:
    long long playOne(std::size_t choice);
    long long decline();

    std::shared_ptr<const Rulebook> rules_;
    Game game_;
    std::vector<Move> moves_;
};

} // namespace tilewright::carcassonne
