#pragma once

#include "views/panels/page.h"

namespace tilewright::views {

using CarcassonnePage = GamePage<carcassonne::Scenario>;

} // namespace tilewright::views
