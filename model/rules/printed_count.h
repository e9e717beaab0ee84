#pragma once

#include "model/rules/own_rules.h"

#include <algorithm>

/// How many a kit has of what never runs out.
namespace tilewright::rules {

inline constexpr int plentyOfTokens = 24;

inline int chipsFor(const Thing& counter, int players) {
    constexpr int plenty = 10;
    return counter.count.value_or(std::min(counter.cap.value_or(plenty), plenty) *
                                  (counter.keeper == Keeper::Player ? players : 1));
}

} // namespace tilewright::rules
