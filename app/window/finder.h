#pragma once

#include "views/panels/findable.h"

#include <vector>

class QMenuBar;
class QWidget;

namespace tilewright::views {
class Editor;
}

namespace tilewright::app {

/// Every command in the menus, those of pages that are out of sight too. `editor` is null on the start page.
std::vector<views::Findable> commandsIn(QMenuBar& menus, views::Editor* editor);

/// Lists them, narrows the list as the user types, and goes to the one that is chosen.
void runFinder(QWidget* parent, const std::vector<views::Findable>& all);

} // namespace tilewright::app
