#pragma once

#include "views/panels/palette.h"

namespace tilewright::views {

class ToolBox;

/// The map's palette: the drawing tools, and then each terrain and piece under the module that it belongs to.
std::vector<Palette::Group> groupsOf(const ToolBox& tools);

} // namespace tilewright::views
