#pragma once

#include "model/carcassonne/play/state.h"

/// Why a move is not legal, as a clause for a player. Ask only about one that is not.
namespace tilewright::carcassonne {

Text whyNoDraw(const State& state, TileKind tile);
/// For the tile in hand.
Text whyNoPlacement(const State& state, Cell at, Rotation rotation);
Text whyNotSetAside(const State& state);
Text whyNoAbbey(const State& state, Cell at);
Text whyNoFigure(const State& state, const FollowerChoice& follower);
Text whyNoChoice(const RecordedChoice& choice);

} // namespace tilewright::carcassonne
