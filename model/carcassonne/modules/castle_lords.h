#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::lords {

inline constexpr auto friendly = switchOption("friendly", "Friendly game: a Lord scores 50 at most", false);
inline constexpr auto lordCastles = switchOption("lord_castles", "Lords' castles", true);

inline constexpr int friendlyLimit = 50;

RuleModule rules();

} // namespace tilewright::carcassonne::lords
