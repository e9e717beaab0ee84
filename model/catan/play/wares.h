#pragma once

#include "model/catan/play/state.h"
#include "model/common/engine/price_list.h"

#include <variant>

/// All that a scenario sells, whether or not a player can buy it now.
namespace tilewright::catan::play {

using WarePicture = std::variant<Look, Good>;
using Charge = engine::Charge<WarePicture>;
using Ware = engine::Ware<Move, WarePicture>;
using Wares = std::vector<Ware>;

/// For the moves that charge for themselves. One whose rule has a `price` is listed without this.
void addSeller(Rulebook& book, std::function<void(const State&, Seat, Wares&)> seller);

std::vector<Charge> chargesOf(const State& state, Seat seat, const Price& price);

/// For `Ware::isBoughtBy`: any move of the action, or only those that name a good.
std::function<bool(const Move&)> movesOf(Action action, std::optional<Good> good = {});

/// The same wares in the same order throughout a game.
Wares waresFor(const State& state, Seat seat);

} // namespace tilewright::catan::play
