#pragma once

#include "model/catan/modules/base.h"

namespace tilewright::catan::cities_and_knights {

inline constexpr auto knights = numberOption("knights", "Knights a player", 6, stockRange);
inline constexpr auto walls = numberOption("walls", "Walls a player", 3, stockRange);
inline constexpr auto commodities = numberOption("commodities", "Cards of each commodity", 12, stockRange);
inline constexpr auto defenderCards = numberOption("defender_cards", "Defender of Catan cards", 6, stockRange);

RuleModule rules();

} // namespace tilewright::catan::cities_and_knights
