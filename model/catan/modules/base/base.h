#pragma once

#include "model/catan/modules/modules.h"

namespace tilewright::catan::base {

inline constexpr std::string_view moduleKey = "base";

/// How much a wall adds to the hand limit.
inline constexpr int cardsForWall = 2;
/// How many ways two dice can fall, and so how many cards a set has that replaces them.
inline constexpr int throws = 36;

enum class Sevens : std::uint8_t { Normal, NotAtFirst, Never };

constexpr auto wordsFor(Sevens) {
    return std::to_array<Word>(
        {{"normal", "count"}, {"reroll-early", "are rerolled for two turns"}, {"reroll", "are always rerolled"}});
}

enum class SecondBuilding : std::uint8_t { Usual, Settlement, City };

constexpr auto wordsFor(SecondBuilding) {
    return std::to_array<Word>({{"usual", "as the modules say"}, {"settlement", "a settlement"}, {"city", "a city"}});
}

enum class StartingCards : std::uint8_t { Last, All, None };

constexpr auto wordsFor(StartingCards) {
    return std::to_array<Word>({{"last", "for the last building"}, {"all", "for every building"}, {"none", "none"}});
}

inline constexpr int mostStartingBuildings = 5;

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

inline constexpr auto startingBuildings =
    numberOption(moduleKey, "starting_buildings", "Starting buildings", 2, {1, mostStartingBuildings});
inline constexpr auto secondBuilding =
    choiceOption(moduleKey, "second_building", "Second starting building", SecondBuilding::Usual);
inline constexpr auto startingCards = choiceOption(moduleKey, "starting_cards", "Starting cards", StartingCards::Last);
inline constexpr auto robber = switchOption(moduleKey, "robber", "Play with the robber", true);
inline constexpr auto robberBlocks = switchOption(moduleKey, "robber_blocks", "The robber's hex pays nothing", true);
inline constexpr auto robberSteals =
    numberOption(moduleKey, "robber_steals", "Cards that the robber steals", 1, {0, 9});
inline constexpr auto knightsRob = switchOption(moduleKey, "knights_rob", "A Knight card moves the robber", true);
inline constexpr auto roadPoints =
    numberOption(moduleKey, "longest_road_points", "Longest road: points", 2, smallRange);
inline constexpr auto roadLength = numberOption(moduleKey, "longest_road_length", "Longest road: length", 5, {1, 99});
inline constexpr auto armyPoints =
    numberOption(moduleKey, "largest_army_points", "Largest army: points", 2, smallRange);
inline constexpr auto armySize = numberOption(moduleKey, "largest_army_size", "Largest army: size", 3, {1, 99});

/// Whether the building of this round of the draft, from 0, is paid its cards.
inline bool paysAtStart(const Options& chosen, int round) {
    return chosen[startingCards] == StartingCards::All ||
           (chosen[startingCards] == StartingCards::Last && round + 1 == chosen[startingBuildings]);
}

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
