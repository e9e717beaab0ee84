#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::inns {

inline constexpr std::string_view moduleKey = "inns-and-cathedrals";

inline constexpr auto bigFollower = switchOption(moduleKey, "big_follower", "Big follower", true);
inline constexpr auto inns = switchOption(moduleKey, "inns", "Inns", true);
inline constexpr auto cathedrals = switchOption(moduleKey, "cathedrals", "Cathedrals", true);

RuleModule rules();

} // namespace tilewright::carcassonne::inns
