#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::traders {

inline constexpr std::string_view moduleKey = "traders-and-builders";

inline constexpr auto builder = switchOption(moduleKey, "builder", "Builder", true);
inline constexpr auto pig = switchOption(moduleKey, "pig", "Pig", true);
inline constexpr auto goods = switchOption(moduleKey, "goods", "Trade goods", true);

RuleModule rules();

} // namespace tilewright::carcassonne::traders
