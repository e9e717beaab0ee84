#pragma once

#include "model/catan/play/state.h"

/// The search for a player's longest trail: a chain of roads and ships that uses no piece twice.
namespace tilewright::catan::play {

int longestTrail(const OpenState& position, Scratch& scratch, Seat seat);

/// What it would be with one more piece, on an empty edge.
int longestTrailWith(const OpenState& position, Scratch& scratch, Seat seat, EdgeId edge, Route route);

} // namespace tilewright::catan::play
