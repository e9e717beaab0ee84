#pragma once

#include "model/document/document.h"
#include "views/panels/rules/expansion.h"

namespace tilewright::views {

/// Catan's modules, and then its bundled packs.
std::vector<Expansion> hexExpansions(Document& document);

} // namespace tilewright::views
