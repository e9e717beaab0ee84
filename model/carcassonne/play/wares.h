#pragma once

#include "model/carcassonne/play/state.h"
#include "model/common/engine/price_list.h"

/// All that a scenario sells at a fixed price, whether or not a player can buy it now.
namespace tilewright::carcassonne {

using Ware = engine::Ware<Move, Look>;
using Wares = std::vector<Ware>;

void addSeller(Rulebook& book, std::function<void(const State&, Seat, Wares&)> seller);

/// The same wares in the same order throughout a game.
Wares waresFor(const State& state, Seat seat);

} // namespace tilewright::carcassonne
