#pragma once

#include "model/catan/play/state.h"

#include <span>

/// How cards, coins and points change hands, in every module.
namespace tilewright::catan::play {

inline void payBank(State& state, Seat seat, Good good, int amount) {
    state.hands[seat][good] -= amount;
    state.bank[good] += amount;
}

/// Pays for something built or bought, which ends trading where that is strict.
inline void payPrice(State& state, Seat seat, const Price& price) {
    for (const auto& [good, count] : price) {
        payBank(state, seat, good, count);
    }
    state.now.built = true;
}

inline bool canPay(const State& state, Seat seat, const Price& price) {
    return price.isCoveredBy(state.hands[seat]);
}

/// What a piece costs the seat now, or without one a development card.
Price priceFor(const State& state, Seat seat, std::optional<PieceId> piece, bool isPaid = false);

inline bool canBuy(const State& state, Seat seat, PieceId piece) {
    return state.rules->hooks.adjustPrice.empty() ? canPay(state, seat, state.rules->pieces[piece].price)
                                                  : canPay(state, seat, priceFor(state, seat, piece));
}

/// Takes as many as the bank has, and says how many that was.
int takeFromBank(State& state, Seat seat, Good good, int amount, Happening reason = Happening::Took);

void exchangeWithBank(State& state, Seat seat, Good given, int amount, Good wanted);

/// Hands over as many as the giver has.
void handOver(State& state, Seat from, Seat to, Good good, int amount, Happening reason = Happening::Gave);

/// Takes up to so many of a good from every rival.
void collectFromRivals(State& state, Seat seat, Good good, int most);

/// One move for each of these goods of which `goods` has any.
void listGoods(Action action, std::span<const Good> kinds, const Goods& goods, Moves& moves);

/// One move for each of the deck's cards that the seat holds.
void listHeld(const State& state, Seat seat, Deck deck, Action action, Moves& moves);

/// Those among `seats` who hold a card of any good.
SeatSet withCards(const State& state, SeatSet seats);

/// Those of them whom the thief may rob.
SeatSet victimsAmong(const State& state, Seat thief, SeatSet seats);

/// Has the thief draw from one of these hands, choosing which if there are several.
void scheduleTheft(State& state, Seat thief, SeatSet victims, int cards = 1);

int heldOf(const State& state, Seat seat, Deck deck);

/// How many of a deck's cards can still be drawn, with the discards if they are shuffled in.
int supplyOf(const State& state, Deck deck);

/// Chance's moves for one draw.
void listDraws(const State& state, Deck deck, Moves& moves);

/// Takes the card off its pile, and puts it into the hand unless it is shown at once.
void drawCard(State& state, Seat seat, Card card);

void discardCard(State& state, Seat seat, Card card, Happening reason);

void addPoints(State& state, Seat seat, ScoreSource source, int points);

/// Moves an award and its points. Either holder may be nobody.
void passAward(State& state, Seat& holder, Seat to, ScoreSource source, int points);

/// Round the table, from the player whose turn it is.
template <typename Visit>
void inTurnOrder(const OpenState& position, const Visit& visit) {
    for (std::size_t places = 0; places < position.players.size(); ++places) {
        visit(position.seatAfter(places));
    }
}

} // namespace tilewright::catan::play
