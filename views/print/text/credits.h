#pragma once

#include "model/files/library.h"

namespace tilewright::print {

/// The author and the licence of each set that comes from another designer's file.
Text creditsOfSets(const AnyScenario& scenario, const files::Library& library);

/// Which of a kit's words and pictures are the designer's, which are other designers', and that the rest is ours.
Text sourcesOf(const AnyScenario& scenario, const files::Library& library);

} // namespace tilewright::print
