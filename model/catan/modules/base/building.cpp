#include "model/catan/modules/base/parts.h"
#include "model/catan/placement.h"

namespace tilewright::catan::base {
namespace {

Reason settlementFault(const State& state, Seat seat, const Move& move) {
    const CornerFacts& facts = state.rules->corners[move.at.corner()];
    const Site& site = state.sites[move.at.corner()];
    if (!facts.takesBuilding) {
        return Text(mayHoldBuilding(state.rules->scenario.hexes, facts.corner) ? "nobody may build in that region"
                                                                               : "the corner touches no land");
    }
    if (site.owner != nobody) {
        return Text("the corner is taken");
    }
    if (site.crowding > 0) {
        return Text("a building stands on a neighbouring corner");
    }
    if (site.barred > 0) {
        return state.rules->hooks.whyBarred.first(state, move.at);
    }
    if (state.turn == 0) {
        return facts.takesStart ? Reason() : Text("nobody may start on that corner");
    }
    if (state.stock(seat, PieceId::Settlement) <= 0) {
        return Text("no settlement is left in the stock");
    }
    return site.isReachedBy(seat) ? Reason() : Text("none of the player's roads or ships leads there");
}

Reason upgradeFault(const State& state, Seat seat, const Move& move) {
    const Site& site = state.sites[move.at.corner()];
    const PieceId into = *state.rules->moves[move.action].piece;
    const Text* why = site.owner == seat && site.hasBuilding
                          ? state.rules->hooks.forbidsGrowth.first(state, move.at.corner(), into)
                          : nullptr;
    return why != nullptr ? *why : Reason();
}

RouteKind routeLaidBy(const Rulebook& rules, const Move& move) {
    return rules.routeOf(*rules.moves[move.action].piece);
}

Reason routeFault(const State& state, Seat seat, const Move& move) {
    const RouteKind kind = routeLaidBy(*state.rules, move);
    const Lane& lane = state.lanes[move.at.edge()];
    if (lane.owner != nobody) {
        return Text("the edge is taken");
    }
    if (!state.rules->edges[move.at.edge()].takes(kind.piece)) {
        return Text("the terrain there does not take one");
    }
    if (state.stock(seat, kind.piece) <= 0) {
        return Text("none is left in the stock");
    }
    if (lane.barred[kind.way] > 0) {
        return state.rules->hooks.whyBarred.first(state, move.at);
    }
    if (state.task().step == Step::StartRoute) {
        return Text("it must start at the building just placed");
    }
    const auto [first, second] = state.rules->edges[move.at.edge()].ends;
    const bool joined = leadsOn(state, seat, first, kind.way) || leadsOn(state, seat, second, kind.way);
    return joined ? Reason() : Text("it would not be joined to the player's own pieces");
}

double worthOfBuilding(Plan& plan, const Move& move) {
    const CornerId corner = move.at.corner();
    return plan.seen.position.sites[corner].owner == nobody ? plan.seen.siteWorth(corner)
                                                            : plan.seen.upgradeWorth(corner);
}

double rateBoughtRoute(Plan& plan, const Move& move) {
    const RouteKind kind = routeLaidBy(plan.seen.rules, move);
    if (plan.isGoal(move)) {
        return band::goal;
    }
    if (!plan.canSpare(plan.seen.rules.pieces[kind.piece].price) && !plan.seen.holdsTooMany()) {
        return band::never;
    }
    // The last pieces are kept for reaching a site.
    constexpr int reserve = 4;
    const bool leadsToSite = plan.expansion().beginsWith(move);
    const bool lengthens = !leadsToSite && plan.seen.holdsTooMany() && plan.seen.stock(kind.piece) > reserve &&
                           plan.lengthGainOf(move.at.edge(), kind.way) > 0;
    return onlyIf(leadsToSite || lengthens, band::spare + (leadsToSite ? 5 : 0));
}

double rateFreeRoute(Plan& plan, const Move& move) {
    if (plan.isGoal(move)) {
        return 1;
    }
    return plan.expansion().beginsWith(move)
               ? 0.9
               : 0.1 + 0.1 * plan.lengthGainOf(move.at.edge(), routeLaidBy(plan.seen.rules, move).way);
}

double rateBoughtWall(Plan& plan, const Move& move) {
    return plan.ratePurchase(move, plan.seen.rules.pieces[PieceId::Wall].price,
                             20 * plan.seen.hazardAt(move.at.corner()) - 5);
}

void listFreeRoutes(const State& state, const Task& task, Moves& moves) {
    for (const RouteKind kind : state.rules->routes) {
        listRoutes(state, task.seat, kind, moves);
    }
}

} // namespace

MoveRule moveThatBuilds(const Rulebook& book, PieceId piece, const char* name) {
    const PieceFacts& facts = book.pieces[piece];
    MoveRule rule{.key = facts.key, .name = name, .form = {facts.place}, .piece = piece, .price = facts.price};
    if (facts.way) {
        rule.play = [piece](State& state, Seat seat, const Move& move) {
            state.tell({.what = Happening::Built, .seat = seat, .piece = piece, .at = move.at});
            putRoute(state, seat, piece, move.at.edge());
        };
        rule.fault = routeFault;
        rule.rateDeed = rateBoughtRoute;
        rule.rateChoice = rateFreeRoute;
        return rule;
    }
    rule.play = [piece](State& state, Seat seat, const Move& move) {
        const CornerId corner = move.at.corner();
        state.sites[corner].owner == nobody ? putBuilding(state, seat, piece, corner)
                                            : upgradeBuilding(state, corner, piece);
    };
    rule.fault = facts.building->growsFrom ? upgradeFault : settlementFault;
    rule.rateDeed = [](Plan& plan, const Move& move) { return band::points + worthOfBuilding(plan, move); };
    rule.rateChoice = worthOfBuilding;
    return rule;
}

void installBuilding(Rulebook& book) {
    const auto add = [&](Action action, PieceId piece, const char* name) {
        book.moves[action] = moveThatBuilds(book, piece, name);
        book.builtBy[piece] = action;
    };
    add(Action::Settlement, PieceId::Settlement, "Settlement");
    add(Action::City, PieceId::City, "City");
    add(Action::Road, PieceId::Road, "Road");
    add(Action::Bridge, PieceId::Bridge, "Bridge");
    book.routes = {book.routeOf(PieceId::Road)};
    if (book.pieces[PieceId::Bridge].stock > 0) {
        book.routes.push_back(book.routeOf(PieceId::Bridge));
    }
    book.moves[Action::Wall] = {
        .key = "wall",
        .name = "Wall",
        .form = onCorner,
        .piece = PieceId::Wall,
        .price = book.pieces[PieceId::Wall].price,
        .play = [](State& state, Seat seat, const Move& move) { putWall(state, seat, move.at.corner()); },
        .rateDeed = rateBoughtWall,
        .rateChoice = [](Plan& plan, const Move& move) { return plan.seen.hazardAt(move.at.corner()); }};
    book.steps[Step::FreeRoute] = {"free-route", StepKind::Choice, "place a free road or ship", listFreeRoutes,
                                   playFree};
}

} // namespace tilewright::catan::base
