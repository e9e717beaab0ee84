#pragma once

#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

const ModuleFacts& factsOf(Module module);

/// Switches a module on, together with those that it needs.
void switchOn(Scenario& scenario, Module module);

} // namespace tilewright::carcassonne
