#pragma once

#include "model/carcassonne/play/game.h"

/// Why a move is not legal, as a clause for a player. Ask only about one that is not.
namespace tilewright::carcassonne {

/// What modules add to the base game's reasons against a figure on a part of a tile.
struct FigureObjections {
    /// One that makes the others idle, and one that holds only if there is no other.
    Text first;
    Text last;
    /// The figure need not go on the tile just placed.
    bool reachesOtherTiles = false;
};

Text whyNoDraw(const State& state, TileKind tile);
/// For the tile in hand.
Text whyNoPlacement(const State& state, Cell at, Rotation rotation);
Text whyNotSetAside(const Game& game);
Text whyNoOwnTile(const State& state, Cell at);
Text whyNoFigure(const State& state, const FollowerChoice& follower);
Text whyNoChoice(const Rulebook& rules, const RecordedChoice& choice);

/// What people call a move or a piece, even one of a module that is off.
Text titleOf(const Rulebook& rules, const MoveId& action);
Text titleOf(const Rulebook& rules, const PieceId& piece);
/// Names a move or figure in the turn that no module has. Empty if there is none.
Text unknownWordIn(const Rulebook& rules, const RecordedTurn& turn);

} // namespace tilewright::carcassonne
