#pragma once

#include "app/window/workspace.h"

class QMenu;

namespace tilewright::app {

/// Adds the actions that pass a scenario on, or hold it against another version. `shown` gives the tab in front.
void addSharingActions(QMenu& menu, const std::function<Workspace&()>& shown);

} // namespace tilewright::app
