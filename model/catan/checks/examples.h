#pragma once

#include "model/catan/checks/findings.h"

namespace tilewright::catan {

/// Replays each recorded game, and reports the first move of each that the rules refuse.
void checkExamples(const Scenario& scenario, Findings& findings);

} // namespace tilewright::catan
