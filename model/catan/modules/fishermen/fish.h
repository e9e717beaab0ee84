#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/wares.h"

#include <algorithm>

namespace tilewright::catan::fishermen {

using namespace play;

/// Fish tokens in hand, which other modules pay out and charge too.
class Fish {
public:
    explicit Fish(Rulebook& book);

    int fishOf(const State& state, Seat seat) const;
    int roomOf(const State& state, Seat seat) const { return std::max(limit - heldOf(state, seat, deck), 0); }
    Seat bootHolder(const OpenState& position) const { return position[boot_]; }

    /// Has the seat draw so many, and swap one if they do not all fit.
    void pay(State& state, Seat seat, int tokens) const;
    void payOne(State& state, Seat seat) const { state.schedule({.step = draw_, .seat = seat}); }
    /// A token worth one, for as long as there is one and the hand has room.
    void paySmall(State& state, Seat seat) const;
    /// Has the seat hand in tokens until they come to so many fish. There is no change.
    void charge(State& state, Seat seat, int fish) const;
    /// So many fish as a part of a price.
    Charge chargeOf(const State& state, Seat seat, int fish) const;

    Deck deck;
    int limit;

private:
    void addBoot(Rulebook& book);
    void takeBoot(State& state, Seat seat) const;
    void listDraws(const State& state, const Task& task, Moves& moves) const;
    void draw(State& state, const Task& task, const Move& move) const;
    void listTokens(const State& state, Seat seat, Moves& moves) const { listHeld(state, seat, deck, spend_, moves); }
    void swap(State& state, const Task& task, const Move& move) const;
    void spend(State& state, const Task& task, const Move& move) const;

    Card small_;
    Slot<Seat> boot_;
    Action spend_{};
    Step draw_{};
    Step swap_{};
    Step pay_{};
    Happening bootTaken_{};
};

} // namespace tilewright::catan::fishermen
