#pragma once

#include "model/catan/play/state.h"

/// The search for a player's longest trail: a chain of roads and ships that uses no piece twice.
namespace tilewright::catan::play {

int longestTrail(const Position& position, Scratch& scratch, Seat seat);

/// The same with a piece on `edge`, which need not have been laid yet, given the length without it.
int longestTrailWith(const Position& position, Scratch& scratch, Seat seat, EdgeId edge, Route route, int before);

} // namespace tilewright::catan::play
