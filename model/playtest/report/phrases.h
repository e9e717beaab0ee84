#pragma once

#include "model/common/text.h"
#include "model/playtest/statistics.h"

namespace tilewright::playtest {

/// "12.3", or "12.3 %" for a share.
Text figureOf(double value, Unit unit);

/// "12.3 (11.9 to 12.7)", with no more digits than the interval's width bears out.
Text phraseOf(const Estimate& estimate, Unit unit);

} // namespace tilewright::playtest
