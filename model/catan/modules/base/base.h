#pragma once

#include "model/catan/modules/modules.h"

namespace tilewright::catan::base {

inline constexpr std::string_view moduleKey = "base";

inline constexpr int startingBuildings = 2;
/// How much a wall adds to the hand limit.
inline constexpr int cardsForWall = 2;
/// How many ways two dice can fall, and so how many cards a set has that replaces them.
inline constexpr int throws = 36;

enum class Sevens : std::uint8_t { Normal, NotAtFirst, Never };

constexpr auto wordsFor(Sevens) {
    return std::to_array<Word>(
        {{"normal", "count"}, {"reroll-early", "are rerolled for two turns"}, {"reroll", "are always rerolled"}});
}

inline constexpr auto roads = numberOption(moduleKey, "roads", "Roads a player", 15, stockRange);
inline constexpr auto settlements = numberOption(moduleKey, "settlements", "Settlements a player", 5, stockRange);
inline constexpr auto cities = numberOption(moduleKey, "cities", "Cities a player", 4, stockRange);
inline constexpr auto bridges = numberOption(moduleKey, "bridges", "Bridges a player", 0, stockRange);
inline constexpr auto walls =
    numberOption(moduleKey, "walls", "Walls a player, without Cities & Knights", 0, stockRange);
inline constexpr auto bank = numberOption(moduleKey, "bank", "Cards of each resource", 19, stockRange);
inline constexpr auto knightCards = numberOption(moduleKey, "knight_cards", "Knight cards", 14, stockRange);
inline constexpr auto roadCards = numberOption(moduleKey, "road_building_cards", "Road Building cards", 2, stockRange);
inline constexpr auto plentyCards = numberOption(moduleKey, "plenty_cards", "Year of Plenty cards", 2, stockRange);
inline constexpr auto monopolyCards = numberOption(moduleKey, "monopoly_cards", "Monopoly cards", 2, stockRange);
inline constexpr auto chapelCards = numberOption(moduleKey, "chapel_cards", "Chapel cards", 1, stockRange);
inline constexpr auto universityCards = numberOption(moduleKey, "university_cards", "University cards", 1, stockRange);
inline constexpr auto hallCards = numberOption(moduleKey, "great_hall_cards", "Great Hall cards", 1, stockRange);
inline constexpr auto libraryCards = numberOption(moduleKey, "library_cards", "Library cards", 1, stockRange);
inline constexpr auto marketCards = numberOption(moduleKey, "market_cards", "Market cards", 1, stockRange);
inline constexpr auto handLimit = numberOption(moduleKey, "hand_limit", "Hand limit on a 7", 7, smallRange);
inline constexpr auto sevens = choiceOption(moduleKey, "sevens", "Sevens", Sevens::Normal);
inline constexpr auto playersTrade = switchOption(moduleKey, "players_trade", "Players trade with each other", true);
inline constexpr auto strictTrade = switchOption(moduleKey, "strict_trade", "No trading after building", false);
inline constexpr auto winAtTurnEnd =
    switchOption(moduleKey, "win_at_turn_end", "Victory waits for the end of the turn", false);
inline constexpr auto shuffleTerrain =
    switchOption(moduleKey, "shuffle_terrain", "Unlocked hexes are shuffled each game", false);
inline constexpr auto diceDeck = switchOption(moduleKey, "dice_deck", "Cards replace the dice", false);
inline constexpr auto diceDecks = numberOption(moduleKey, "dice_decks", "Sets of 36 dice cards", 2, stockRange);
inline constexpr auto diceCardsRemoved =
    numberOption(moduleKey, "dice_cards_removed", "Dice cards left out", 5, stockRange);

inline int pointCards(const Options& chosen) {
    return chosen[chapelCards] + chosen[universityCards] + chosen[hallCards] + chosen[libraryCards] +
           chosen[marketCards];
}

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void checkResources(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);

} // namespace tilewright::catan::base
