#pragma once

#include "model/catan/scenario.h"
#include "model/common/text.h"

namespace tilewright::catan {

/// How the numbers that can pay somebody depart from the usual spread, wherever they lie. Empty for a sound set.
std::vector<Text> whatIsLopsided(const Scenario& scenario);

} // namespace tilewright::catan
