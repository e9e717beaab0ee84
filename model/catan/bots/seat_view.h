#pragma once

#include "model/catan/play/game.h"
#include "model/catan/play/hands.h"

#include <span>

namespace tilewright::catan::play {

/// What the player who has to decide may know. A bot that is given only this cannot see a hidden card.
class SeatView {
public:
    explicit(false) SeatView(const Game& game) : game_(game) {}

    Seat seat() const { return game_.decider(); }
    const Task& task() const { return game_.task(); }
    const StepRule& step() const { return game_.step(); }
    std::span<const Move> moves() const { return game_.moves(); }
    const Rulebook& rules() const { return game_.rules(); }
    const OpenState& position() const { return game_.state(); }

    const Goods& hand() const { return game_.state().hands[seat()]; }
    int held(Card card) const { return game_.state().held(seat(), card); }
    int heldOf(Deck deck) const { return play::heldOf(game_.state(), seat(), deck); }

    /// How many cards of all goods anyone holds.
    int cardsHeldBy(Seat holder) const { return game_.state().cardsOf(holder); }
    int unplayedCardsOf(Seat holder) const { return play::heldOf(game_.state(), holder, Deck::Development); }
    /// All of them together, which is what the bank and the seat's own hand lack.
    int heldByRivals(Good good) const {
        int cards = 0;
        for (const Seat rival : position().rivalsOf(seat())) {
            cards += game_.state().hands[rival][good];
        }
        return cards;
    }
    /// How many of a deck's cards can still be drawn.
    int leftIn(Deck deck) const { return supplyOf(game_.state(), deck); }
    /// The game as it may be, with all that the seat cannot see dealt anew.
    Game imagined(Random& random) const {
        Game game = game_;
        game.resample(seat(), random);
        return game;
    }
    /// Only for asking what the rules allow the seat, which its list of moves shows anyway.
    const State& stateForRules() const { return game_.state(); }

private:
    const Game& game_;
};

} // namespace tilewright::catan::play
