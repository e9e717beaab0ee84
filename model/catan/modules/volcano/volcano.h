#pragma once

#include "model/catan/modules/base/base.h"

namespace tilewright::catan::volcano {

inline constexpr std::string_view moduleKey = "volcano";

enum class GoldPay : std::uint8_t { Coins, Choice };

constexpr auto wordsFor(GoldPay) {
    return std::to_array<Word>({{"coins", "gold"}, {"choice", "a resource of choice"}});
}

enum class LavaDie : std::uint8_t { Red, Reroll };

constexpr auto wordsFor(LavaDie) {
    return std::to_array<Word>({{"red", "the red die of the roll"}, {"reroll", "a fresh die"}});
}

inline constexpr auto goldFields = choiceOption(moduleKey, "gold_fields", "Gold fields pay", GoldPay::Coins);
inline constexpr auto coinsPerCard = numberOption(moduleKey, "coins_per_card", "Gold for a card", 2, smallRange);
inline constexpr auto cardsPerTurn =
    numberOption(moduleKey, "cards_per_turn", "Cards bought with gold a turn", 2, smallRange);
inline constexpr auto lavaDie = choiceOption(moduleKey, "lava_die", "Lava follows", LavaDie::Red);
inline constexpr auto robberPenalty =
    numberOption(moduleKey, "robber_penalty", "Extra points needed beside a robbed volcano", 1, smallRange);
inline constexpr auto towns = switchOption(moduleKey, "towns", "Towns come between settlements and cities", false);
inline constexpr auto townStock = numberOption(moduleKey, "town_stock", "Towns a player, with towns", 4, stockRange);
inline constexpr auto cityStock = numberOption(moduleKey, "city_stock", "Cities a player, with towns", 2, stockRange);
inline constexpr auto cityOre = numberOption(moduleKey, "city_ore", "Ore for a city on a town", 3, smallRange);
inline constexpr auto cityGrain = numberOption(moduleKey, "city_grain", "Grain for a city on a town", 2, smallRange);
inline constexpr auto cityPoints = numberOption(moduleKey, "city_points", "Points for a city, with towns", 3, {2, 99});
inline constexpr auto cityCards = numberOption(moduleKey, "city_cards", "Cards for a city, with towns", 3, smallRange);
inline constexpr auto citadels = switchOption(moduleKey, "citadels", "Citadels", false);
inline constexpr auto capitals = switchOption(moduleKey, "capitals", "Capitals", false);
inline constexpr auto capitalLevel = numberOption(moduleKey, "capital_level", "Level that earns a capital", 4, {1, 5});
inline constexpr auto towerPrice = numberOption(moduleKey, "tower_price", "Commodities for a tower", 3, smallRange);
inline constexpr auto storm = switchOption(moduleKey, "storm", "The storm", false);

inline bool hasTowns(const Scenario& scenario) {
    return scenario.uses(Module::Volcano) && scenario.options[towns];
}

inline bool hasCapitals(const Scenario& scenario) {
    return scenario.uses(Module::Volcano) && scenario.uses(Module::CitiesAndKnights) && scenario.options[capitals];
}

/// Whether any hex of the map or its pools pays gold.
bool paysCoins(const Scenario& scenario);

/// The face of the die, from 1 to 6, that sends lava to a corner of a volcano.
constexpr int faceOf(const Hex& volcano, CornerName corner) {
    return static_cast<int>(indexOf(stepped(corner, -static_cast<int>(volcano.cornerOne)))) + 1;
}

/// The chance that one roll sends lava to a corner of a volcano.
double lavaChance(const Hex& volcano, CornerName corner, LavaDie die);

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void checkSetUp(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);
void installBuildings(play::Rulebook& book);
void installLava(play::Rulebook& book);
void installStorm(play::Rulebook& book);

} // namespace tilewright::catan::volcano
