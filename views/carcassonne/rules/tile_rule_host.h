#pragma once

#include "views/panels/editor.h"
#include "views/panels/rules/rule_host.h"

namespace tilewright::views {

/// Carcassonne's side of the page of own rules.
std::unique_ptr<RuleHost> tileRuleHost(Editor& editor);

} // namespace tilewright::views
