#pragma once

#include "model/document/property.h"
#include "views/panels/editor.h"

namespace tilewright::views {

/// The rows for the designer's own tokens and cards, in either game.
std::vector<Property> componentProperties(Editor& editor);

} // namespace tilewright::views
