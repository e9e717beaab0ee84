#pragma once

#include "views/panels/rules/rule_host.h"

namespace tilewright::views {

class MapPage;

/// Catan's side of the page of own rules.
std::unique_ptr<RuleHost> hexRuleHost(MapPage& map);

} // namespace tilewright::views
