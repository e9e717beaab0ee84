#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

/// The property panel's group for the designer's own tokens and cards, in either game.
Property componentProperties(Editor& editor);

} // namespace tilewright::views
