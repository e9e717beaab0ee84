#include "model/catan/play/base/base.h"

namespace tilewright::catan::play {
namespace {

int cardsAndCoins(const Goods& goods) {
    return cardsIn(goods) + goods[Good::Gold];
}

void listBankTrades(const State& state, Seat seat, Moves& moves) {
    const std::span<const Good> kinds = state.tables->cardGoods();
    for (const Good given : kinds) {
        if (state.hands[seat].goods[given] < state.players[seat].rates[given]) {
            continue;
        }
        for (const Good wanted : kinds) {
            if (wanted != given && state.bank[wanted] > 0) {
                moves.add({.action = Action::BankTrade, .good = given, .wanted = wanted});
            }
        }
    }
}

void exchangeWithBank(State& state, Seat seat, Good given, int amount, Good wanted) {
    payBank(state, seat, given, amount);
    payBank(state, seat, wanted, -1);
    state.tell({.what = Happening::Traded, .seat = seat, .good = given, .wanted = wanted, .amount = amount});
}

void tradeWithBank(State& state, Seat seat, const Move& move) {
    exchangeWithBank(state, seat, move.good, state.players[seat].rates[move.good], move.wanted);
}

void listPurchases(const State& state, Seat seat, Moves& moves) {
    for (const Good good : state.tables->cardGoods()) {
        const std::optional<int> price = state.tables->goldPrices[good];
        if (price && state.hands[seat].goods[Good::Gold] >= *price && state.bank[good] > 0) {
            moves.add(Action::Buy, good);
        }
    }
}

void buyWithGold(State& state, Seat seat, const Move& move) {
    ++state.now.purchases;
    exchangeWithBank(state, seat, Good::Gold, state.tables->goldPrices[move.good].value_or(0), move.good);
}

void openOffer(State& state, Seat seat, const Move& move) {
    state.schedule({.step = Step::Bargain, .seat = seat, .other = move.seat});
}

// What may be asked for follows from what everyone can see, so that the list gives no hand away.
void listBargains(const State& state, const Task& task, Moves& moves) {
    const Offer& offer = state.offer;
    const Goods& theirs = state.hands[task.other].goods;
    const auto listGood = [&](Good good, bool mayAsk) {
        if (offer.asked[good] == 0 && offer.given[good] < state.hands[task.seat].goods[good]) {
            moves.add(Action::Give, good);
        }
        if (offer.given[good] == 0 && mayAsk) {
            moves.add(Action::Ask, good);
        }
    };
    for (const Good good : state.tables->cardGoods()) {
        listGood(good, cardsIn(offer.asked) < cardsIn(theirs));
    }
    listGood(Good::Gold, offer.asked[Good::Gold] < theirs[Good::Gold]);
    if (cardsAndCoins(offer.given) > 0 && cardsAndCoins(offer.asked) > 0) {
        moves.add(Action::Done);
    }
    moves.add(Action::Decline);
}

void bargain(State& state, const Task& task, const Move& move) {
    if (move.action == Action::Give || move.action == Action::Ask) {
        ++(move.action == Action::Give ? state.offer.given : state.offer.asked)[move.good];
        return;
    }
    state.finishStep();
    if (move.action == Action::Done) {
        state.tell({.what = Happening::Offered, .seat = task.seat, .other = task.other});
        state.schedule({.step = Step::Answer, .seat = task.other, .other = task.seat});
    } else {
        state.offer = {};
    }
}

void listAnswers(const State& state, const Task& task, Moves& moves) {
    if (std::ranges::all_of(every<Good>,
                            [&](Good good) { return state.hands[task.seat].goods[good] >= state.offer.asked[good]; })) {
        moves.add(Action::Accept);
    }
    moves.add(Action::Decline);
}

void answerOffer(State& state, const Task& task, const Move& move) {
    const Offer offer = std::exchange(state.offer, {});
    if (move.action == Action::Decline) {
        state.now.declined.insert(task.seat);
        state.tell({.what = Happening::Declined, .seat = task.seat, .other = task.other});
        return;
    }
    for (const Good good : every<Good>) {
        handOver(state, task.other, task.seat, good, offer.given[good]);
        handOver(state, task.seat, task.other, good, offer.asked[good]);
    }
}

constexpr auto tradeSteps = std::to_array<StepRule>({{Step::Bargain, StepKind::Lasting, listBargains, bargain},
                                                     {Step::Answer, StepKind::Choice, listAnswers, answerOffer}});

constexpr auto tradeActions = std::to_array<ActionRule>(
    {{Action::BankTrade, tradeWithBank}, {Action::Buy, buyWithGold}, {Action::Offer, openOffer}});

} // namespace

constinit const PlayModule tradePlay{.steps = tradeSteps, .actions = tradeActions};

void listTrades(const State& state, Seat seat, Moves& moves) {
    const Tables& tables = *state.tables;
    if (tables.strictTrade && state.now.built) {
        return;
    }
    listBankTrades(state, seat, moves);
    if (state.now.purchases < tables.purchases) {
        listPurchases(state, seat, moves);
    }
    const auto hasAny = [&](Seat holder) { return cardsAndCoins(state.hands[holder].goods) > 0; };
    if (tables.playersTrade && hasAny(seat)) {
        moves.add(Action::Offer, seatsWhere(state.rivalsOf(seat), hasAny));
    }
}

} // namespace tilewright::catan::play
