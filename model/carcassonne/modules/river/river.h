#pragma once

#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/preparation.h"

namespace tilewright::carcassonne::river {

inline constexpr std::string_view moduleKey = "river-2";

// Both are options of The River II.
inline constexpr auto pigHerd = switchOption(moduleKey, "pig_herd", "Pig herd", true);
inline constexpr auto riverFirst = switchOption(moduleKey, "river_first", "The river is laid first", true);

inline constexpr Stack springStack{{"spring", "the spring"}, -4};
inline constexpr Stack forkStack{{"fork", "the river's fork"}, -3};
inline constexpr Stack riverStack{{"river", "the river tiles"}, -2};
inline constexpr Stack endStack{{"river-end", "the river's end"}, -1};

/// Whether either module makes the river tiles a stack of their own.
bool isLaidFirst(const Scenario& scenario);

void checkEnds(const Subject& subject, Problems<Scenario>& problems);
RuleText explain(const InPlay& game);
RuleText explainSecond(const InPlay& game);
void explainStacks(const Preparation& preparation, Stacking& stacking);

RuleModule secondRules();

RuleModule rules();

} // namespace tilewright::carcassonne::river
