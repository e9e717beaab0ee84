#pragma once

#include "model/catan/play/state.h"

/// The search for a player's longest trail: a chain of roads and ships that uses no piece twice.
namespace tilewright::catan::play {

int longestTrail(const State& state, Seat seat);

/// The same, given the length from before the piece on `edge` was laid.
int longestTrailWith(const State& state, Seat seat, EdgeId edge, int before);

} // namespace tilewright::catan::play
