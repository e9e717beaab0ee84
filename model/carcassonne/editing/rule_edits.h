#pragma once

#include "model/carcassonne/modules/own/own.h"

/// Making others' rules one's own.
namespace tilewright::carcassonne {

/// Appends a rule of any design, with those of the things and `symbols` that it names and the scenario lacks.
void adoptRule(Scenario& scenario, const Library& library, const own::Design& from, const rules::PlayedRule& rule,
               std::span<const Symbol> symbols);

/// Puts a pack's things, rules, symbols and tiles in the place of its name. The game stays the same.
void adoptPack(Scenario& scenario, const Library& library, const TileSet& pack);

/// Whether an example has a choice for the rule with this id.
bool namesRule(const Scenario& scenario, const std::string& id);

} // namespace tilewright::carcassonne
