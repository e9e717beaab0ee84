#include "model/catan/play/routes.h"

#include "model/catan/play/hands.h"
#include "model/catan/play/trails.h"

#include <algorithm>
#include <utility>

namespace tilewright::catan::play {
namespace {

/// Whether something of the seat's, other than the piece on `edge`, would hold that piece at this end.
bool isAnchored(const OpenState& position, EdgeId edge, CornerId end) {
    const Lane& lane = position.lanes[edge];
    return position.sites[end].owner == lane.owner ||
           std::ranges::any_of(position.rules->corners[end].links, [&](Link link) {
               const Lane& next = position.lanes[link.edge];
               return link.edge != edge && next.owner == lane.owner &&
                      (next.way == lane.way || position.players[lane.owner].joinsRoutes);
           });
}

int routesAt(const OpenState& position, Seat seat, CornerId corner) {
    return static_cast<int>(std::ranges::count_if(position.rules->corners[corner].links,
                                                  [&](Link link) { return position.lanes[link.edge].serves(seat); }));
}

void setLongestRoute(State& state, Seat seat, int length) {
    if (std::exchange(state.players[seat].longestRoute, length) != length) {
        state.routesChanged = state.isUnsettled = true;
    }
}

} // namespace

[[gnu::flatten]] void listRoutes(const OpenState& position, Seat seat, RouteKind kind, Moves& moves) {
    if (position.stock(seat, kind.piece) <= 0) {
        return;
    }
    moves.addUpTo(3 * position.players[seat].reach.size(), [&](Move* next) {
        forOpenEdges(position, seat, kind, [&](EdgeId edge) { *next++ = {.action = kind.action, .at = edge}; });
        return next;
    });
}

bool isOpenEnded(const OpenState& position, EdgeId edge) {
    const auto [first, second] = position.rules->edges[edge].ends;
    return !isAnchored(position, edge, first) || !isAnchored(position, edge, second);
}

void remeasureRoutes(State& state, Seat seat) {
    setLongestRoute(state, seat, longestTrail(state, seat));
}

void measureNewRoute(State& state, Seat seat, EdgeId edge) {
    setLongestRoute(state, seat, longestTrailWith(state, seat, edge, state.lanes[edge].way));
}

void awardLongestRoute(State& state) {
    state.routesChanged = false;
    const Award award = state.rules->longestRoute;
    const auto lengthOf = [&](Seat seat) { return state.players[seat].longestRoute; };
    const SeatSet leaders = leadersAmong(state.seats(), lengthOf);
    Seat holder = leaders.size() == 1 ? leaders.front() : nobody;
    if (state.longestRoute != nobody && leaders.contains(state.longestRoute)) {
        holder = state.longestRoute;
    }
    if (lengthOf(leaders.front()) < award.least) {
        holder = nobody;
    }
    passAward(state, state.longestRoute, holder, ScoreSource::LongestRoute, award.points);
}

void remeasureRoutesAt(State& state, CornerId corner, Seat mover) {
    const Site& site = state.sites[corner];
    for (const Seat seat : site.reachedBy()) {
        // One's own piece matters only where it joins the two ways.
        if (seat == mover ? site.reached[Way::Land].contains(seat) && site.reached[Way::Water].contains(seat)
                          : routesAt(state, seat, corner) > 1) {
            remeasureRoutes(state, seat);
        }
    }
}

} // namespace tilewright::catan::play
