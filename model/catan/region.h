#pragma once

#include "model/catan/hex.h"
#include "model/common/limits.h"

#include <algorithm>
#include <vector>

namespace tilewright::catan {

inline constexpr Range regionBonusRange{-99, 99};

enum class StartRule : std::uint8_t { Allowed, Only, Never };

constexpr auto wordsFor(StartRule) {
    return std::to_array<Word>(
        {{"allowed", "may start here"}, {"only", "start only here"}, {"never", "never start here"}});
}

/// What a player gets for each hex that they bring out of the fog.
enum class FogReward : std::uint8_t { Yield, Choice, Nothing };

constexpr auto wordsFor(FogReward) {
    return std::to_array<Word>(
        {{"yield", "one card of what it yields"}, {"choice", "any one resource"}, {"none", "nothing"}});
}

/// What is shuffled and dealt onto a region at set-up. Where a part is empty, that part stays as it is drawn.
struct Pool {
    std::vector<HexKind> hexes;
    std::vector<Number> numbers;
    std::vector<Trade> harbours;

    bool empty() const { return hexes.empty() && numbers.empty() && harbours.empty(); }
    bool operator==(const Pool&) const = default;
};

/// A named part of the map. Regions may overlap.
struct Region {
    std::string name;
    /// Sorted, and each only once.
    std::vector<Cell> cells;
    /// If any region says `Only`, players start in those that do.
    StartRule start = StartRule::Allowed;
    /// Points for a player's first settlement here, unless they started here.
    int bonus = 0;
    Pool pool;
    /// Its unlocked hexes lie hidden until a road or ship reaches one of their corners.
    bool fog = false;
    FogReward reward = FogReward::Yield;
    /// Whether buildings may touch its land, the robber may enter it, and its hexes pay.
    bool takesBuildings = true;
    bool takesRobber = true;
    bool pays = true;

    bool contains(Cell cell) const { return std::ranges::binary_search(cells, cell); }
    bool operator==(const Region&) const = default;
};

} // namespace tilewright::catan
