#pragma once

#include "model/catan/grid.h"
#include "model/common/random.h"

#include <set>
#include <vector>

namespace tilewright::catan {

enum class Style : std::uint8_t { Island, Archipelago, Laced };

constexpr auto wordsFor(Style) {
    return std::to_array<Word>(
        {{"island", "One island"}, {"archipelago", "Archipelago"}, {"laced", "Laced with water"}});
}

/// The cells of exactly so many land hexes round the origin. Only an archipelago is in several pieces.
std::set<Cell> growLand(Style style, int hexes, Random& random);

/// The sea that rings the land and fills its bays and straits.
std::set<Cell> seaRound(const std::set<Cell>& land);

/// Each coastline in turn, edge after edge, named from the land.
std::vector<Edge> coastOf(const std::set<Cell>& land);

/// So many of the cells, or all if there are fewer, each as far as can be from those before it.
std::vector<Cell> spreadOver(std::vector<Cell> cells, int count, Random& random);

} // namespace tilewright::catan
