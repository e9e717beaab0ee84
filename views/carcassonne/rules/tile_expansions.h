#pragma once

#include "model/document/document.h"
#include "views/panels/rules/expansion.h"

namespace tilewright::views {

/// Carcassonne's modules, each of which brings its tiles when it is ticked, and then its bundled packs.
std::vector<Expansion> tileExpansions(Document& document);

} // namespace tilewright::views
