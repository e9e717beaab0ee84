#pragma once

#include "model/catan/library.h"
#include "model/catan/scenario.h"
#include "model/common/budget.h"
#include "model/common/problem.h"

namespace tilewright::catan {

/// Every check that is quick enough to follow each edit.
std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library& library);

/// The part of that which judges the map of one game: not set-ups, fog, examples or wording.
std::vector<Problem<Scenario>> checkMap(const Scenario& scenario, const Library& library);

/// The part of `check` that judges where single things stand, without the searches over the whole map.
/// A tool runs it on its preview to find out why a spot is illegal.
std::vector<Problem<Scenario>> checkPlacement(const Scenario& scenario);

/// The checks that search or simulate. They add to `check` and repeat none of it.
std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library& library, Budget& budget);

} // namespace tilewright::catan
