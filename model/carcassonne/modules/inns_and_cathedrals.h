#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::inns {

inline constexpr auto bigFollower = switchOption("big_follower", "Big follower", true);
inline constexpr auto inns = switchOption("inns", "Inns", true);
inline constexpr auto cathedrals = switchOption("cathedrals", "Cathedrals", true);

RuleModule rules();

} // namespace tilewright::carcassonne::inns
