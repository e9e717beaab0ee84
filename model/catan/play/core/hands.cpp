#include "model/catan/play/core/hands.h"

namespace tilewright::catan::play {

int takeFromBank(State& state, Seat seat, Good good, int amount, Happening reason) {
    const int taken = good == Good::Gold ? amount : std::min(amount, state.bank[good]);
    if (taken > 0) {
        payBank(state, seat, good, -taken);
        state.tell({.what = reason, .seat = seat, .good = good, .amount = taken});
    }
    return taken;
}

void handOver(State& state, Seat from, Seat to, Good good, int amount, Happening reason) {
    const int given = std::min(amount, state.hands[from].goods[good]);
    if (given == 0) {
        return;
    }
    state.hands[from].goods[good] -= given;
    state.hands[to].goods[good] += given;
    const bool stolen = reason == Happening::Stole;
    state.tell(
        {.what = reason, .seat = stolen ? to : from, .other = stolen ? from : to, .good = good, .amount = given});
}

void listGoods(Action action, std::span<const Good> kinds, const Goods& goods, Moves& moves) {
    for (const Good good : kinds) {
        if (goods[good] > 0) {
            moves.add(action, good);
        }
    }
}

void listCards(Action action, Pile pile, const Cards& cards, Moves& moves) {
    for (const Card card : pile) {
        if (cards[card] > 0) {
            moves.add(action, card);
        }
    }
}

SeatSet withCards(const State& state, SeatSet seats) {
    return seatsWhere(seats, [&](Seat seat) { return cardsIn(state.hands[seat].goods) > 0; });
}

void scheduleTheft(State& state, Seat thief, SeatSet victims) {
    victims = withCards(state, victims.without(thief));
    if (victims.size() == 1) {
        state.schedule({.step = Step::Steal, .seat = thief, .other = victims.front()});
    } else if (!victims.empty()) {
        state.schedule({.step = Step::Victim, .seat = thief, .among = victims});
    }
}

void listDraws(const State& state, Pile pile, Moves& moves) {
    const Cards& source = countIn(state.piles, pile) > 0 ? state.piles : state.discards;
    for (const Card card : pile) {
        moves.addWeighted({.action = Action::Draw, .card = card}, source[card]);
    }
}

void drawFromPile(State& state, Seat seat, Pile pile, Card card) {
    if (countIn(state.piles, pile) == 0) {
        for (const Card kind : pile) {
            std::swap(state.piles[kind], state.discards[kind]);
        }
    }
    --state.piles[card];
    state.tell({.what = Happening::Drew, .seat = seat, .card = card});
}

void discardCard(State& state, Seat seat, Card card, Happening reason) {
    --state.hands[seat].cards[card];
    ++state.discards[card];
    state.tell({.what = reason, .seat = seat, .card = card});
}

void listDieFaces(const State&, const Task&, Moves& moves) {
    for (std::uint8_t face = 1; face <= 6; ++face) {
        moves.add({.action = Action::Die, .red = face});
    }
}

void addPoints(State& state, Seat seat, Score source, int points) {
    state.players[seat].score[source] += points;
    state.players[seat].points += points;
    if (points != 0 && source > Score::Cities) {
        state.tell({.what = Happening::Scored, .seat = seat, .score = source, .amount = points});
    }
}

void passAward(State& state, Seat& holder, Seat to, Score source, int points) {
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
