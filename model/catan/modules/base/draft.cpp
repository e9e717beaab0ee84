#include "model/catan/modules/base/parts.h"

namespace tilewright::catan::base {
namespace {

void listStartSites(const State& state, const Task& task, Moves& moves) {
    const Rulebook& book = *state.rules;
    PieceId piece = book.draft[static_cast<std::size_t>(task.amount)].piece;
    if (state.stock(task.seat, piece) <= 0) {
        piece = PieceId::Settlement;
    }
    if (state.stock(task.seat, piece) <= 0) {
        return;
    }
    const Action action = book.builtBy[piece];
    moves.addUpTo(book.corners.size(), [&](Move* next) {
        for (const CornerId corner : book.startCorners) {
            if (hasRoomForBuilding(state, corner)) {
                *next++ = {.action = action, .at = corner};
            }
        }
        return next;
    });
}

void placeStartBuilding(State& state, const Task& task, const Move& move) {
    playFree(state, task, move);
    state.schedule({.step = Step::StartRoute, .seat = task.seat, .at = move.at});
    if (state.rules->draft[static_cast<std::size_t>(task.amount)].pays) {
        state.schedule({.step = Step::StartGoods, .seat = task.seat, .at = move.at});
    }
}

void listStartRoutes(const State& state, const Task& task, Moves& moves) {
    for (const RouteKind kind : state.rules->routes) {
        for (const Link link : state.rules->corners[task.at.corner()].links) {
            if (state.stock(task.seat, kind.piece) > 0 && hasRoomForRoute(state, link.edge, kind)) {
                moves.add(kind.action, link.edge);
            }
        }
    }
}

double rateStartRoute(Plan& plan, const Move& move) {
    const Expansion way = findExpansion(plan.seen, plan.seen.view.task().at.corner());
    return (way.beginsWith(move) ? 1 : 0) + (move.action == Action::Road ? 0.1 : 0);
}

// Even a city takes one card from each hex.
void payStartGoods(State& state, const Task& task, const Move&) {
    const Rulebook& book = *state.rules;
    for (const HexId hex : book.corners[task.at.corner()].hexes) {
        const HexFacts& facts = state.terrainOf(hex);
        if (facts.yield == Yield::Nothing || stoppageOf(state, task.seat, hex)) {
            continue;
        }
        if (facts.yield == Yield::Choice) {
            state.schedule({.step = Step::TakeResource, .seat = task.seat});
        } else {
            takeFromBank(state, task.seat, facts.yield == Yield::Coins ? *book.currency : facts.resource, 1,
                         Happening::Produced);
        }
    }
    book.hooks.payStart(state, task.seat, task.at.corner());
}

} // namespace

void installDraft(Rulebook& book) {
    using enum StepKind;
    book.steps[Step::FirstBuilding] = {"first-building", Choice, "place a first settlement", listStartSites,
                                       placeStartBuilding};
    book.steps[Step::SecondBuilding] = {"second-building", Choice, "place a second building", listStartSites,
                                        placeStartBuilding};
    book.steps[Step::LaterBuilding] = {"later-building", Choice, "place another settlement", listStartSites,
                                       placeStartBuilding};
    book.steps[Step::StartRoute] = {"start-route", Choice, "lead a road or ship from it", listStartRoutes, playFree};
    book.steps[Step::StartRoute].rate = rateStartRoute;
    book.steps[Step::StartGoods] = {.key = "start-goods", .play = payStartGoods};
}

} // namespace tilewright::catan::base
