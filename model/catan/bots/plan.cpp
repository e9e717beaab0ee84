#include "model/catan/bots/plan.h"

#include "model/catan/play/core/fog.h"
#include "model/catan/play/core/trails.h"
#include "model/catan/play/districts/districts.h"
#include "model/catan/play/knights/knights.h"

namespace tilewright::catan::play {
namespace {

Goods goodsOf(const Price& price, int times = 1, const Price& more = {}) {
    Goods goods;
    for (const Good good : resources) {
        goods[good] = price[indexOf(good)] * times + more[indexOf(good)];
    }
    return goods;
}

/// Weighs goals against each other by their worth for the time that they take.
class GoalContest {
public:
    explicit GoalContest(Plan& plan)
        : plan_(plan), seen_(plan.appraisal), position_(seen_.position), self_(seen_.self) {}

    Goal winner() {
        enterUpgrades();
        enterSettlement();
        enterLongestRoute();
        enterDevelopmentCard();
        if (seen_.tables.scenario.uses(Module::CitiesAndKnights)) {
            enterImprovements();
            seen_.tables.scenario.uses(Module::Districts) ? enterDistricts() : enterDefence();
        }
        return best_;
    }

private:
    double rollsToAfford(const Goods& total) const {
        double rolls = 0;
        double lacking = 0;
        double tradable = 0;
        for (const Good good : seen_.tables.cardGoods()) {
            const int balance = seen_.hand.goods[good] - total[good];
            if (balance < 0) {
                rolls -= balance * seen_.rollsFor(good) * (position_.bank[good] > 0 ? 1 : 10);
                lacking -= balance;
            } else {
                const int trades = balance / self_.rates[good];
                tradable += trades;
            }
        }
        return lacking == 0 ? 0 : rolls * (0.1 + 0.9 * std::max(lacking - tradable, 0.0) / lacking);
    }

    void enter(const Goal& goal) {
        const double appeal = appealOf(goal);
        if (appeal > bestAppeal_) {
            best_ = goal;
            bestAppeal_ = appeal;
        }
    }

    void enter(const Move& move, const Price& price, double worth) {
        enter({move, goodsOf(price), goodsOf(price), worth});
    }

    void enterUpgrades() {
        const Tables& tables = seen_.tables;
        for (const CornerId corner : self_.buildings) {
            const Site& site = position_.sites[corner];
            const bool isFirst = site.kind == PieceKind::Settlement;
            const PieceKind next = isFirst ? tables.firstUpgrade : PieceKind::City;
            if (site.kind < PieceKind::City && mayGrow(position_, corner) && self_.stock[next] > 0) {
                enter({.action = actionOf(next), .at = corner}, isFirst ? prices::city : tables.cityPrice,
                      std::max(seen_.pointWorth + seen_.upgradeWorth(corner), 1.0));
            }
        }
    }

    void enterSettlement() {
        if (self_.stock[PieceKind::Settlement] <= 0 || plan_.expansion().site == noCorner) {
            return;
        }
        const Expansion& way = plan_.expansion();
        const double worth = std::max(seen_.pointWorth + way.worth, 1.0);
        if (way.distance == 0) {
            enter({.action = Action::Settlement, .at = way.site}, prices::settlement, worth);
        } else {
            enter({{.action = actionOf(way.route), .at = way.first},
                   goodsOf(priceOf(way.route)),
                   goodsOf(priceOf(way.route), way.distance, prices::settlement),
                   worth});
        }
    }

    void enterLongestRoute() {
        int toBeat = base::shortestLongestRoad - 1;
        for (const Seat rival : position_.rivalsOf(seen_.seat)) {
            toBeat = std::max(toBeat, position_.players[rival].longestRoute);
        }
        const int needed = toBeat + 1 - self_.longestRoute;
        if (position_.longestRoute == seen_.seat || needed <= 0) {
            return;
        }
        // Early on the award earns nothing, and is easily lost again.
        const double worth = base::award * (seen_.pointWorth - 4);
        for (const Route route : {Route::Road, Route::Ship}) {
            Goal goal{{.action = actionOf(route)}, goodsOf(priceOf(route)), goodsOf(priceOf(route), needed), worth};
            if (routesLeft(self_, route) >= needed && appealOf(goal) > bestAppeal_) {
                goal.move.at = bestExtension(route);
                if (goal.move.at != Spot()) {
                    enter(goal);
                }
            }
        }
    }

    double appealOf(const Goal& goal) const {
        return goal.worth / (2 + 2 * cardsIn(goal.total) + rollsToAfford(goal.total));
    }

    /// The edge that adds most to the longest route, and leaves most room to go on.
    Spot bestExtension(Route route) const {
        Spot best;
        int most = 0;
        forOpenEdges(
            position_, seen_.seat, route,
            [&](CornerId corner) { return leadsOn(position_, seen_.seat, corner, route); },
            [&](EdgeId edge) {
                int merit = 10 * plan_.lengthGainOf(edge, route);
                for (const CornerId end : seen_.tables.edges[edge].ends) {
                    for (const Link link : seen_.tables.corners[end].links) {
                        const bool goesOn = !touchesFog(position_, end) &&
                                            !position_.sites[end].isRivalTo(seen_.seat) &&
                                            hasRoomForRoute(position_, link.edge, route);
                        merit += merit > 0 && goesOn ? 1 : 0;
                    }
                }
                if (merit > most) {
                    best = edge;
                    most = merit;
                }
            });
        return best;
    }

    void enterDevelopmentCard() {
        if (seen_.view.leftIn(developmentCards) > 0) {
            const bool nearArmy =
                position_.largestArmy != seen_.seat && self_.army + seen_.hand.cards[Card::Knight] > 1;
            enter({.action = Action::BuyCard}, prices::developmentCard,
                  1.5 + seen_.pointWorth * (nearArmy ? 0.5 : 0.33));
        }
    }

    void enterImprovements() {
        for (const Good track : commodities) {
            const int level = self_.levels[track];
            if (!mayImprove(position_, seen_.seat, track)) {
                continue;
            }
            Goal goal{.move = {.action = Action::Improve, .good = track}, .worth = 3};
            goal.price[track] = goal.total[track] = level + 1;
            enter(goal);
            const Seat holder = position_.titles[track].holder;
            const int crowning = holder == nobody ? std::max(seen_.tables.titleLevel, level + 1)
                                                  : position_.players[holder].levels[track] + 1;
            if (holder != seen_.seat && crowning <= highestLevel && hasTowerSite(position_, seen_.seat)) {
                goal.total[track] = (crowning * (crowning + 1) - level * (level + 1)) / 2;
                goal.worth = towerPoints * seen_.pointWorth + 3 * (crowning - level);
                enter(goal);
            }
        }
    }

    /// A knight for each city holds the barbarians off, and makes sure that a defeat falls on someone else.
    void enterDefence() {
        const auto cities =
            std::ranges::count_if(self_.buildings, [&](CornerId corner) { return position_.sites[corner].hasCity(); });
        if (defenceOf(position_, seen_.seat) >= cities) {
            return;
        }
        const double worth =
            (seen_.pointWorth + 8) * (2 + position_.fleet) / (fleetSteps + 1) / (1 + defenceOf(position_, seen_.seat));
        const auto isResting = [&](CornerId corner) { return !position_.sites[corner].knight.active; };
        const auto isFree = [&](CornerId corner) {
            return position_.sites[corner].owner == nobody && seen_.tables.corners[corner].takesBuilding;
        };
        if (std::ranges::any_of(self_.knights, isResting)) {
            enter({.action = Action::Activate}, prices::activation, worth);
        } else if (self_.knightStock[1] > 0 && std::ranges::any_of(self_.reach, isFree)) {
            enter({{.action = Action::Recruit},
                   goodsOf(prices::knight),
                   goodsOf(prices::knight, 1, prices::activation),
                   worth});
        } else if (std::ranges::any_of(self_.knights, [&](CornerId corner) { return mayPromote(position_, corner); })) {
            enter({.action = Action::Promote}, prices::knight, worth);
        }
    }

    void enterDistricts() {
        const Tables& tables = seen_.tables;
        forDistrictSites(position_, seen_.survey.scratch, seen_.seat, [&](HexId hex) {
            if (!isHarbourDistrict(tables, hex)) {
                enter({.action = Action::District, .at = hex}, districtPrice(tables, hex), seen_.districtWorth(hex));
            }
        });
        if (const Campaign& campaign = plan_.campaign(); campaign.lacking > 0) {
            enter({.action = Action::KnightCard}, knightCardPrice(tables), 1.5 * campaign.worth / campaign.lacking);
        }
    }

    Plan& plan_;
    const Appraisal& seen_;
    const OpenState& position_;
    const Player& self_;
    Goal best_;
    double bestAppeal_ = 0;
};

} // namespace

Goal Plan::findGoal() {
    return GoalContest(*this).winner();
}

int Plan::cardsLacking() {
    int cards = 0;
    for (const Good good : appraisal.tables.cardGoods()) {
        cards += lacking(good);
    }
    return cards;
}

int Plan::cardsInReach() {
    const Tables& tables = appraisal.tables;
    const int price = std::max(tables.goldPrices[Good::Ore].value_or(1), 1);
    int cards = std::min(appraisal.hand.goods[Good::Gold] / price, tables.purchases - appraisal.position.now.purchases);
    for (const Good good : tables.cardGoods()) {
        cards += spare(good) / appraisal.self.rates[good];
    }
    return cards;
}

bool Plan::canSpare(const Price& price) {
    return std::ranges::all_of(resources, [&](Good good) { return spare(good) >= price[indexOf(good)]; });
}

double Plan::worthOfCard(Good good, int ordinal) {
    const double scarcity = std::min(appraisal.rollsFor(good) / 36, 1.0);
    if (good == Good::Gold) {
        return 0.5;
    }
    if (ordinal <= goal().total[good]) {
        return (ordinal <= goal().price[good] ? 3 : 2) + scarcity;
    }
    return (1 + scarcity) / (0.75 + 0.25 * (ordinal - goal().total[good]));
}

double Plan::worthOfChange(Good good, int count) {
    const int held = appraisal.hand.goods[good];
    double worth = 0;
    for (int ordinal = std::min(held, held + count) + 1; ordinal <= std::max(held, held + count); ++ordinal) {
        worth += worthOfCard(good, ordinal);
    }
    return count < 0 ? -worth : worth;
}

int Plan::lengthGainOf(EdgeId edge, Route route) const {
    return longestTrailWith(appraisal.position, appraisal.survey.scratch, appraisal.seat, edge, route) -
           appraisal.self.longestRoute;
}

} // namespace tilewright::catan::play
