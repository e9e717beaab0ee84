#pragma once

#include "model/catan/modules/base/base.h"

namespace tilewright::catan::districts {

inline constexpr std::string_view moduleKey = "districts";

inline constexpr auto campsPerThree =
    numberOption(moduleKey, "camps_per_three_players", "Advised camps for three players", 2, smallRange);
inline constexpr auto advisedTarget =
    numberOption(moduleKey, "advised_target", "Lowest advised target", 15, smallRange);
inline constexpr auto campBarbarians =
    numberOption(moduleKey, "camp_barbarians", "Barbarians in a new camp", 3, smallRange);
inline constexpr auto campLimit = numberOption(moduleKey, "camp_limit", "Most camps", 6, smallRange);
inline constexpr auto barbarianLimit =
    numberOption(moduleKey, "barbarian_limit", "Most barbarians on a hex", 3, smallRange);
inline constexpr auto barbariansPerCamp =
    numberOption(moduleKey, "barbarians_per_camp", "Barbarians a camp sends on a 7", 1, smallRange);
inline constexpr auto campRoll = numberOption(moduleKey, "camp_roll", "Lowest roll that founds a camp", 3, {1, 7});
inline constexpr auto campStrength = numberOption(moduleKey, "camp_strength", "Strength of a camp", 4, smallRange);
inline constexpr auto blockYield =
    numberOption(moduleKey, "block_yield", "Barbarians that stop a hex paying", 2, smallRange);
inline constexpr auto blockWalled =
    numberOption(moduleKey, "block_walled", "Barbarians that stop a walled district", 3, smallRange);
inline constexpr auto blockBuilding =
    numberOption(moduleKey, "block_building", "Barbarians that pillage and stop building", 3, {1, 99});
inline constexpr auto resourceDistricts =
    numberOption(moduleKey, "resource_districts", "Resource districts a player", 6, smallRange);
inline constexpr auto harbourDistricts =
    numberOption(moduleKey, "harbour_districts", "Harbour districts a player", 1, smallRange);
inline constexpr auto districtCost =
    numberOption(moduleKey, "district_cost", "Cards of each resource for a district", 1, smallRange);
inline constexpr auto districtSurcharge =
    numberOption(moduleKey, "district_surcharge", "Extra cards of the hex's resource", 1, smallRange);
inline constexpr auto harbourSurcharge =
    numberOption(moduleKey, "harbour_surcharge", "Extra fish for a harbour district", 2, smallRange);
inline constexpr auto districtYield =
    numberOption(moduleKey, "district_yield", "Extra cards or fish that a district yields", 1, smallRange);
inline constexpr auto districtRate =
    numberOption(moduleKey, "district_rate", "Trade rate with one district", 3, {1, 4});
inline constexpr auto pairRate = numberOption(moduleKey, "pair_rate", "Trade rate with two on a terrain", 2, {1, 4});
inline constexpr auto harbourRate =
    numberOption(moduleKey, "harbour_rate", "Trade rate of a harbour district", 3, {1, 4});
inline constexpr auto progressCards =
    numberOption(moduleKey, "progress_cards", "Progress cards for a commodity district", 1, smallRange);
inline constexpr auto fieldsMovement =
    numberOption(moduleKey, "fields_movement", "Extra movement for a fields district", 2, smallRange);
inline constexpr auto hillsCards =
    numberOption(moduleKey, "hills_cards", "Extra hand limit for a hills district", 3, smallRange);
inline constexpr auto protectedCards =
    switchOption(moduleKey, "protected_cards", "Hills districts protect cards", false);
inline constexpr auto wallCards = numberOption(moduleKey, "wall_cards", "Extra hand limit for a wall", 2, smallRange);
inline constexpr auto reviveCards =
    numberOption(moduleKey, "revive_cards", "Resources to revive a district", 2, smallRange);
inline constexpr auto reviveFish =
    numberOption(moduleKey, "revive_fish", "Fish to revive a harbour district", 4, smallRange);
inline constexpr auto repairCost =
    numberOption(moduleKey, "repair_cost", "Cards or gold to repair a road or ship", 1, smallRange);
inline constexpr auto knights = numberOption(moduleKey, "knights", "Knights a player", 6, smallRange);
inline constexpr auto knightCardCost =
    numberOption(moduleKey, "knight_card_cost", "Ore, wool and grain each for a knight card", 1, smallRange);
inline constexpr auto swiftKnightAnywhere =
    switchOption(moduleKey, "swift_knight_anywhere", "Swift Knight may go on any free edge", false);
inline constexpr auto movement = numberOption(moduleKey, "movement", "Movement points of a knight", 4, smallRange);
inline constexpr auto roadStep =
    numberOption(moduleKey, "road_step", "Movement to enter a road or ship", 1, smallRange);
inline constexpr auto openStep = numberOption(moduleKey, "open_step", "Movement to enter an empty edge", 2, smallRange);
inline constexpr auto grainMovement =
    numberOption(moduleKey, "grain_movement", "Extra movement for a grain", 2, smallRange);
inline constexpr auto toll = numberOption(moduleKey, "toll", "Toll for another player's roads", 1, smallRange);
inline constexpr auto lostKnightGold =
    numberOption(moduleKey, "lost_knight_gold", "Gold for a lost knight", 2, smallRange);
inline constexpr auto campGold =
    numberOption(moduleKey, "camp_gold", "Gold a knight for a defeated camp", 1, smallRange);
inline constexpr auto barbarianGold =
    numberOption(moduleKey, "barbarian_gold", "Gold for a barbarian killed", 2, smallRange);
inline constexpr auto bribeFish = numberOption(moduleKey, "bribe_fish", "Fish to remove a barbarian", 2, smallRange);
inline constexpr auto consolationGold =
    numberOption(moduleKey, "consolation_gold", "Gold for a roll that pays no resource", 1, smallRange);
inline constexpr auto goldPerCard = numberOption(moduleKey, "gold_per_card", "Gold for a resource", 2, smallRange);
inline constexpr auto purchases = numberOption(moduleKey, "purchases", "Resources bought a turn", 2, smallRange);
inline constexpr auto largeGamePurchases =
    numberOption(moduleKey, "large_game_purchases", "Resources bought a turn, from five players", 3, smallRange);

inline constexpr auto endWhenIdle =
    switchOption(moduleKey, "end_when_idle", "The game ends when nobody can gain a point", true);
inline constexpr auto idleRounds = numberOption(moduleKey, "idle_rounds", "Idle rounds that end the game", 3, {1, 99});

inline bool mayHoldCamp(Terrain terrain) {
    return terrain != Terrain::Sea && terrain != Terrain::Lake;
}

/// Where the variant's author put the starting camps.
inline bool suitsCamp(Terrain terrain) {
    return terrain == Terrain::Desert || terrain == Terrain::Gold;
}

/// On sea it is a harbour district.
inline bool mayHoldDistrict(Terrain terrain) {
    return resourceOf(terrain) || terrain == Terrain::Sea;
}

/// A town is the ordinary game's city, so it counts as one.
inline bool foundsDistricts(PieceKind kind) {
    return isBuilding(kind) && kind != PieceKind::Settlement;
}

/// Whether nothing may be built on the hex's edges and corners.
inline bool barsBuilding(const Hex& hex, const Options& options) {
    return hex.camp || hex.barbarians >= options[blockBuilding];
}

inline int advisedCamps(int players, const Options& options) {
    return std::min((players * options[campsPerThree] + 1) / 3, options[campLimit]);
}

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void checkAdvice(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);
void installPlay(play::Rulebook& book);

} // namespace tilewright::catan::districts
