#pragma once

class QMenuBar;

namespace tilewright::app {

/// Lists every command in the menus, narrows the list as the user types, and runs the one chosen.
void findCommand(QMenuBar& menus);

} // namespace tilewright::app
