#pragma once

#include "model/catan/play/move.h"
#include "model/catan/play/state.h"

/// Putting pieces on the board and taking them off, with all that follows from it. Nothing here is paid for.
namespace tilewright::catan::play {

/// Citadels come out of the cities.
constexpr PieceKind stockKindOf(PieceKind kind) {
    return kind == PieceKind::Citadel ? PieceKind::City : kind;
}

/// In the order of `PieceKind`.
inline constexpr std::array buildingActions{Action::Settlement, Action::Town, Action::City, Action::Citadel};

constexpr Action actionOf(PieceKind building) {
    return buildingActions[indexOf(building)];
}

constexpr PieceKind buildingOf(Action action) {
    return static_cast<PieceKind>(std::ranges::find(buildingActions, action) - buildingActions.begin());
}

constexpr PieceKind pieceOf(Route route) {
    return route == Route::Ship ? PieceKind::Ship : PieceKind::Road;
}

inline int routesLeft(const Player& player, Route route) {
    return route == Route::Bridge ? player.bridges : player.stock[pieceOf(route)];
}

/// The distance rule, land and barbarians: all but the way there.
inline bool hasRoomForBuilding(const OpenState& position, CornerId corner) {
    const Site& site = position.sites[corner];
    return site.owner == nobody && site.crowding == 0 && site.barred == 0 &&
           position.tables->corners[corner].takesBuilding;
}

/// On a free corner.
void putBuilding(State& state, Seat seat, PieceKind kind, CornerId corner);
/// Swaps the piece for another kind. Its wall and tower stay.
void replaceBuilding(State& state, CornerId corner, PieceKind kind);
void upgradeBuilding(State& state, CornerId corner, PieceKind kind);
void removeBuilding(State& state, CornerId corner);
/// One of the seat's sacked cities that lie on their side, or `noCorner`.
CornerId cityOnItsSide(const OpenState& position, Seat seat);

/// Barbarians, and a city on its side, which comes before any other settlement: all but the price and the piece.
inline bool mayGrow(const OpenState& position, CornerId corner) {
    const Site& site = position.sites[corner];
    // Only a stock that is overdrawn has a city on its side.
    const bool waits = site.kind == PieceKind::Settlement && !site.onItsSide &&
                       position.players[site.owner].stock[PieceKind::Settlement] < 0 &&
                       cityOnItsSide(position, site.owner) != noCorner;
    return site.barred == 0 && !waits;
}

/// One move for each of the seat's buildings of one kind that may grow into another.
void listUpgrades(const OpenState& position, Seat seat, PieceKind from, PieceKind to, Moves& moves);

/// On a city, or on the hex of one of the seat's districts.
void putWall(State& state, Seat seat, Spot at);
void removeWall(State& state, CornerId corner);
void listWalls(const OpenState& position, Seat seat, Moves& moves);

/// These two tell the listener nothing.
void putRoute(State& state, Seat seat, Route route, EdgeId edge);
void moveRoute(State& state, EdgeId from, EdgeId to);
/// Plays a move whose action is `Road`, `Ship` or `Bridge`.
void buildRoute(State& state, Seat seat, const Move& move);
void removeRoute(State& state, EdgeId edge);
void setPillaged(State& state, EdgeId edge, bool pillaged);

void refreshRates(State& state, Seat seat);

/// Null if the seat has none there.
const District* districtAt(const OpenState& position, Seat seat, HexId hex);
District* districtAt(OpenState& position, Seat seat, HexId hex);

/// Visits the kind, seat and spot of each of the scenario's pieces that belongs to someone at the table.
template <typename Visit>
void forStartingPieces(const OpenState& position, const Visit& visit) {
    for (const Piece& piece : position.tables->scenario.pieces) {
        if (piece.player >= 1 && piece.player <= std::ssize(position.players)) {
            visit(piece.kind, static_cast<Seat>(piece.player - 1), position.tables->spotOf(piece.place));
        }
    }
}

} // namespace tilewright::catan::play
