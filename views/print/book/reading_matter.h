#pragma once

#include "views/print/parts.h"

namespace tilewright::print {

/// The pages of the rulebook with its player aid, or those of the set-up map. `caption` goes at the foot of each.
std::vector<Page> readingMatter(const AnyScenario& scenario, const files::Library& library, GameParts& game, Part part,
                                const Settings& settings, const QString& caption);

/// Every heading and caption that those pages can have, in their usual words.
std::vector<Text> captionsOf(const AnyScenario& scenario, const files::Library& library);

} // namespace tilewright::print
