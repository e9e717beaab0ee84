#pragma once

#include "model/catan/play/open_state.h"

namespace tilewright::catan::play {

/// None under fog.
inline int pipsOf(const OpenState& position, HexId hex) {
    return position.grounds[hex].hidden ? 0 : Number{position.grounds[hex].number}.pips();
}

/// What a player's buildings yield in 36 rolls, wherever the robber is.
struct Income {
    Goods pips;
    /// Those that buy any card, at two for one.
    int free = 0;
};

Income incomeOf(const OpenState& position, Seat seat);

} // namespace tilewright::catan::play
