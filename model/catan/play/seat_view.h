#pragma once

#include "model/catan/play/game.h"

namespace tilewright::catan::play {

/// What the player who has to decide may know. A bot that is given only this cannot see a hidden card.
class SeatView {
public:
    explicit(false) SeatView(const Game& game) : game_(game) {}

    Seat seat() const { return game_.decider(); }
    const Task& task() const { return game_.task(); }
    std::span<const Move> moves() const { return game_.moves(); }

    const Tables& tables() const { return game_.tables(); }
    const OpenState& position() const { return game_.state(); }
    const Hand& hand() const { return game_.state().hands[seat()]; }

    /// How many resource and commodity cards anyone holds.
    int cardsHeldBy(Seat holder) const { return cardsIn(game_.state().hands[holder].goods); }
    /// How many of a pile's cards can still be drawn.
    int leftIn(Pile pile) const { return countIn(game_.state().piles, pile); }

private:
    const Game& game_;
};

} // namespace tilewright::catan::play
