#include "model/catan/modules/base.h"
#include "model/catan/play/base/base.h"

namespace tilewright::catan::play {
namespace {

void buyDevelopmentCard(State& state, Seat seat, const Move&) {
    payPrice(state, seat, prices::developmentCard);
    state.schedule({.step = Step::DrawCard, .seat = seat});
}

// Played development cards never return, so their discards are not drawn from.
void listDevelopmentDraws(const State& state, const Task&, Moves& moves) {
    if (countIn(state.piles, developmentCards) > 0) {
        listDraws(state, developmentCards, moves);
    }
}

void drawDevelopmentCard(State& state, const Task& task, const Move& move) {
    drawFromPile(state, task.seat, developmentCards, move.card);
    ++state.hands[task.seat].cards[move.card];
    ++state.fresh[move.card];
}

void raiseArmy(State& state, Seat seat) {
    const int army = ++state.players[seat].army;
    if (army >= base::smallestLargestArmy &&
        (state.largestArmy == nobody || army > state.players[state.largestArmy].army)) {
        passAward(state, state.largestArmy, seat, Score::LargestArmy, base::award);
    }
}

Task taskOfDevelopment(Card card, Seat seat) {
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

void playCard(State& state, Seat seat, const Move& move) {
    discardCard(state, seat, move.card, Happening::Played);
    if (move.card > developmentCards.back()) {
        playProgressCard(state, seat, move.card);
        return;
    }
    state.now.playedCard = true;
    if (move.card == Card::Knight) {
        raiseArmy(state, seat);
    }
    state.schedule(taskOfDevelopment(move.card, seat));
}

void listBankResources(const State& state, const Task&, Moves& moves) {
    listGoods(Action::Take, resources, state.bank, moves);
}

void takeResource(State& state, const Task& task, const Move& move) {
    takeFromBank(state, task.seat, move.good, 1);
}

void playMonopoly(State& state, const Task& task, const Move& move) {
    collectFromRivals(state, task.seat, move.good, std::numeric_limits<int>::max());
}

constexpr auto developmentSteps =
    std::to_array<StepRule>({{Step::DrawCard, StepKind::Chance, listDevelopmentDraws, drawDevelopmentCard},
                             {Step::TakeResource, StepKind::Choice, listBankResources, takeResource},
                             {Step::Monopoly, StepKind::Choice, listResourceNames, playMonopoly}});

constexpr auto developmentActions =
    std::to_array<ActionRule>({{Action::BuyCard, buyDevelopmentCard}, {Action::Play, playCard}});

} // namespace

constinit const PlayModule developmentPlay{.steps = developmentSteps, .actions = developmentActions};

void listPlayableCards(const State& state, Seat seat, Moves& moves) {
    if (state.now.playedCard) {
        return;
    }
    for (const Card card : {Card::Knight, Card::RoadBuilding, Card::YearOfPlenty, Card::Monopoly}) {
        // A knight counts for the army even where the robber has nowhere to go.
        if (state.hands[seat].cards[card] > state.fresh[card] &&
            (card == Card::Knight || hasMoves(state, taskOfDevelopment(card, seat), moves))) {
            moves.add(Action::Play, card);
        }
    }
}

void listResourceNames(const State&, const Task&, Moves& moves) {
    for (const Good good : resources) {
        moves.add(Action::Name, good);
    }
}

void collectFromRivals(State& state, Seat seat, Good good, int most) {
    for (const Seat rival : state.rivalsOf(seat)) {
        handOver(state, rival, seat, good, most);
    }
}

} // namespace tilewright::catan::play
