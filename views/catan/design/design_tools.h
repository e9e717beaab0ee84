#pragma once

namespace tilewright::views {

class CatanEditor;

/// Adds the overlays, Balance, Generate and the Boxes panel.
void addDesignTools(CatanEditor& editor);

} // namespace tilewright::views
