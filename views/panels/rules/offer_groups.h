#pragma once

#include "views/panels/rules/rule_host.h"

class QMenu;

namespace tilewright::views {

/// Has `add` put each offer in the menu, or in a submenu for its group where the menu would be too long.
void addInGroups(QMenu& menu, const RuleHost& host, const std::vector<rules::Offer>& offers,
                 const std::function<void(QMenu&, const rules::Offer&)>& add);

} // namespace tilewright::views
