#pragma once

#include "model/files/findings.h"

#include <stop_token>

namespace tilewright {

bool hasFix(const files::Finding& finding);
bool isSameProblem(const files::Finding& a, const files::Finding& b);

/// Mends those of the findings that have a fix. One fix may mend another problem too, or change what suits it, so each
/// is looked for again before its turn.
void applyFixes(files::ScenarioFile& file, const files::Library& library, const std::vector<files::Finding>& findings,
                const std::stop_token& stop);

} // namespace tilewright
