#pragma once

#include "views/panels/editor.h"

namespace tilewright::views {

class MapPage;

/// The job of drawing on this page, with its Properties panel. It adds Generate, Balance and the overlays to the page.
Job mapJob(MapPage& page);

} // namespace tilewright::views
