#pragma once

#include "model/document/document.h"
#include "model/document/property.h"

namespace tilewright {

/// What the scenario says of itself, whom it is for, and its waivers.
std::vector<Property> scenarioProperties(Document& document);

} // namespace tilewright
