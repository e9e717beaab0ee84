#pragma once

#include "model/document/property.h"
#include "views/catan/canvas/map_selection.h"

namespace tilewright::views {

/// The property panel's groups for the selected hexes and for what stands on and around them.
std::vector<Property> hexProperties(Document& document, MapSelection& selection);

} // namespace tilewright::views
