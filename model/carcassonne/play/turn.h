#pragma once

#include "model/carcassonne/play/state.h"

/// The course of a turn.
namespace tilewright::carcassonne {

void startTurn(State& state);
/// The player in turn draws again before their turn closes.
void grantExtraTile(State& state);

/// Offers a move of this kind for each kind of tile that could come next.
void offerPack(const State& state, MoveKind kind, Moves& moves);
/// Takes a tile from the pack as one of the game's draws.
void drawFromPack(State& state, TileKind kind);

/// Lays a player's tile, and schedules all that follows from it.
void playTile(State& state, const TileTable& table, Cell at, Rotation rotation);
/// The same for the piece that the move uses, in place of the turn's draw or in the last round.
void playOwnTile(State& state, const Move& move);
/// For a move whose target is an opening.
const TileTable& tileLaidBy(const State& state, const Move& move);

} // namespace tilewright::carcassonne
