#pragma once

#include "model/common/limits.h"

#include <algorithm>

namespace tilewright::rules {

/// Every result is held to this, so no sum or product of two can overflow.
constexpr int withinLimits(long long value) {
    return static_cast<int>(
        std::clamp<long long>(value, tilewright::limits::number.lowest, tilewright::limits::number.highest));
}

/// A division that rounds one way for negative numbers too. Dividing by 0 gives 0.
constexpr long long divided(long long value, long long by, bool roundsUp) {
    if (by == 0 || value % by == 0) {
        return by == 0 ? 0 : value / by;
    }
    return value / by + ((value < 0) == (by < 0) ? 0 : -1) + (roundsUp ? 1 : 0);
}

} // namespace tilewright::rules
