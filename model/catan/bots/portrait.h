#pragma once

#include "model/catan/bots/network.h"
#include "model/catan/play/state.h"

namespace tilewright::catan::play {

/// It speaks of points to go, rolls to wait and pips, so that it means the same on any map and under any prices.
/// The network must be trained anew whenever this changes.
Portrait portraitOf(const State& state, Seat seat);

} // namespace tilewright::catan::play
