#pragma once

#include "views/print/kit.h"

#include <vector>

namespace tilewright::print {

/// Where the kit may not be what the user expects of its settings, as clauses. An excerpt has only the pieces that
/// another version lacks.
std::vector<Text> adviceOn(const AnyScenario& scenario, const files::Library& library, const Kit& kit, bool isExcerpt);

} // namespace tilewright::print
