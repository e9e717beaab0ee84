#pragma once

#include "model/catan/play/move.h"
#include "model/catan/play/state.h"

/// How cards, coins and points change hands, in every module.
namespace tilewright::catan::play {

inline void payBank(State& state, Seat seat, Good good, int amount) {
    state.hands[seat].goods[good] -= amount;
    state.bank[good] += amount;
}

/// Pays for something built or bought, which ends trading where that is strict.
inline void payPrice(State& state, Seat seat, const Price& price) {
    for (const Good good : resources) {
        payBank(state, seat, good, price[indexOf(good)]);
    }
    state.now.built = true;
}

inline bool canPay(const State& state, Seat seat, const Price& price) {
    return covers(state.hands[seat].goods, price);
}

/// Takes as many as the bank has, and says how many that was.
int takeFromBank(State& state, Seat seat, Good good, int amount, Happening reason = Happening::Took);

/// Hands over as many as the giver has.
void handOver(State& state, Seat from, Seat to, Good good, int amount, Happening reason = Happening::Gave);

/// One move for each of these goods of which `goods` has any.
void listGoods(Action action, std::span<const Good> kinds, const Goods& goods, Moves& moves);
void listCards(Action action, Pile pile, const Cards& cards, Moves& moves);

/// Those among `seats` who hold a resource or a commodity.
SeatSet withCards(const State& state, SeatSet seats);

/// Has the thief draw from one of these hands, choosing which if there are several.
void scheduleTheft(State& state, Seat thief, SeatSet victims);

/// Has the seat hand in tokens until they come to so many fish. There is no change.
inline void chargeFish(State& state, Seat seat, int fish) {
    if (fish > 0) {
        state.schedule({.step = Step::SpendFish, .seat = seat, .amount = fish});
    }
}

/// How many can still be drawn, the discards included.
inline int supplyOf(const State& state, Pile pile) {
    return countIn(state.piles, pile) + countIn(state.discards, pile);
}

/// Chance's moves for one draw. An empty pile is made anew from its discards.
void listDraws(const State& state, Pile pile, Moves& moves);
/// Takes the card off its pile, and puts it nowhere.
void drawFromPile(State& state, Seat seat, Pile pile, Card card);
void discardCard(State& state, Seat seat, Card card, Happening reason);

void listDieFaces(const State& state, const Task& task, Moves& moves);

void addPoints(State& state, Seat seat, Score source, int points);
/// Moves an award and its points. Either holder may be nobody.
void passAward(State& state, Seat& holder, Seat to, Score source, int points);

/// Round the table, from the player whose turn it is.
template <typename Visit>
void inTurnOrder(const OpenState& position, const Visit& visit) {
    for (std::size_t places = 0; places < position.players.size(); ++places) {
        visit(position.seatAfter(places));
    }
}

} // namespace tilewright::catan::play
