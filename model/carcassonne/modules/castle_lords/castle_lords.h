#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::lords {

inline constexpr std::string_view moduleKey = "castle-lords";

inline constexpr auto friendly = switchOption(moduleKey, "friendly", "Friendly game: a Lord scores 50 at most", false);
inline constexpr auto lordCastles = switchOption(moduleKey, "lord_castles", "Lords' castles", true);

inline constexpr int friendlyLimit = 50;

RuleText explain(const InPlay& game);

RuleModule rules();

} // namespace tilewright::carcassonne::lords
