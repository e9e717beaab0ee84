#pragma once

namespace tilewright::views {

class CatanEditor;
class MapPage;

/// Adds the overlays, Balance and Generate.
void addDesignActions(MapPage& page);

/// Adds those, the Boxes panel, and the properties of regions, own terrains and set-ups.
void addDesignTools(CatanEditor& editor);

} // namespace tilewright::views
