#pragma once

#include "model/files/languages.h"

class QMenu;
class QWidget;

namespace tilewright::app {

/// The one that the user has chosen, or else the system's.
LanguageId savedLanguage();

QMenu* makeLanguageMenu(QWidget* owner);

} // namespace tilewright::app
