#include "model/catan/play/base/base.h"

namespace tilewright::catan::play {
namespace {

void listStartSites(const State& state, const Task& task, Moves& moves) {
    const Player& player = state.players[task.seat];
    PieceKind kind = task.step == Step::SecondBuilding ? state.tables->secondBuilding : PieceKind::Settlement;
    if (player.stock[kind] <= 0) {
        kind = PieceKind::Settlement;
    }
    if (player.stock[kind] <= 0) {
        return;
    }
    for (const CornerId corner : state.sites.ids()) {
        if (hasRoomForBuilding(state, corner) && state.tables->corners[corner].takesStart) {
            moves.add(actionOf(kind), corner);
        }
    }
}

void placeStartBuilding(State& state, const Task& task, const Move& move) {
    putBuilding(state, task.seat, buildingOf(move.action), move.at.corner());
    state.schedule({.step = Step::StartRoute, .seat = task.seat, .at = move.at});
    if (task.step == Step::SecondBuilding) {
        state.schedule({.step = Step::StartGoods, .seat = task.seat, .at = move.at});
    }
}

void listStartRoutes(const State& state, const Task& task, Moves& moves) {
    for (const Route route : everyRoute) {
        for (const Link link : state.tables->corners[task.at.corner()].links) {
            if (routesLeft(state.players[task.seat], route) > 0 && hasRoomForRoute(state, link.edge, route)) {
                moves.add(actionOf(route), link.edge);
            }
        }
    }
}

void placeFreeRoute(State& state, const Task& task, const Move& move) {
    buildRoute(state, task.seat, move);
}

void listFreeRoutes(const State& state, const Task& task, Moves& moves) {
    for (const Route route : everyRoute) {
        listRoutes(state, task.seat, route, moves);
    }
}

// Even a city takes one card from each hex.
void payStartGoods(State& state, const Task& task, const Move&) {
    for (const HexId hex : state.tables->corners[task.at.corner()].hexes) {
        const HexFacts& facts = state.tables->hexes[hex];
        if (facts.yield == Yield::Nothing || isOverrun(state, task.seat, hex)) {
            continue;
        }
        if (facts.yield == Yield::Choice) {
            state.schedule({.step = Step::TakeResource, .seat = task.seat});
        } else {
            takeFromBank(state, task.seat, facts.yield == Yield::Coins ? Good::Gold : facts.resource, 1,
                         Happening::Produced);
        }
    }
    runHooks(*state.tables, &PlayModule::payStart, state, task.seat, task.at.corner());
}

constexpr auto draftSteps =
    std::to_array<StepRule>({{Step::FirstBuilding, StepKind::Choice, listStartSites, placeStartBuilding},
                             {Step::SecondBuilding, StepKind::Choice, listStartSites, placeStartBuilding},
                             {Step::StartRoute, StepKind::Choice, listStartRoutes, placeFreeRoute},
                             {Step::FreeRoute, StepKind::Choice, listFreeRoutes, placeFreeRoute},
                             {Step::StartGoods, StepKind::Automatic, nullptr, payStartGoods}});

} // namespace

constinit const PlayModule draftPlay{.steps = draftSteps};

} // namespace tilewright::catan::play
