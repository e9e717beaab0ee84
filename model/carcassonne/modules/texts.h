#pragma once

#include "model/carcassonne/modules/in_play.h"
#include "model/common/rewording.h"
#include "model/common/rule_text.h"
#include "model/rules/variants.h"

namespace tilewright::carcassonne {

/// The rows are things that score: the name, and its worth when finished and at the end of the game.
RuleText ruleTextOf(const Scenario& scenario, Module module, const Preparation& preparation);

/// The first steps of setting up: which tiles are used, and how they are stacked and laid out.
RuleSection stackingSection(const Preparation& preparation);

/// The stacking, and then every module that is on.
std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario, const Preparation& preparation);

rules::Dials dialsOf(const Scenario& scenario, const Library& library);

/// What a mark of the designer's own does, in their words and in figures.
Text effectOf(const Symbol& symbol);

/// What a sign on the tiles does in this game. Empty if it does nothing.
Text effectOf(const InPlay& game, const Symbol& symbol);
Text effectOf(const InPlay& game, Mark mark);

/// What the modules make of a tile, apart from its marks.
std::vector<RuleText::Passage> traitsOf(const InPlay& game, const Tile& tile);

} // namespace tilewright::carcassonne
