#pragma once

#include "model/catan/modules/base/base.h"

namespace tilewright::catan::cities_and_knights {

inline constexpr std::string_view moduleKey = "cities-and-knights";

/// Science, trade and politics, each with a commodity, a metropolis and a pile of progress cards.
inline constexpr int trackCount = 3;
inline constexpr int usualTitleLevel = 4;
inline constexpr int towerPoints = 2;
/// The strength of the strongest knight.
inline constexpr int mightiest = 3;

inline constexpr auto knights = numberOption(moduleKey, "knights", "Knights a player", 6, stockRange);
inline constexpr auto walls = numberOption(moduleKey, "walls", "Walls a player", 3, stockRange);
inline constexpr auto commodities = numberOption(moduleKey, "commodities", "Cards of each commodity", 12, stockRange);
inline constexpr auto defenderCards =
    numberOption(moduleKey, "defender_cards", "Defender of Catan cards", 6, stockRange);

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);
void addProgressCards(Contents& contents);
/// Which progress cards do something else than the ones in the box say.
Text changedCardsText(const Scenario& scenario);
void install(play::Rulebook& book);

} // namespace tilewright::catan::cities_and_knights
