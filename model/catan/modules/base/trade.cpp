#include "model/catan/modules/base/turn.h"
#include "model/catan/play/wares.h"
#include "model/common/game_words.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

namespace tilewright::catan::base {
namespace {

bool hasAny(const Goods& goods) {
    return goods != Goods();
}

double rateBankTrade(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    if (plan.lacking(move.wanted) == 0) {
        return band::never;
    }
    const int rate = seen.self.rates[move.good];
    // Cards that only a later part of the goal needs go too, if that is the only way to the next purchase.
    const bool isSpare = plan.spare(move.good) >= rate ||
                         (seen.holdsTooMany() && seen.hand[move.good] - plan.goal().price[move.good] >= rate);
    const bool isDue =
        plan.cardsInReach() >= plan.cardsLacking() || seen.holdsTooMany() || seen.income[move.wanted] == 0;
    return onlyIf(isSpare && isDue, band::trading + plan.gainOf(move.wanted) - rate * plan.lossOf(move.good));
}

Text labelOfBankTrade(const State& state, const Move& move) {
    return Text("{} {} for 1 {}", state.players[state.task().seat].rates[move.good], state.rules->goods[move.good].name,
                state.rules->goods[move.wanted].name);
}

void tradeWithBank(State& state, Seat seat, const Move& move) {
    exchangeWithBank(state, seat, move.good, state.players[seat].rates[move.good], move.wanted);
}

Reason bankTradeFault(const State& state, Seat seat, const Move& move) {
    return shortfallOf(state, seat, {{move.good, state.players[seat].rates[move.good]}});
}

void sellBankTrades(const State& state, Seat seat, Wares& wares) {
    const Rulebook& rules = *state.rules;
    const ByGood<std::uint8_t>& rates = state.players[seat].rates;
    const int usual = rates[std::ranges::max(rules.cardGoods, {}, [&](Good good) { return rates[good]; })];
    int mostAlike = 0;
    std::vector<Text> better;
    for (const Good good : rules.cardGoods) {
        mostAlike = std::max(mostAlike, state.hands[seat][good] + usual - rates[good]);
        if (rates[good] < usual) {
            better.push_back(amountOf(rates[good], rules.goods[good].name));
        }
    }
    wares.push_back({.name = Text("Bank trade"),
                     .price = {{Text("of a kind"), usual, mostAlike}},
                     .isBoughtBy = movesOf(Action::BankTrade),
                     .remark = better.empty() ? Text() : Text("The bank also takes {}.", Text::list(better))});
}

/// So many cards of one kind for one of another.
struct Swap {
    Good given;
    int count;
    Good asked;
};

/// What to offer a partner for a card that the next purchase lacks. Their income tells what they have and need.
std::optional<Swap> swapFor(Plan& plan, Seat partner) {
    const Appraisal& seen = plan.seen;
    constexpr int mostLacking = 2;
    if (plan.cardsLacking() == 0 || plan.cardsLacking() > mostLacking + plan.cardsInReach()) {
        return std::nullopt;
    }
    const Goods theirs = incomeOf(seen.position, partner).pips;
    std::optional<Good> given;
    std::optional<Good> asked;
    const auto appeal = [&](Good good) { return 3.0 / (2 + theirs[good]) - plan.lossOf(good); };
    for (const Good good : seen.rules.cardGoods) {
        if (plan.spare(good) > 0 && (!given || appeal(good) > appeal(*given))) {
            given = good;
        }
        if (plan.lacking(good) > 0 && seen.view.heldByRivals(good) > 0 && (!asked || theirs[good] > theirs[*asked])) {
            asked = good;
        }
    }
    if (!given || !asked) {
        return std::nullopt;
    }
    const bool isGenerous = plan.spare(*given) > 1 && seen.self.rates[*given] > 2 &&
                            plan.gainOf(*asked) + plan.worthOfChange(*given, -2) > seen.weights.hand.generosity;
    return Swap{*given, isGenerous ? 2 : 1, *asked};
}

double rateOffer(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    const bool isWorthAsking = !seen.position.now.declined.contains(move.seat) && !seen.isNearVictory(move.seat) &&
                               !seen.isNearVictory(seen.seat) && seen.view.cardsHeldBy(move.seat) > 0 &&
                               swapFor(plan, move.seat);
    return isWorthAsking ? band::haggling - seen.threatOf(move.seat) : band::never;
}

} // namespace

Market::Market(Rulebook& book)
    : playersTrade_(book[playersTrade] && book.seating.offers), isStrict_(book[strictTrade]),
      offer_(book.plan.slot<Offer>()) {
    for (const Good given : book.cardGoods) {
        for (const Good wanted : book.cardGoods) {
            if (wanted != given && book.goods[wanted].isSold) {
                bankTrades_[given].push_back({.action = Action::BankTrade, .good = given, .wanted = wanted});
            }
        }
    }
    book.steps[Step::Bargain] = {
        .key = "bargain",
        .kind = StepKind::Lasting,
        .prompt = "put an offer together",
        .list = method<&Market::listBargains>(this),
        .play = method<&Market::bargain>(this),
        .detail = [this](const State& state,
                         const Task& task) { return Text("to {}: {}", playerName(task.other), inWords(state)); },
        .done = "Make the offer",
        .rate = method<&Market::rateBargain>(this)};
    book.steps[Step::Answer] = {"answer",
                                StepKind::Choice,
                                "answer the offer",
                                method<&Market::listAnswers>(this),
                                method<&Market::answer>(this),
                                [this](const State& state, const Task& task) {
                                    return Text("{} gives {}", playerName(task.other), inWords(state));
                                }};
    book.moves[Action::Accept] = {
        .key = "accept", .name = "Accept", .rateChoice = method<&Market::rateAcceptance>(this)};
}

void Market::listTrades(const State& state, Seat seat, Moves& moves) const {
    if (isStrict_ && state.now.built) {
        return;
    }
    const Goods& hand = state.hands[seat];
    const ByGood<std::uint8_t>& rates = state.players[seat].rates;
    for (const Good given : state.rules->cardGoods) {
        if (hand[given] < rates[given]) {
            continue;
        }
        moves.addUpTo(mostGoods, [&](Move* next) {
            for (const Move& trade : bankTrades_[given]) {
                if (state.bank[trade.wanted] > 0) {
                    *next++ = trade;
                }
            }
            return next;
        });
    }
    state.rules->hooks.listTrades(state, seat, moves);
    if (playersTrade_ && hasAny(hand)) {
        moves.add(Action::Offer,
                  seatsWhere(state.rivalsOf(seat), [&](Seat rival) { return hasAny(state.hands[rival]); }));
    }
}

Text Market::inWords(const State& state) const {
    return Text("{} for {}", state.rules->inWords(state[offer_].given), state.rules->inWords(state[offer_].asked));
}

// What may be asked for follows from what everyone can see, so that the list gives no hand away.
void Market::listBargains(const State& state, const Task& task, Moves& moves) const {
    const Rulebook& book = *state.rules;
    const Offer& offer = state[offer_];
    const Goods& theirs = state.hands[task.other];
    for (const Good good : book.goods.ids()) {
        if (offer.asked[good] == 0 && offer.given[good] < state.hands[task.seat][good]) {
            moves.add(Action::Give, good);
        }
        const bool mayAsk = book.goods[good].supply ? book.cardsIn(offer.asked) < book.cardsIn(theirs)
                                                    : offer.asked[good] < theirs[good];
        if (offer.given[good] == 0 && mayAsk) {
            moves.add(Action::Ask, good);
        }
    }
    if (hasAny(offer.given) && hasAny(offer.asked)) {
        moves.add(Action::Done);
    }
    moves.add(Action::Decline);
}

void Market::bargain(State& state, const Task& task, const Move& move) const {
    Offer& offer = state[offer_];
    if (move.action == Action::Give || move.action == Action::Ask) {
        ++(move.action == Action::Give ? offer.given : offer.asked)[move.good];
        return;
    }
    state.finishStep();
    if (move.action == Action::Done) {
        state.tell({.what = Happening::Offered, .seat = task.seat, .other = task.other});
        state.schedule({.step = Step::Answer, .seat = task.other, .other = task.seat});
    } else {
        offer = {};
    }
}

double Market::rateBargain(Plan& plan, const Move& move) const {
    const Offer& offer = plan.seen.position[offer_];
    const std::optional<Swap> swap = swapFor(plan, plan.seen.view.task().other);
    if (move.action == Action::Done || !swap) {
        return move.action == Action::Done ? 2 : move.action == Action::Decline ? 1 : -1;
    }
    const bool gives =
        move.action == Action::Give && move.good == swap->given && plan.seen.rules.cardsIn(offer.given) < swap->count;
    const bool asks =
        move.action == Action::Ask && move.good == swap->asked && plan.seen.rules.cardsIn(offer.asked) == 0;
    return gives || asks ? 3 : move.action == Action::Decline ? 0 : -1;
}

void Market::listAnswers(const State& state, const Task& task, Moves& moves) const {
    if (std::ranges::equal(state.hands[task.seat].values, state[offer_].asked.values, std::greater_equal())) {
        moves.add(Action::Accept);
    }
    moves.add(Action::Decline);
}

void Market::answer(State& state, const Task& task, const Move& move) const {
    const Offer offer = std::exchange(state[offer_], {});
    if (move.action == Action::Decline) {
        state.now.declined.insert(task.seat);
        state.tell({.what = Happening::Declined, .seat = task.seat, .other = task.other});
        return;
    }
    for (const Good good : state.rules->goods.ids()) {
        handOver(state, task.other, task.seat, good, offer.given[good]);
        handOver(state, task.seat, task.other, good, offer.asked[good]);
    }
}

// An offer must gain more the further ahead its maker is.
double Market::rateAcceptance(Plan& plan, const Move&) const {
    const Appraisal& seen = plan.seen;
    const Offer& offer = seen.position[offer_];
    const Seat maker = seen.view.task().other;
    double gain = -0.5 * seen.threatOf(maker);
    for (const Good good : seen.rules.goods.ids()) {
        gain += plan.worthOfChange(good, offer.given[good] - offer.asked[good]);
    }
    return seen.isNearVictory(maker) ? -1 : gain;
}

void installTrade(Rulebook& book) {
    book.moves[Action::BankTrade] = {.key = "bank-trade",
                                     .name = "Trade with the bank",
                                     .form = {.good = true, .wanted = true},
                                     .play = tradeWithBank,
                                     .label = labelOfBankTrade,
                                     .fault = bankTradeFault,
                                     .rateDeed = rateBankTrade};
    addSeller(book, sellBankTrades);
    book.moves[Action::Offer] = {
        .key = "offer",
        .name = "Trade with {}",
        .heading = "Trade with a player",
        .button = Button::Picture,
        .play = [](State& state, Seat seat,
                   const Move& move) { state.schedule({.step = Step::Bargain, .seat = seat, .other = move.seat}); },
        .rateDeed = rateOffer};
    book.moves[Action::Give] = {.key = "give",
                                .name = "Give {}",
                                .form = withGood,
                                .heading = "Give one more",
                                .button = Button::Picture,
                                .rateChoice = [](Plan& plan, const Move& move) { return 2 - plan.lossOf(move.good); }};
    book.moves[Action::Ask] = {
        .key = "ask", .name = "Ask for {}", .form = withGood, .heading = "Ask for one more", .button = Button::Picture};
    book.moves[Action::Decline] = {
        .key = "decline", .name = "Decline", .heading = {}, .label = [](const State& state, const Move&) {
            return Text(state.task().step == Step::Bargain ? "Cancel" : "Decline");
        }};
}

} // namespace tilewright::catan::base
