#pragma once

#include "model/carcassonne/checks/subject.h"

namespace tilewright::carcassonne {

/// That there is something to start from, and that the layout obeys the rules of placing.
void checkLayout(const Subject& subject, Problems<Scenario>& problems);

} // namespace tilewright::carcassonne
