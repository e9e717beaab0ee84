#pragma once

#include "views/print/parts.h"

namespace tilewright::print {

/// The pages of the rulebook or of the set-up map. `sources` says whose words and pictures the kit holds.
std::vector<Page> readingMatter(GameParts& game, Part part, const Settings& settings, const QString& caption,
                                const Text& sources);

} // namespace tilewright::print
