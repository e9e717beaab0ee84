#pragma once

#include "model/carcassonne/scenario.h"
#include "model/catan/scenario.h"
#include "model/common/text.h"

#include <tl/expected.hpp>

/// A second version of a scenario, to compare with the first. It has no examples, which were played under other rules.
namespace tilewright::playtest {

/// A Catan module that is switched off takes its pieces off the map: a volcano or a lake becomes desert.
catan::Scenario withModule(catan::Scenario scenario, catan::Module module, bool on);
carcassonne::Scenario withModule(carcassonne::Scenario scenario, carcassonne::Module module, bool on);

/// `change` is "MODULE=on", "MODULE=off", "MODULE.OPTION=VALUE" or, for Catan, "victory_points=N".
tl::expected<catan::Scenario, Text> changed(const catan::Scenario& scenario, std::string_view change);
tl::expected<carcassonne::Scenario, Text> changed(const carcassonne::Scenario& scenario, std::string_view change);

} // namespace tilewright::playtest
