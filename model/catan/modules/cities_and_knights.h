#pragma once

#include "model/catan/modules/base.h"

namespace tilewright::catan::cities_and_knights {

inline constexpr std::string_view moduleKey = "cities-and-knights";

inline constexpr auto knights = numberOption(moduleKey, "knights", "Knights a player", 6, stockRange);
inline constexpr auto walls = numberOption(moduleKey, "walls", "Walls a player", 3, stockRange);
inline constexpr auto commodities = numberOption(moduleKey, "commodities", "Cards of each commodity", 12, stockRange);
inline constexpr auto defenderCards =
    numberOption(moduleKey, "defender_cards", "Defender of Catan cards", 6, stockRange);

RuleModule rules();

} // namespace tilewright::catan::cities_and_knights
