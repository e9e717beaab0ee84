#pragma once

#include "model/carcassonne/checks/subject.h"

namespace tilewright::carcassonne {

Check checkExamples;

} // namespace tilewright::carcassonne
