#pragma once

#include "model/catan/checks/findings.h"

namespace tilewright::catan {

using MapCheck = std::function<std::vector<Problem<Scenario>>(const Scenario&)>;

/// Judges which players the set-ups are for.
void checkSetUpPlayers(const Scenario& scenario, Findings& findings);

/// Runs a check of a plain scenario on the main map and on each set-up. A problem that they share is reported once,
/// and one of a set-up names its players and is fixed in that set-up.
void checkEachSetUp(const Scenario& scenario, const MapCheck& check, Findings& findings);

} // namespace tilewright::catan
