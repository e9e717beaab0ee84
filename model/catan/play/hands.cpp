#include "model/catan/play/hands.h"

#include <algorithm>
#include <span>
#include <utility>

namespace tilewright::catan::play {
namespace {

int countIn(const Cells<Card, int>& counts, const DeckFacts& deck) {
    int count = 0;
    for (const Card card : deck.cards) {
        count += counts[card];
    }
    return count;
}

void noteGain(State& state, Seat seat) {
    state.isUnsettled = state.isUnsettled || state.pointsOf(seat) >= state.rules->scenario.victoryPoints;
}

} // namespace

Price priceFor(const State& state, Seat seat, std::optional<PieceId> piece, bool isPaid) {
    Price price = piece ? state.rules->pieces[*piece].price : state.rules->decks[Deck::Development].price;
    state.rules->hooks.adjustPrice(state, seat, piece, isPaid, price);
    return price;
}

int takeFromBank(State& state, Seat seat, Good good, int amount, Happening reason) {
    const int taken = state.rules->goods[good].supply ? std::min(amount, state.bank[good]) : amount;
    if (taken > 0) {
        payBank(state, seat, good, -taken);
        state.tell({.what = reason, .seat = seat, .good = good, .amount = taken});
    }
    return taken;
}

void exchangeWithBank(State& state, Seat seat, Good given, int amount, Good wanted) {
    payBank(state, seat, given, amount);
    payBank(state, seat, wanted, -1);
    state.tell({.what = Happening::Traded, .seat = seat, .good = given, .wanted = wanted, .amount = amount});
}

void handOver(State& state, Seat from, Seat to, Good good, int amount, Happening reason) {
    const int given = std::min(amount, state.hands[from][good]);
    if (given == 0) {
        return;
    }
    state.hands[from][good] -= given;
    state.hands[to][good] += given;
    const bool stolen = reason == Happening::Stole;
    state.tell(
        {.what = reason, .seat = stolen ? to : from, .other = stolen ? from : to, .good = good, .amount = given});
}

void collectFromRivals(State& state, Seat seat, Good good, int most) {
    for (const Seat rival : state.rivalsOf(seat)) {
        handOver(state, rival, seat, good, most);
    }
}

void listGoods(Action action, std::span<const Good> kinds, const Goods& goods, Moves& moves) {
    moves.addUpTo(kinds.size(), [&](Move* next) {
        for (const Good good : kinds) {
            if (goods[good] > 0) {
                *next = {.action = action};
                next++->good = good;
            }
        }
        return next;
    });
}

void listHeld(const State& state, Seat seat, Deck deck, Action action, Moves& moves) {
    for (const Card card : state.rules->decks[deck].cards) {
        if (state.held(seat, card) > 0) {
            moves.add(action, card);
        }
    }
}

SeatSet withCards(const State& state, SeatSet seats) {
    return seatsWhere(seats, [&](Seat seat) { return state.cardsOf(seat) > 0; });
}

SeatSet victimsAmong(const State& state, Seat thief, SeatSet seats) {
    const SeatSet holders = withCards(state, seats.without(thief));
    const auto& isBarred = state.rules->hooks.barsTheft;
    return isBarred.empty() ? holders
                            : seatsWhere(holders, [&](Seat victim) { return !isBarred.first(state, thief, victim); });
}

void scheduleTheft(State& state, Seat thief, SeatSet victims, int cards) {
    victims = victimsAmong(state, thief, victims);
    if (victims.size() == 1) {
        state.schedule({.step = Step::Steal, .seat = thief, .other = victims.front(), .count = cards});
    } else if (!victims.empty() && cards > 0) {
        state.schedule({.step = Step::Victim, .seat = thief, .among = victims, .amount = cards});
    }
}

int heldOf(const State& state, Seat seat, Deck deck) {
    int count = 0;
    for (const Card card : state.rules->decks[deck].cards) {
        count += state.held(seat, card);
    }
    return count;
}

int supplyOf(const State& state, Deck deck) {
    const DeckFacts& facts = state.rules->decks[deck];
    return countIn(state.piles, facts) + (facts.reshuffles ? countIn(state.discards, facts) : 0);
}

void listDraws(const State& state, Deck deck, Moves& moves) {
    const DeckFacts& facts = state.rules->decks[deck];
    const Cells<Card, int>& source =
        facts.reshuffles && countIn(state.piles, facts) == 0 ? state.discards : state.piles;
    for (const Card card : facts.cards) {
        moves.addWeighted({.action = Action::Draw, .card = card}, source[card]);
    }
}

void drawCard(State& state, Seat seat, Card card) {
    const CardFacts& facts = state.rules->cards[card];
    if (const DeckFacts& deck = state.rules->decks[facts.deck]; countIn(state.piles, deck) == 0) {
        for (const Card kind : deck.cards) {
            std::swap(state.piles[kind], state.discards[kind]);
        }
    }
    --state.piles[card];
    state.held(seat, card) += facts.isShown ? 0 : 1;
    state.tell({.what = Happening::Drew, .seat = seat, .card = card});
    noteGain(state, seat);
}

void discardCard(State& state, Seat seat, Card card, Happening reason) {
    --state.held(seat, card);
    ++state.discards[card];
    state.tell({.what = reason, .seat = seat, .card = card});
}

void addPoints(State& state, Seat seat, ScoreSource source, int points) {
    state.score(seat, source) += points;
    state.players[seat].points += points;
    if (points != 0 && state.rules->scores[source].isTold) {
        state.tell({.what = Happening::Scored, .seat = seat, .score = source, .amount = points});
    }
    noteGain(state, seat);
}

void passAward(State& state, Seat& holder, Seat to, ScoreSource source, int points) {
    if (holder == to) {
        return;
    }
    if (holder != nobody) {
        addPoints(state, holder, source, -points);
    }
    holder = to;
    if (to != nobody) {
        addPoints(state, to, source, points);
    }
}

} // namespace tilewright::catan::play
