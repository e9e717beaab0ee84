#pragma once

#include "model/catan/play/state.h"

namespace tilewright::catan::play {

/// Whether the seat has the piece and the place for anything that scores, given all the cards that it takes.
bool canBuildForPoint(const State& state, Seat seat);

} // namespace tilewright::catan::play
