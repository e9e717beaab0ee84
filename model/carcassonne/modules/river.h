#pragma once

#include "model/carcassonne/modules/modules.h"

namespace tilewright::carcassonne::river {

// Both are options of The River II.
inline constexpr auto pigHerd = switchOption("pig_herd", "Pig herd", true);
inline constexpr auto riverFirst = switchOption("river_first", "The river is laid first", true);

/// Whether either module makes the river tiles a stack of their own.
bool isLaidFirst(const Scenario& scenario);

RuleModule secondRules();

RuleModule rules();

} // namespace tilewright::carcassonne::river
