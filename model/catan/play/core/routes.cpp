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

/// Finds the pieces that lie on a way between two of a seat's buildings or knights. If all of those were tied to one
/// point, these would be the pieces on a cycle through it, so this is the search for biconnected components.
class ClosedRoutes {
public:
    ClosedRoutes(const State& state, Seat seat) : state_(state), scratch_(state.scratch), seat_(seat) {
        ++scratch_.stamp;
        scratch_.queue.clear();
        for (const List<CornerId>* pieces : {&state.players[seat].buildings, &state.players[seat].knights}) {
            for (const CornerId corner : *pieces) {
                if (scratch_.corners[corner].stamp != scratch_.stamp) {
                    visit(corner, noEdge);
                }
            }
        }
    }

    bool contains(EdgeId edge) const { return scratch_.queue.contains(edge); }

private:
    /// Gives the earliest corner that the search comes back to from here, where 0 is that common point.
    int visit(CornerId corner, EdgeId from) {
        const int order = ++visited_;
        scratch_.corners[corner] = {.stamp = scratch_.stamp, .value = order};
        int earliest = state_.sites[corner].owner == seat_ ? 0 : order;
        for (const Link link : state_.tables->corners[corner].links) {
            const Lane& lane = state_.lanes[link.edge];
            const Scratch::Mark next = scratch_.corners[link.to];
            const bool isNew = next.stamp != scratch_.stamp;
            if (link.edge == from || lane.owner != seat_ || !(lane.isShip() || state_.players[seat_].joinsRoutes) ||
                (!isNew && next.value > order)) {
                continue;
            }
            const std::size_t kept = scratch_.queue.size();
            scratch_.queue.push_back(link.edge);
            const int reached = isNew ? visit(link.to, link.edge) : next.value;
            if (reached >= order) {
                scratch_.queue.resize(kept);
            }
            earliest = std::min(earliest, reached);
        }
        return earliest;
    }

    const State& state_;
    Scratch& scratch_;
    Seat seat_;
    int visited_ = 0;
};

int routesAt(const OpenState& position, Seat seat, CornerId corner) {
    return static_cast<int>(std::ranges::count_if(position.tables->corners[corner].links,
                                                  [&](Link link) { return position.lanes[link.edge].serves(seat); }));
}

} // namespace

void listRoutes(const OpenState& position, Seat seat, Route route, Moves& moves) {
    if (routesLeft(position.players[seat], route) > 0) {
        forOpenEdges(
            position, seat, route, [&](CornerId corner) { return leadsOn(position, seat, corner, route); },
            [&](EdgeId edge) { moves.add(actionOf(route), edge); });
    }
}

bool isAnchored(const OpenState& position, EdgeId edge, CornerId end) {
    const Lane& lane = position.lanes[edge];
    return position.sites[end].owner == lane.owner ||
           std::ranges::any_of(position.tables->corners[end].links, [&](Link link) {
               const Lane& next = position.lanes[link.edge];
               return link.edge != edge && next.owner == lane.owner &&
                      (next.isShip() == lane.isShip() || position.players[lane.owner].joinsRoutes);
           });
}

bool isOpenEnded(const OpenState& position, EdgeId edge) {
    const auto [first, second] = position.tables->edges[edge].ends;
    return !isAnchored(position, edge, first) || !isAnchored(position, edge, second);
}

bool joinsTwoPieces(const State& state, EdgeId ship) {
    return ClosedRoutes(state, state.lanes[ship].owner).contains(ship);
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

bool liesBetweenShips(const OpenState& position, Seat seat, EdgeId edge) {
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
