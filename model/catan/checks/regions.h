#pragma once

#include "model/catan/checks/findings.h"

namespace tilewright::catan {

/// Judges each region, and compares each pool with its places.
void checkRegions(const Scenario& scenario, Findings& findings);

/// That each fog has a pool to draw from, and hides nothing that has to be seen from the start.
void checkFog(const Scenario& scenario, Findings& findings);

void checkOwnTerrains(const Scenario& scenario, Findings& findings);

} // namespace tilewright::catan
