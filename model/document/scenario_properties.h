#pragma once

#include "model/document/document.h"
#include "model/document/property.h"

namespace tilewright {

/// The groups that describe the scenario as a whole: what it says of itself, its modules, rules and waivers.
std::vector<Property> scenarioProperties(Document& document);

} // namespace tilewright
