#pragma once

#include "model/catan/modules/base/base.h"
#include "model/catan/placement.h"

#include <map>

namespace tilewright::catan::fishermen {

inline constexpr std::string_view moduleKey = "fishermen";

inline constexpr std::array<Number, 4> firstLakeNumbers{{{2}, {3}, {11}, {12}}};
inline constexpr std::array<Number, 2> secondLakeNumbers{{{4}, {10}}};

constexpr std::span<const Number> numbersOf(LakeKind lake) {
    return lake == LakeKind::First ? std::span<const Number>(firstLakeNumbers) : secondLakeNumbers;
}

/// The numbers on the fishing grounds in the box.
inline constexpr std::array<Number, 6> groundNumbers{{{4}, {5}, {6}, {8}, {9}, {10}}};

inline constexpr auto oneFishTokens =
    numberOption(moduleKey, "one_fish_tokens", "Tokens worth one fish", 11, stockRange);
inline constexpr auto twoFishTokens =
    numberOption(moduleKey, "two_fish_tokens", "Tokens worth two fish", 10, stockRange);
inline constexpr auto threeFishTokens =
    numberOption(moduleKey, "three_fish_tokens", "Tokens worth three fish", 8, stockRange);
inline constexpr auto oldBoot = switchOption(moduleKey, "old_boot", "The old boot is among the fish", true);
inline constexpr auto tokenLimit = numberOption(moduleKey, "token_limit", "Most fish tokens in hand", 7, smallRange);
inline constexpr auto robberPrice =
    numberOption(moduleKey, "robber_price", "Fish to send the robber away", 2, smallRange);
inline constexpr auto stealPrice = numberOption(moduleKey, "steal_price", "Fish to steal a card", 3, smallRange);
inline constexpr auto resourcePrice = numberOption(moduleKey, "resource_price", "Fish for a resource", 4, smallRange);
inline constexpr auto roadPrice = numberOption(moduleKey, "road_price", "Fish for a road", 5, smallRange);
inline constexpr auto cardPrice = numberOption(moduleKey, "card_price", "Fish for a development card", 7, smallRange);

inline bool mayHoldFish(const Hex& hex) {
    return hex.terrain == Terrain::Sea;
}

inline bool mayHoldGround(const HexMap& hexes, Corner corner) {
    const int land = landAt(hexes, corner);
    return land == 1 || land == 2;
}

/// The corners that a fishing ground pays: its own, and the next along the coast each way.
std::vector<Corner> cornersPaidBy(const HexMap& hexes, const FishingGround& ground);

/// How many markers of each number the map takes, beyond so many from the boxes. Below 0 for one that is to spare.
std::map<Number, int> markersLacking(const Scenario& scenario, int boxed);

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void checkSetUp(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);
void installFisheries(play::Rulebook& book);
void installFavours(play::Rulebook& book);

} // namespace tilewright::catan::fishermen
