#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/scenario.h"
#include "model/common/budget.h"
#include "model/common/problem.h"

namespace tilewright::carcassonne {

/// Every check that is quick enough to follow each edit.
std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library& library);

/// The checks that search or simulate. They add to `check` and repeat none of it.
std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library& library, Budget& budget);

} // namespace tilewright::carcassonne
