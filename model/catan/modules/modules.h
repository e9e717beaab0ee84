#pragma once

#include "model/catan/scenario.h"

namespace tilewright::catan {

const ModuleFacts& factsOf(Module module);

/// Switches a module on, together with those that it needs.
void switchOn(Scenario& scenario, Module module);

} // namespace tilewright::catan
