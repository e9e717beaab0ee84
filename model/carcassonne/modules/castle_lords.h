#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::lords {

inline constexpr auto friendly = switchOption("friendly", "Friendly game: a Lord scores 50 at most", false);
inline constexpr auto lordCastles = switchOption("lord_castles", "Lords' castles", true);

inline constexpr int friendlyLimit = 50;

/// Whether it is a follower at the entrance of a lord's castle.
bool isLord(const State& state, const Figure& figure);

RuleModule rules();

} // namespace tilewright::carcassonne::lords
