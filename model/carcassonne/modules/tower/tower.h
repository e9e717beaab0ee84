#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::tower {

inline constexpr std::string_view moduleKey = "tower";

inline constexpr auto towers = switchOption(moduleKey, "towers", "Towers", true);
inline constexpr auto ransom = numberOption(moduleKey, "ransom", "Points for a ransom", 3, {0, 99});

RuleModule rules();

} // namespace tilewright::carcassonne::tower
