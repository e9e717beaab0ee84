#pragma once

#include "model/carcassonne/preparation.h"
#include "model/common/rewording.h"
#include "model/common/rule_text.h"

namespace tilewright::carcassonne {

/// The rows are things that score: the name, and its worth when finished and at the end of the game.
RuleText ruleTextOf(const Scenario& scenario, Module module, const Preparation& preparation);

/// The first steps of setting up: which tiles are used, and how they are stacked and laid out.
std::vector<Text> stackingSteps(const Preparation& preparation);

RuleSection stackingSection(const Preparation& preparation);

/// The stacking, and then every module that is on.
std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario, const Preparation& preparation);

/// What a mark of the designer's own does, in their words and in figures.
Text effectOf(const Symbol& symbol);

RuleText baseText(const Scenario& scenario);
RuleText lordsText(const Scenario& scenario);
/// Says nothing of the kinds of tile that are not in play.
RuleText kingText(const Scenario& scenario, const Preparation& preparation);
RuleText innsText(const Scenario& scenario);
RuleText tradersText(const Scenario& scenario);
RuleText riverText(const Scenario& scenario);
RuleText secondRiverText(const Scenario& scenario);
RuleText princessText(const Scenario& scenario);
RuleText towerText(const Scenario& scenario);
RuleText abbeyText(const Scenario& scenario);
RuleText bridgesText(const Scenario& scenario);
RuleText siegeText(const Scenario& scenario);

} // namespace tilewright::carcassonne
