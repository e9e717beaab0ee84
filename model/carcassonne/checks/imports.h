#pragma once

#include "model/carcassonne/checks/subject.h"

/// Checks of what a scenario takes from other files and programs.
namespace tilewright::carcassonne {

Check checkPictures;
Check checkForeignMarks;

} // namespace tilewright::carcassonne
