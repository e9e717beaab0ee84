#pragma once

#include "model/catan/play/state.h"

#include <optional>

/// Putting pieces on the board and taking them off, with all that follows from it. Nothing here is paid for.
namespace tilewright::catan::play {

/// The distance rule, land and bars: all but the way there.
inline bool hasRoomForBuilding(const OpenState& position, CornerId corner) {
    const Site& site = position.sites[corner];
    return site.owner == nobody && site.crowding == 0 && site.barred == 0 &&
           position.rules->corners[corner].takesBuilding;
}

/// One move for each corner with room that the seat's routes reach.
inline void listNewBuildings(const OpenState& position, Seat seat, Action action, Moves& moves) {
    for (const CornerId corner : position.players[seat].reach) {
        if (hasRoomForBuilding(position, corner)) {
            moves.add(action, corner);
        }
    }
}

/// On a free corner.
void putBuilding(State& state, Seat seat, PieceId piece, CornerId corner);
/// Swaps the piece for another kind. Its wall stays.
void replaceBuilding(State& state, CornerId corner, PieceId piece);
void upgradeBuilding(State& state, CornerId corner, PieceId piece);
void removeBuilding(State& state, CornerId corner);

/// The largest of the buildings that this one grew from of which its owner has one in stock.
std::optional<PieceId> stepDownFrom(const OpenState& position, CornerId corner);

/// All but the price and the piece.
inline bool mayGrow(const OpenState& position, CornerId corner, PieceId into) {
    return position.sites[corner].barred == 0 &&
           position.rules->hooks.forbidsGrowth.first(position, corner, into) == nullptr;
}

/// One move for each of the seat's buildings that may grow into this one.
void listUpgrades(const OpenState& position, Seat seat, PieceId into, Moves& moves);

/// A pawn is any other piece that holds a corner. These two tell the listener nothing.
void putPawn(State& state, Seat seat, PieceId piece, CornerId corner);
void liftPawn(State& state, CornerId corner);

void putWall(State& state, Seat seat, CornerId corner);
void removeWall(State& state, CornerId corner);
void listWalls(const State& state, Seat seat, Moves& moves);

/// These three tell the listener nothing.
void putRoute(State& state, Seat seat, PieceId piece, EdgeId edge);
void moveRoute(State& state, EdgeId from, EdgeId to);
void setBroken(State& state, EdgeId edge, bool broken);
void removeRoute(State& state, EdgeId edge);

void moveFigure(State& state, Seat seat, FigureId figure, HexId to);

void refreshRates(State& state, Seat seat);

/// The event that tells why the hex pays the seat nothing, for longer than a figure's visit.
inline std::optional<Happening> stoppageOf(const OpenState& position, Seat seat, HexId hex) {
    return position.rules->hooks.stopsYield.first(position, seat, hex);
}

/// The same for any reason.
inline std::optional<Happening> withholdingOf(const OpenState& position, Seat seat, HexId hex) {
    const bool robbed = hex == position.robber() && !position.rules->hexes[hex].defiesRobber;
    return robbed || position.grounds[hex].blocked ? Happening::Blocked : stoppageOf(position, seat, hex);
}

/// Visits the piece, seat and spot of each of the scenario's pieces that belongs to someone at the table, is in play,
/// and is on its kind of place.
template <typename Visit>
void forStartingPieces(const OpenState& position, const Visit& visit) {
    const Rulebook& rules = *position.rules;
    for (const Piece& piece : rules.scenario.pieces) {
        const std::optional<PieceId> id = rules.pieces.find(keyOf(piece.kind));
        const Spot at = rules.spotOf(piece.place);
        if (piece.player >= 1 && piece.player <= std::ssize(position.players) && id &&
            rules.pieces[*id].place == at.kind()) {
            visit(*id, static_cast<Seat>(piece.player - 1), at);
        }
    }
}

} // namespace tilewright::catan::play
