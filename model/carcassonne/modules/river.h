#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::river {

inline constexpr std::string_view moduleKey = "river-2";

// Both are options of The River II.
inline constexpr auto pigHerd = switchOption(moduleKey, "pig_herd", "Pig herd", true);
inline constexpr auto riverFirst = switchOption(moduleKey, "river_first", "The river is laid first", true);

/// Whether either module makes the river tiles a stack of their own.
bool isLaidFirst(const Scenario& scenario);

RuleModule secondRules();

RuleModule rules();

} // namespace tilewright::carcassonne::river
