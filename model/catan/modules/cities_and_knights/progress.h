#pragma once

#include "model/catan/modules/cities_and_knights/improvements.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace tilewright::catan::cities_and_knights {

inline constexpr int progressHandLimit = 4;

/// The event die, and the progress cards as they are drawn and held.
class Progress {
public:
    using Test = std::function<bool(const State&, Seat, Moves&)>;

    explicit Progress(Rulebook& book);

    int heldBy(const State& state, Seat seat) const;
    int heldBy(const SeatView& view) const;
    /// One move for each kind that the seat holds.
    void listHeld(const State& state, Seat holder, Action action, Moves& moves) const;
    /// Has the seat draw so many from a track's pile.
    void deal(State& state, Seat seat, Good track, int count = 1) const {
        state.schedule({.step = draw_, .seat = seat, .good = track, .count = count});
    }
    /// Whether the seat may yet draw a card that is a point, or with `countsMerchant` one that brings the merchant.
    bool couldDrawPoint(const State& state, Seat seat, bool countsMerchant) const;
    /// How a bot likes a card in its hand.
    double worthOf(Card card) const { return std::ranges::count(best_, card) > 0 ? 2 : 1; }

    /// Says what a card does. One that could do nothing stays in the hand. Bots play it at once unless it has a `rate`.
    CardRule& define(Rulebook& book, const char* key, Test hasEffect, decltype(CardRule::play) play);
    /// For a card that only sets its player a task.
    CardRule& define(Rulebook& book, const char* key, Step step, int count = 1);
    /// The same, for a choice of the card's own.
    CardRule& define(Rulebook& book, const char* key, const char* prompt, decltype(StepRule::list) list,
                     decltype(StepRule::play) play);

    /// The event die shows the ship.
    Hooks<void(State&)> onShip;

private:
    void addEventDie(Rulebook& book);
    void addDraws(Rulebook& book);
    void openGate(State& state, Good track) const;
    void draw(State& state, const Task& task, const Move& move) const;
    void trim(State& state, Seat seat) const;
    void listPlays(const State& state, Seat seat, Moves& moves) const;

    const Improvements& improvements_;
    ByGood<Deck> decks_;
    std::vector<Card> cards_;
    std::vector<Card> best_;
    Per<Card, Test> tests_;
    ScoreSource points_;
    ScoreSource merchantPoint_;
    Card merchant_;
    Step draw_{};
    Step trim_{};
    Happening gate_{};
};

/// The rivals who show at least `lead` points more than the seat, and hold a card.
SeatSet rivalsAhead(const State& state, Seat seat, int lead);

void installScienceCards(Rulebook& book);
void installTradeCards(Rulebook& book);
void installPoliticsCards(Rulebook& book);

} // namespace tilewright::catan::cities_and_knights
