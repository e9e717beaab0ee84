#pragma once

#include "model/catan/play/state.h"

/// Hexes that lie hidden until a route reaches them. They are dealt before the game, which gives the same odds
/// as drawing each when it is found.
namespace tilewright::catan::play {

inline bool touchesFog(const OpenState& position, CornerId corner) {
    return position.fog > 0 && std::ranges::any_of(position.rules->corners[corner].hexes,
                                                   [&](HexId hex) { return position.grounds[hex].hidden; });
}

bool isInFog(const OpenState& position, Spot spot);

/// Brings the hexes at both ends of an edge into view, and rewards their finder.
void explore(State& state, Seat seat, EdgeId edge);

/// Strikes out the moves that lead into the fog, so that the list gives nothing away.
void keepOutOfFog(const OpenState& position, Moves& moves);

} // namespace tilewright::catan::play
