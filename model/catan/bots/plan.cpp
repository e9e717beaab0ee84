#include "model/catan/bots/plan.h"

#include "model/catan/play/trails.h"

#include <algorithm>

namespace tilewright::catan::play {

Goal Plan::findGoal() {
    GoalContest contest(*this);
    seen.rules.bots.enterGoals(contest);
    return contest.winner();
}

bool Plan::isGoal(const Move& move) {
    const Move& next = goal().move;
    return next.action == move.action && next.good == move.good && (next.at == Spot() || next.at == move.at);
}

double Plan::ratePurchase(const Move& move, const Price& price, double merit, bool useful) {
    if (isGoal(move)) {
        return band::goal + merit;
    }
    return onlyIf(useful && (canSpare(price) || seen.holdsTooMany()), band::spare + merit);
}

int Plan::cardsLacking() {
    int cards = 0;
    for (const Good good : seen.rules.cardGoods) {
        cards += lacking(good);
    }
    return cards;
}

int Plan::cardsInReach() {
    int cards = seen.rules.bots.cardsForSale.sum(seen);
    for (const Good good : seen.rules.cardGoods) {
        cards += spare(good) / seen.self.rates[good];
    }
    return cards;
}

bool Plan::canSpare(const Price& price) {
    return std::ranges::all_of(price, [&](const Price::Part& part) { return spare(part.good) >= part.count; });
}

double Plan::worthOfCard(Good good, int ordinal) {
    if (const GoodFacts& facts = seen.rules.goods[good]; !facts.supply) {
        return facts.usefulness;
    }
    const HandWeights& hand = seen.weights.hand;
    const double scarcity = hand.scarcity * std::min(seen.rollsFor(good) / 36, 1.0);
    if (ordinal <= goal().total[good]) {
        return (ordinal <= goal().price[good] ? hand.next : hand.later) + scarcity;
    }
    return (1 + scarcity) / (1 + hand.glut * (ordinal - goal().total[good] - 1));
}

double Plan::worthOfChange(Good good, int count) {
    const int held = seen.hand[good];
    double worth = 0;
    for (int ordinal = std::min(held, held + count) + 1; ordinal <= std::max(held, held + count); ++ordinal) {
        worth += worthOfCard(good, ordinal);
    }
    return count < 0 ? -worth : worth;
}

int Plan::lengthGainOf(EdgeId edge, Way way) const {
    return longestTrailWith(seen.position, seen.seat, edge, way) - seen.self.longestRoute;
}

void GoalContest::enter(const Goal& goal) {
    if (const double appeal = appealOf(goal); appeal > bestAppeal_) {
        best_ = goal;
        bestAppeal_ = appeal;
    }
}

void GoalContest::enter(const Move& move, const Price& price, double worth, int times, const Price& then) {
    Goal goal{move, price.times(1), price.times(times), worth};
    for (const auto& [good, count] : then) {
        goal.total[good] += count;
    }
    enter(goal);
}

double GoalContest::appealOf(const Goal& goal) const {
    double rolls = 0;
    double lacking = 0;
    double tradable = 0;
    for (const Good good : seen.rules.cardGoods) {
        const int balance = seen.hand[good] - goal.total[good];
        if (balance < 0) {
            rolls -= balance * seen.rollsFor(good) * (seen.position.bank[good] > 0 ? 1 : 10);
            lacking -= balance;
        } else {
            const int trades = balance / seen.self.rates[good];
            tradable += trades;
        }
    }
    const GoalWeights& goals = seen.weights.goals;
    const double rollsToAfford =
        lacking == 0 ? 0 : rolls * (goals.tradable + std::max(lacking - tradable, 0.0) / lacking);
    const bool isAdded = goal.move.action >= Action::Added &&
                         std::ranges::count(seen.rules.routes, goal.move.action, &RouteKind::action) == 0;
    return goal.worth * (isAdded ? goals.added : 1) /
           (goals.overhead + goals.perCard * seen.rules.cardsIn(goal.total) + rollsToAfford);
}

} // namespace tilewright::catan::play
