#pragma once

#include "model/catan/play/pieces.h"

/// Where the pieces of a route may go, and how long a chain of them is.
namespace tilewright::catan::play {

/// Whether a chain that comes to a corner by one of the seat's pieces may go on by another.
inline bool chainsOn(const OpenState& position, Seat seat, const Site& site, const Lane& from, const Lane& to) {
    return to.serves(seat) && !site.isRivalTo(seat) &&
           (from.way == to.way || site.hasBuilding || position.players[seat].joinsRoutes);
}

/// Whether the seat may lay a new piece that starts at this corner.
inline bool leadsOn(const OpenState& position, Seat seat, CornerId corner, Way way) {
    const Site& site = position.sites[corner];
    if (site.owner != nobody && (site.owner != seat || site.hasBuilding)) {
        return site.owner == seat;
    }
    return site.reached[way].contains(seat) || (position.players[seat].joinsRoutes && site.isReachedBy(seat));
}

/// The terrain, other pieces and bars: all but the way there.
inline bool hasRoomForRoute(const OpenState& position, EdgeId edge, RouteKind kind) {
    const Lane& lane = position.lanes[edge];
    return lane.owner == nobody && lane.barred[kind.way] == 0 && position.rules->edges[edge].takes(kind.piece);
}

/// Visits, once each, the edges with room for the piece at the corners of the seat's reach that `leads` accepts.
template <typename Leads, typename Visit>
void forOpenEdges(const OpenState& position, Seat seat, RouteKind kind, const Leads& leads, const Visit& visit) {
    for (const CornerId corner : position.players[seat].reach) {
        if (!leads(corner)) {
            continue;
        }
        for (const Link link : position.rules->corners[corner].links) {
            if (hasRoomForRoute(position, link.edge, kind) && (corner < link.to || !leads(link.to))) {
                visit(link.edge);
            }
        }
    }
}

/// The same from wherever the seat's pieces lead on.
template <typename Visit>
void forOpenEdges(const OpenState& position, Seat seat, RouteKind kind, const Visit& visit) {
    forOpenEdges(
        position, seat, kind, [&](CornerId corner) { return leadsOn(position, seat, corner, kind.way); }, visit);
}

/// Nothing if the seat has no such piece left.
void listRoutes(const OpenState& position, Seat seat, RouteKind kind, Moves& moves);

/// Whether the piece is the last of a chain.
bool isOpenEnded(const OpenState& position, EdgeId edge);

/// These keep `Player::longestRoute` true. The award waits for `awardLongestRoute`, so that pieces can change together.
void remeasureRoutes(State& state, Seat seat);
/// After one piece was laid and nothing else changed.
void measureNewRoute(State& state, Seat seat, EdgeId edge);
/// After a piece of `mover`'s came to a corner or left it.
void remeasureRoutesAt(State& state, CornerId corner, Seat mover);
void awardLongestRoute(State& state);

} // namespace tilewright::catan::play
