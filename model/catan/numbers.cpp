#include "model/catan/numbers.h"

#include "model/catan/placement.h"
#include "model/common/random.h"

#include <cstdlib>

namespace tilewright::catan {
namespace {

/// Tokens are counted this far from the cell: all of a table-sized map, and a fixed cost on a huge one.
constexpr int horizon = 8;

using ByNumber = std::array<int, 13>;

int& entry(ByNumber& table, Number number) {
    return table[static_cast<std::size_t>(number.value)];
}

struct Surroundings {
    ByNumber tokens{};
    ByNumber neighbours{};
    ByNumber onSameTerrain{};
    /// How far the same terrain's pips are above an average hex's, in ninths.
    int surplus = 0;
};

Surroundings survey(const HexMap& hexes, Cell cell, Terrain terrain) {
    constexpr int averagePipsInNinths = 29;
    Surroundings seen;
    for (int row = cell.row - horizon; row <= cell.row + horizon; ++row) {
        for (int column = cell.column - horizon; column <= cell.column + horizon; ++column) {
            const Hex* hex = hexes.find({column, row});
            const auto number = hex != nullptr && hex->at != cell ? workingNumber(*hex) : std::nullopt;
            if (!number) {
                continue;
            }
            ++entry(seen.tokens, *number);
            entry(seen.neighbours, *number) += distance(cell, hex->at) == 1 ? 1 : 0;
            if (hex->terrain == terrain) {
                ++entry(seen.onSameTerrain, *number);
                seen.surplus += 9 * number->pips() - averagePipsInNinths;
            }
        }
    }
    seen.surplus -= averagePipsInNinths;
    return seen;
}

ByNumber otherVolcanoes(const HexMap& hexes, Cell cell) {
    ByNumber taken{};
    for (const Hex& hex : hexes) {
        if (hex.terrain == Terrain::Volcano && hex.at != cell && workingNumber(hex)) {
            ++entry(taken, *hex.number);
        }
    }
    return taken;
}

} // namespace

Number suggestNumber(const Scenario& scenario, Cell cell) {
    const Hex* hex = scenario.hexes.find(cell);
    const Terrain terrain = hex != nullptr ? hex->terrain : Terrain::Sea;
    Surroundings seen = survey(scenario.hexes, cell, terrain);
    ByNumber volcanoes = terrain == Terrain::Volcano ? otherVolcanoes(scenario.hexes, cell) : ByNumber{};
    const bool shunsRed = terrain == Terrain::Gold || entry(seen.neighbours, {6}) + entry(seen.neighbours, {8}) > 0;
    const std::uint64_t seed = mixedSeed(mixedSeed(0, cell.column), cell.row);

    // Errors weigh most, then warnings, then notes, and only then the spread.
    return std::ranges::min(validNumbers, {}, [&](Number number) {
        const int setsUsedUp = entry(seen.tokens, number) / shareOf(number);
        return std::tuple(entry(volcanoes, number), number.isRed() && shunsRed, entry(seen.neighbours, number),
                          setsUsedUp, !number.isRed(), entry(seen.onSameTerrain, number),
                          std::abs(seen.surplus + 9 * number.pips()) / 18, mixedSeed(seed, number.value));
    });
}

} // namespace tilewright::catan
