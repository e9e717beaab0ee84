#pragma once

#include "model/catan/modules/modules.h"
#include "model/catan/scenario.h"
#include "model/common/rewording.h"
#include "model/common/rule_text.h"
#include "model/rules/variants.h"

namespace tilewright::catan {

/// The rows are things to buy: the name, the cost and what it gives.
RuleText ruleTextOf(const Scenario& scenario, Module module);

/// The last steps of setting up, which follow those of every module.
RuleSection openingSection(const Scenario& scenario);

/// Every module that is on, and then the opening.
std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario);

rules::Dials dialsOf(const Scenario& scenario);

std::vector<Text> openingSteps(const Scenario& scenario);

/// "12 points", or where set-ups differ "12 points (13 with 3 players)".
Text targetText(const Scenario& scenario);

/// What the base game's text says of the designer's regions and own terrains.
void prepareRegions(RuleText& text, const Scenario& scenario);
Text startingRegionsText(const Scenario& scenario);
void explainMap(RuleText& text, const Scenario& scenario);
/// All of the regions' rules together, for a set-up that has its own.
Text regionsText(const Scenario& scenario);

/// What a player does after a 7, or for a Knight.
Text robberyText(const Scenario& scenario);

/// Where the robber starts.
Text robberStartText(const Scenario& scenario);
/// How dealt number tokens are kept apart.
Text partingText(const Scenario& scenario);

/// What a card does in this scenario.
Text cardText(const Scenario& scenario, const CardFacts& card);
} // namespace tilewright::catan
