#pragma once

#include "model/catan/play/core/pieces.h"

/// Where roads, bridges and ships may go, and how long a chain of them is.
namespace tilewright::catan::play {

/// Whether a chain that comes to a corner by one of the seat's pieces may go on by another.
inline bool chainsOn(const OpenState& position, Seat seat, const Site& site, const Lane& from, const Lane& to) {
    return to.serves(seat) && !site.isRivalTo(seat) &&
           (from.isShip() == to.isShip() || site.hasBuilding() || position.players[seat].joinsRoutes);
}

/// Whether the seat may lay a new piece that starts at this corner.
inline bool leadsOn(const OpenState& position, Seat seat, CornerId corner, Route route) {
    const Site& site = position.sites[corner];
    if (site.owner != nobody && (site.owner != seat || site.hasBuilding())) {
        return site.owner == seat;
    }
    return (route == Route::Ship ? site.ships : site.roads).contains(seat) ||
           (position.players[seat].joinsRoutes && site.isReachedBy(seat));
}

inline bool isBesidePirate(const OpenState& position, EdgeId edge) {
    const auto& hexes = position.tables->edges[edge].hexes;
    return std::ranges::find(hexes, position.pirate) != hexes.end();
}

/// The terrain, other pieces, the pirate and barbarians: all but the way there.
inline bool hasRoomForRoute(const OpenState& position, EdgeId edge, Route route) {
    if (position.lanes[edge].owner != nobody || position.lanes[edge].barred > 0) {
        return false;
    }
    const EdgeFacts& facts = position.tables->edges[edge];
    return route == Route::Road     ? facts.takesRoad
           : route == Route::Bridge ? facts.takesBridge
                                    : facts.takesShip && !isBesidePirate(position, edge);
}

/// Visits, once each, the edges with room for the piece at the corners of the seat's reach that `leads` accepts.
template <typename Leads, typename Visit>
void forOpenEdges(const OpenState& position, Seat seat, Route route, const Leads& leads, const Visit& visit) {
    for (const CornerId corner : position.players[seat].reach) {
        if (!leads(corner)) {
            continue;
        }
        for (const Link link : position.tables->corners[corner].links) {
            if (hasRoomForRoute(position, link.edge, route) && (corner < link.to || !leads(link.to))) {
                visit(link.edge);
            }
        }
    }
}

constexpr Action actionOf(Route route) {
    return route == Route::Road ? Action::Road : route == Route::Ship ? Action::Ship : Action::Bridge;
}

constexpr Route routeOf(Action action) {
    return action == Action::Road ? Route::Road : action == Action::Ship ? Route::Ship : Route::Bridge;
}

constexpr const Price& priceOf(Route route) {
    return route == Route::Road ? prices::road : route == Route::Ship ? prices::ship : prices::bridge;
}

inline constexpr std::array everyRoute{Route::Road, Route::Ship, Route::Bridge};

/// Nothing if the seat has no such piece left.
void listRoutes(const OpenState& position, Seat seat, Route route, Moves& moves);

/// Whether something of the seat's, other than the piece on `edge`, would hold that piece at this end.
bool isAnchored(const OpenState& position, EdgeId edge, CornerId end);
/// Whether the piece is the last of a chain.
bool isOpenEnded(const OpenState& position, EdgeId edge);
/// Whether the ship lies on some way between two of its owner's buildings or knights, which closes it.
bool joinsTwoPieces(const State& state, EdgeId ship);

void markShipLoops(State& state, Seat seat);
/// Whether other ships of the seat's come to both ends of an edge, so that a ship on it may close a loop.
bool liesBetweenShips(const OpenState& position, Seat seat, EdgeId edge);

/// These keep `Player::longestRoute` true. The award waits for `awardLongestRoute`, so that pieces can change together.

void remeasureRoutes(State& state, Seat seat);
/// After a piece of `mover`'s came to a corner or left it.
void remeasureRoutesAt(State& state, CornerId corner, Seat mover);

void awardLongestRoute(State& state);

} // namespace tilewright::catan::play
