#pragma once

#include "model/carcassonne/play/state.h"

/// How a game looks, for the play table and for printed examples.
namespace tilewright::carcassonne {

/// Its pieces are in the order of drawing.
Scene sceneOf(const State& state);

Anchor anchorOf(const State& state, const PlacedFigure& figure);
/// A farmer lies down, and modules have their own ways. The node may be none.
const Look& lookOf(const State& state, PieceKind piece, Node node);
/// For a move whose target is a tile or a place.
MoveLook lookOf(const State& state, const Move& move);

} // namespace tilewright::carcassonne
