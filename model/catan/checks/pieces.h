#pragma once

#include "model/catan/checks/findings.h"

namespace tilewright::catan {

/// Judges the starting position: whose each piece is, where it stands, and whether the stock holds it.
void checkPieces(const Layout& layout, Findings& findings);

/// Warns of roads and ships that lead to none of their owner's buildings.
void checkRoutes(const Layout& layout, Findings& findings);

} // namespace tilewright::catan
