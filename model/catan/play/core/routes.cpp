#include "model/catan/play/core/routes.h"

#include "model/catan/modules/base.h"
#include "model/catan/play/core/hands.h"
#include "model/catan/play/core/trails.h"

namespace tilewright::catan::play {
namespace {

/// Whether other ships of the seat lead from one end of this ship to the other, past none of its buildings.
bool isOnLoop(const State& state, Seat seat, EdgeId ship) {
    Scratch& scratch = state.scratch;
    const auto [start, goal] = state.tables->edges[ship].ends;
    scratch.corners[start].stamp = ++scratch.stamp;
    scratch.queue.assign(1, start);
    while (!scratch.queue.empty()) {
        const CornerId corner = scratch.queue.back().corner();
        scratch.queue.pop_back();
        for (const Link link : state.tables->corners[corner].links) {
            const Lane& lane = state.lanes[link.edge];
            if (link.edge == ship || !lane.serves(seat) || !lane.isShip()) {
                continue;
            }
            if (link.to == goal) {
                return true;
            }
            const Site& site = state.sites[link.to];
            if (!(site.owner == seat && site.hasBuilding()) &&
                std::exchange(scratch.corners[link.to].stamp, scratch.stamp) != scratch.stamp) {
                scratch.queue.push_back(link.to);
            }
        }
    }
    return false;
}

int routesAt(const Position& position, Seat seat, CornerId corner) {
    return static_cast<int>(std::ranges::count_if(position.tables->corners[corner].links,
                                                  [&](Link link) { return position.lanes[link.edge].serves(seat); }));
}

} // namespace

void listRoutes(const Position& position, Seat seat, Route route, Moves& moves) {
    if (routesLeft(position.players[seat], route) > 0) {
        forOpenEdges(
            position, seat, route, [&](CornerId corner) { return leadsOn(position, seat, corner, route); },
            [&](EdgeId edge) { moves.add(actionOf(route), edge); });
    }
}

bool isAnchored(const Position& position, EdgeId edge, CornerId end) {
    const Lane& lane = position.lanes[edge];
    return position.sites[end].owner == lane.owner ||
           std::ranges::any_of(position.tables->corners[end].links, [&](Link link) {
               const Lane& next = position.lanes[link.edge];
               return link.edge != edge && next.owner == lane.owner &&
                      (next.isShip() == lane.isShip() || position.players[lane.owner].joinsRoutes);
           });
}

bool isOpenEnded(const Position& position, EdgeId edge) {
    const auto [first, second] = position.tables->edges[edge].ends;
    return !isAnchored(position, edge, first) || !isAnchored(position, edge, second);
}

void markShipLoops(State& state, Seat seat) {
    const List<EdgeId>& routes = state.players[seat].routes;
    const auto isShip = [&](EdgeId edge) { return state.lanes[edge].serves(seat) && state.lanes[edge].isShip(); };
    const bool enoughForLoop = std::ranges::count_if(routes, isShip) >= 6;
    for (const EdgeId edge : routes) {
        state.lanes[edge].onLoop =
            enoughForLoop && isShip(edge) && !isOpenEnded(state, edge) && isOnLoop(state, seat, edge);
    }
}

bool liesBetweenShips(const Position& position, Seat seat, EdgeId edge) {
    return std::ranges::all_of(position.tables->edges[edge].ends, [&](CornerId end) {
        return std::ranges::any_of(position.tables->corners[end].links, [&](Link link) {
            return link.edge != edge && position.lanes[link.edge].serves(seat) && position.lanes[link.edge].isShip();
        });
    });
}

void remeasureRoutes(State& state, Seat seat) {
    state.players[seat].longestRoute = longestTrail(state, state.scratch, seat);
    state.routesChanged = true;
}

void awardLongestRoute(State& state) {
    state.routesChanged = false;
    const auto lengthOf = [&](Seat seat) { return state.players[seat].longestRoute; };
    const SeatSet leaders = leadersAmong(state.seats(), lengthOf);
    Seat holder = leaders.size() == 1 ? leaders.front() : nobody;
    if (state.longestRoute != nobody && leaders.contains(state.longestRoute)) {
        holder = state.longestRoute;
    }
    if (lengthOf(leaders.front()) < base::shortestLongestRoad) {
        holder = nobody;
    }
    passAward(state, state.longestRoute, holder, Score::LongestRoute, base::award);
}

void remeasureRoutesAt(State& state, CornerId corner, Seat mover) {
    const Site& site = state.sites[corner];
    for (const Seat seat : site.roads | site.ships) {
        // One's own piece matters only where it joins a road to a ship.
        if (seat == mover ? site.roads.contains(seat) && site.ships.contains(seat)
                          : routesAt(state, seat, corner) > 1) {
            remeasureRoutes(state, seat);
        }
    }
}

} // namespace tilewright::catan::play
