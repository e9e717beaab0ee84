#include "model/catan/modules/base/parts.h"
#include "model/catan/play/fog.h"

#include <algorithm>
#include <optional>

namespace tilewright::catan::base {
namespace {

void enterUpgrades(GoalContest& contest) {
    const Appraisal& seen = contest.seen;
    for (const CornerId corner : seen.self.buildings) {
        const std::optional<PieceId> next = seen.rules.pieces[seen.position.sites[corner].piece].building->growsInto;
        if (next && mayGrow(seen.position, corner, *next) && seen.stock(*next) > 0 && !seen.isBarred(*next, corner)) {
            contest.enter({.action = seen.rules.builtBy[*next], .at = corner}, seen.rules.pieces[*next].price,
                          seen.weights.goals.city * std::max(seen.pointWorth + seen.upgradeWorth(corner), 1.0));
        }
    }
}

void enterSettlement(GoalContest& contest) {
    const Appraisal& seen = contest.seen;
    if (seen.stock(PieceId::Settlement) <= 0 || contest.plan.expansion().site == noCorner) {
        return;
    }
    const Expansion& way = contest.plan.expansion();
    const Price& price = seen.rules.pieces[PieceId::Settlement].price;
    const double worth = seen.weights.goals.settlement * std::max(seen.pointWorth + way.worth, 1.0);
    if (way.distance == 0) {
        contest.enter({.action = Action::Settlement, .at = way.site}, price, worth);
    } else {
        contest.enter({.action = way.route.action, .at = way.first}, seen.rules.pieces[way.route.piece].price, worth,
                      way.distance, price);
    }
}

/// The edge that adds most to the longest route, and leaves most room to go on.
Spot bestExtension(const Plan& plan, RouteKind kind) {
    const OpenState& position = plan.seen.position;
    Spot best;
    int most = 0;
    forOpenEdges(position, plan.seen.seat, kind, [&](EdgeId edge) {
        int merit = 10 * plan.lengthGainOf(edge, kind.way);
        for (const CornerId end : position.rules->edges[edge].ends) {
            for (const Link link : position.rules->corners[end].links) {
                const bool goesOn = !touchesFog(position, end) && !position.sites[end].isRivalTo(plan.seen.seat) &&
                                    hasRoomForRoute(position, link.edge, kind);
                merit += merit > 0 && goesOn ? 1 : 0;
            }
        }
        if (merit > most && !plan.seen.isBarred(kind.piece, edge)) {
            best = edge;
            most = merit;
        }
    });
    return best;
}

void enterLongestRoute(GoalContest& contest) {
    const Appraisal& seen = contest.seen;
    int toBeat = seen.rules.longestRoute.least - 1;
    for (const Seat rival : seen.position.rivalsOf(seen.seat)) {
        toBeat = std::max(toBeat, seen.position.players[rival].longestRoute);
    }
    // Its holder keeps two pieces ahead.
    const bool holds = seen.position.longestRoute == seen.seat;
    const int needed = toBeat + (holds ? 2 : 1) - seen.self.longestRoute;
    if (needed <= 0) {
        return;
    }
    // Early on the award earns nothing, and is easily lost again.
    const TitleWeights& titles = seen.weights.titles;
    const double worth = seen.rules.longestRoute.points * (holds ? titles.routeKept : titles.route) *
                         (seen.pointWorth - titles.routeFrom) / (1 + titles.routeFar * needed);
    for (const RouteKind kind : seen.rules.routes) {
        const Price& price = seen.rules.pieces[kind.piece].price;
        Goal goal{{.action = kind.action}, price.times(1), price.times(needed), worth};
        if (kind.piece != PieceId::Bridge && seen.stock(kind.piece) >= needed && contest.wouldLead(goal)) {
            goal.move.at = bestExtension(contest.plan, kind);
            if (goal.move.at != Spot()) {
                contest.enter(goal);
            }
        }
    }
}

void enterDevelopmentCard(GoalContest& contest) {
    const Appraisal& seen = contest.seen;
    if (seen.view.leftIn(Deck::Development) > 0) {
        contest.enter({.action = Action::BuyCard}, seen.rules.decks[Deck::Development].price,
                      worthOfDevelopmentCard(seen));
    }
}

} // namespace

void installGoals(Rulebook& book) {
    for (const auto enter : {enterUpgrades, enterSettlement, enterLongestRoute, enterDevelopmentCard}) {
        book.bots.enterGoals.add(enter);
    }
}

} // namespace tilewright::catan::base
