#pragma once

#include "model/carcassonne/play/game.h"
#include "model/common/engine/referee.h"

/// A referee's steps as moves, which no step lists and every game accepts until it is over.
namespace tilewright::carcassonne {

using Referee = engine::Referee<RefereeTables>;
using RefereeStep = Referee::Step;

inline Referee refereeOf(const Game& game) {
    return {game.rules().referee, game.state()};
}

/// For a step without a fault, in the position before it.
Move moveOf(const State& state, const RefereeStep& step);
/// Nothing unless the move is a referee's step that makes sense in this position.
std::optional<RefereeStep> refereeStepOf(const State& state, const Move& move);

TablePlace placeOf(const State& state, Node node);
TablePlace placeOf(const State& state, const PlacedFigure& figure);
/// The part of a tile that something on the place lies on, if any.
Node nodeAt(const State& state, const TablePlace& place);
Anchor anchorOf(const State& state, const TablePlace& place);

/// "remove the dragon from the tile at 2,0", or with `isTold` "removes …".
Text clauseOf(const State& state, const RefereeStep& step, bool isTold = false);

RecordedChoice choiceOf(const State& state, const RefereeStep& step);
/// For a choice that has a ruling.
tl::expected<Move, Text> refereeMoveFor(const Game& game, const RecordedChoice& choice);

/// These two are for a module's `places`.
RefereeTables::Places everyTile(const State& state, Seat seat);
RefereeTables::Places partsWhere(const State& state, const std::function<bool(Node)>& test);

/// A piece with its key, name and look, and the supply of any that players have. The caller adds the rest.
RefereeTables::Piece refereesPiece(const Rulebook& book, PieceKind piece);

/// Lets the referee take the piece from a player's supply into the box, and give what the box holds.
void enterSupply(Rulebook& book, PieceKind piece);

} // namespace tilewright::carcassonne
