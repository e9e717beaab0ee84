#include "model/catan/modules/base/base.h"
#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/base/turn.h"

#include <limits>

namespace tilewright::catan::base {
namespace {

constexpr std::array playable{Card::Knight, Card::RoadBuilding, Card::YearOfPlenty, Card::Monopoly};

Task taskOf(Card card, Seat seat) {
    switch (card) {
    case Card::Knight:
        return {.step = Step::Robber, .seat = seat};
    case Card::RoadBuilding:
        return {.step = Step::FreeRoute, .seat = seat, .count = 2};
    case Card::YearOfPlenty:
        return {.step = Step::TakeResource, .seat = seat, .count = 2};
    default:
        return {.step = Step::Monopoly, .seat = seat};
    }
}

void playDevelopment(State& state, Seat seat, Card card) {
    state.now.playedCard = true;
    if (card == Card::Knight) {
        const int army = ++state.players[seat].army;
        const Award award = state.rules->largestArmy;
        if (army >= award.least && (state.largestArmy == nobody || army > state.players[state.largestArmy].army)) {
            passAward(state, state.largestArmy, seat, ScoreSource::LargestArmy, award.points);
        }
    }
    if (card != Card::Knight || state.rules->scenario.options[knightsRob]) {
        state.schedule(taskOf(card, seat));
    }
}

/// How many knights the bot has yet to play for the largest army, or to be safe with it. A rival's unplayed card counts
/// as half a knight.
double knightsLacking(const Appraisal& seen) {
    double toBeat = seen.rules.largestArmy.least - 1;
    for (const Seat rival : seen.position.rivalsOf(seen.seat)) {
        toBeat = std::max(toBeat, seen.position.players[rival].army + seen.view.unplayedCardsOf(rival) / 2.0);
    }
    return toBeat + 1 - seen.self.army;
}

double haulOf(Plan& plan, Good good) {
    const int cards = plan.seen.view.heldByRivals(good);
    return cards + plan.worthOfChange(good, cards) / plan.seen.weights.hand.next;
}

double rateDevelopment(Plan& plan, Card card) {
    const Appraisal& seen = plan.seen;
    const TitleWeights& titles = seen.weights.titles;
    if (seen.view.task().step != Step::Turn) {
        return onlyIf(card == Card::Knight && seen.isRobbed(), band::free);
    }
    switch (card) {
    case Card::Knight:
        // The last one is kept against the robber, unless the army needs it.
        return onlyIf(
            seen.isRobbed() || (seen.view.held(Card::Knight) > 1 && seen.position.robber() != noHex) ||
                (seen.rules.largestArmy.points > 0 && knightsLacking(seen) > 0 && seen.progress >= titles.knightFrom),
            band::shopping);
    case Card::Monopoly:
        return onlyIf(
            std::ranges::any_of(
                resources, [&](Good good) { return haulOf(plan, good) >= 2 * titles.haul * (1.3 - seen.progress); }),
            band::free);
    case Card::YearOfPlenty:
        return onlyIf(plan.cardsLacking() > 0 && plan.cardsLacking() <= 2 + plan.cardsInReach(), band::shopping + 50);
    default:
        return band::free;
    }
}

double ratePurchaseOfCard(Plan& plan, const Move& move) {
    const Price& price = plan.seen.rules.decks[Deck::Development].price;
    double cost = 0;
    for (const auto& [good, count] : price) {
        cost -= plan.worthOfChange(good, -count);
    }
    const bool isBargain = cost < plan.seen.weights.titles.impulse * worthOfDevelopmentCard(plan.seen);
    return std::max(plan.ratePurchase(move, price, 3), onlyIf(isBargain, band::spare + 3));
}

void playCard(State& state, Seat seat, const Move& move) {
    discardCard(state, seat, move.card, Happening::Played);
    state.rules->cardRules[move.card].play(state, seat);
}

Reason cardFault(const State& state, Seat seat, const Move& move) {
    if (state.held(seat, move.card) == 0) {
        return Text("the player does not hold that card");
    }
    const CardRule& rule = state.rules->cardRules[move.card];
    return rule.fault ? rule.fault(state, seat) : Text("it would have no effect now");
}

double rateName(Plan& plan, const Move& move) {
    return haulOf(plan, move.good);
}

} // namespace

double worthOfDevelopmentCard(const Appraisal& seen) {
    const TitleWeights& titles = seen.weights.titles;
    const double lacking = knightsLacking(seen) - seen.view.held(Card::Knight);
    const double keen = seen.position.largestArmy == seen.seat ? titles.armyKept : 1;
    const double army = lacking > 0 ? keen * titles.army / (1 + titles.armyFar * (lacking - 1) * (lacking - 1)) : 0;
    return titles.card + seen.pointWorth * (titles.cardPoint + army * seen.rules.largestArmy.points);
}

Development::Development(Rulebook& book) : fresh_(book.plan.row<Card, Fresh>(book.cards.size())) {
    book.steps[Step::DrawCard] = {"draw-card", StepKind::Chance, "draw a development card",
                                  [](const State& state, const Task& task, Moves& moves) {
                                      listDraws(state, static_cast<Deck>(task.amount), moves);
                                  },
                                  method<&Development::draw>(this)};
    for (const Card card : playable) {
        book.cardRules[card] = {[card](State& state, Seat seat) { playDevelopment(state, seat, card); },
                                [this, card](const State& state, Seat seat) { return faultOf(state, seat, card); },
                                [card](Plan& plan) { return rateDevelopment(plan, card); }};
    }
}

bool Development::holdsOldCopy(const State& state, Seat seat, Card card) const {
    const Fresh fresh = state[fresh_][card];
    return state.held(seat, card) > (fresh.turn == state.turn ? fresh.count : 0);
}

void Development::listHeld(const State& state, Seat seat, Moves& moves) const {
    for (const Card card : playable) {
        // A knight counts for the army even where the robber has nowhere to go.
        if (!state.now.playedCard && holdsOldCopy(state, seat, card) &&
            (card == Card::Knight || hasMoves(state, taskOf(card, seat), moves))) {
            moves.add(Action::Play, card);
        }
    }
}

void Development::draw(State& state, const Task& task, const Move& move) const {
    drawCard(state, task.seat, move.card);
    Fresh& fresh = state[fresh_][move.card];
    fresh = {state.turn, fresh.turn == state.turn ? fresh.count + 1 : 1};
}

Reason Development::faultOf(const State& state, Seat seat, Card card) const {
    if (state.now.playedCard) {
        return Text("only one development card is played in a turn");
    }
    return holdsOldCopy(state, seat, card) ? Reason() : Text("the card was bought in this turn");
}

void listResourceNames(const State&, const Task&, Moves& moves) {
    listNames(resources, moves);
}

void installDevelopment(Rulebook& book) {
    book.moves[Action::BuyCard] = {
        .key = "buy-card",
        .name = "Buy a card",
        .heading = "Cards",
        .price = book.decks[Deck::Development].price,
        .play = [](State& state, Seat seat, const Move&) { state.schedule({.step = Step::DrawCard, .seat = seat}); },
        .rateDeed = ratePurchaseOfCard};
    book.moves[Action::Draw] = {.key = "draw", .name = "{}", .form = withCard};
    book.moves[Action::Play] = {
        .key = "play",
        .name = "Play {}",
        .form = withCard,
        .heading = "Cards",
        .play = playCard,
        .fault = cardFault,
        .rateDeed = [](Plan& plan, const Move& move) { return plan.seen.rules.cardRules[move.card].rate(plan); }};
    book.moves[Action::Take] = {
        .key = "take",
        .name = "Take {}",
        .form = withGood,
        .button = Button::Picture,
        .play = [](State& state, Seat seat, const Move& move) { takeFromBank(state, seat, move.good, 1); },
        .rateChoice = [](Plan& plan, const Move& move) { return plan.gainOf(move.good); }};
    book.moves[Action::Name] = {.key = "name", .name = "{}", .form = withGood, .rateChoice = rateName};
    book.steps[Step::TakeResource] = {
        "take-resource", StepKind::Choice, "take a resource from the bank",
        [](const State& state, const Task&, Moves& moves) { listGoods(Action::Take, resources, state.bank, moves); },
        playFree};
    book.steps[Step::Monopoly] = {"monopoly", StepKind::Choice, "name a resource", listResourceNames,
                                  [](State& state, const Task& task, const Move& move) {
                                      collectFromRivals(state, task.seat, move.good, std::numeric_limits<int>::max());
                                  }};
}

} // namespace tilewright::catan::base
