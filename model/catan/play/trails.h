#pragma once

#include "model/catan/play/open_state.h"

/// The search for a player's longest trail: a chain of a route's pieces that uses none twice.
namespace tilewright::catan::play {

int longestTrail(const OpenState& position, Seat seat);

/// What it is with one more piece, which `Player::longestRoute` does not count yet. The piece need not lie there.
int longestTrailWith(const OpenState& position, Seat seat, EdgeId edge, Way way);

} // namespace tilewright::catan::play
