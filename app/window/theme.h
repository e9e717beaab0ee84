#pragma once

class QMenu;
class QWidget;

namespace tilewright::app {

void applySavedTheme();

/// Offers the desktop's colours, light and dark, and remembers the choice.
QMenu* makeThemeMenu(QWidget* owner);

} // namespace tilewright::app
