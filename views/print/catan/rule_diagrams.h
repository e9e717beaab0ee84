#pragma once

#include "views/print/catan/close_up.h"

#include <vector>

namespace tilewright::print {

struct RuleDiagram {
    Text title;
    CloseUp view;
};

/// Lava, a district, a raid and a battle: those that can happen under the scenario's rules, as the engine plays them.
std::vector<RuleDiagram> ruleDiagramsOf(const catan::Scenario& scenario);

} // namespace tilewright::print
