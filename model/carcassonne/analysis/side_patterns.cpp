#include "model/carcassonne/analysis/side_patterns.h"

#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/play/tile_table.h"

#include <algorithm>
#include <map>

namespace tilewright::carcassonne {
namespace {

SidePattern turnedPattern(const SidePattern& pattern, Rotation rotation) {
    SidePattern result;
    for (const Side side : every<Side>) {
        result[turned(side, rotation)] = pattern[side];
    }
    return result;
}

Sides sidesWith(const SidePattern& pattern, FeatureKind kind) {
    Sides sides;
    for (const Side side : every<Side>) {
        sides.set(side, pattern[side] == kind);
    }
    return sides;
}

std::vector<SidePattern> allHoles(bool withRivers) {
    constexpr std::array kinds{FeatureKind::Field, FeatureKind::Road, FeatureKind::City, FeatureKind::River};
    const std::size_t base = withRivers ? kinds.size() : kinds.size() - 1;
    std::vector<SidePattern> holes;
    for (std::size_t number = 0; number < base * base * base * base; ++number) {
        SidePattern hole;
        std::size_t digits = number;
        for (FeatureKind& kind : hole.values) {
            kind = kinds[digits % base];
            digits /= base;
        }
        if (std::ranges::all_of(every<Rotation>, [&](Rotation turn) { return hole <= turnedPattern(hole, turn); })) {
            holes.push_back(hole);
        }
    }
    std::ranges::stable_sort(holes, {}, [](const SidePattern& hole) {
        return std::tuple(sidesWith(hole, FeatureKind::River).size(), sidesWith(hole, FeatureKind::City).size(),
                          sidesWith(hole, FeatureKind::Road).size());
    });
    return holes;
}

} // namespace

SidePattern patternOf(const Tile& tile) {
    SidePattern pattern;
    for (const Side side : every<Side>) {
        pattern[side] = kindOn(tile, side);
    }
    return pattern;
}

std::string lettersOf(const SidePattern& pattern) {
    constexpr EnumMap<FeatureKind, char> letterOf{{'C', 'R', 'W', 'M', 'F', 'X', 'J', 'O'}};
    std::string letters;
    for (const FeatureKind kind : pattern.values) {
        letters += letterOf[kind];
    }
    return letters;
}

bool fills(const SidePattern& tile, const SidePattern& hole) {
    return sidesWith(tile, FeatureKind::Join).empty() && std::ranges::any_of(every<Rotation>, [&](Rotation rotation) {
               return std::ranges::equal(turnedPattern(tile, rotation).values, hole.values, sidesMatch);
           });
}

std::vector<HoleSupply> supplyOfHoles(const Preparation& preparation, bool withRivers) {
    std::map<SidePattern, int> copies;
    for (const PreparedTile& each : preparation.tiles) {
        // The river is laid before there is a hole to fill.
        copies[patternOf(*each.tile)] += each.stack.isEarly() ? 0 : each.count;
    }
    std::vector<HoleSupply> supply;
    for (const SidePattern& hole : allHoles(withRivers)) {
        HoleSupply& entry = supply.emplace_back(HoleSupply{hole});
        for (const auto& [pattern, count] : copies) {
            entry.tiles += fills(pattern, hole) ? count : 0;
        }
    }
    return supply;
}

bool hasLooseRivers(const Preparation& preparation) {
    return std::ranges::any_of(preparation.tiles, [](const PreparedTile& each) {
        return each.count > 0 && !each.stack.isEarly() && riverSidesOf(*each.tile) > 0;
    });
}

Tile tileFor(const SidePattern& hole) {
    Tile tile;
    for (const FeatureKind kind : {FeatureKind::City, FeatureKind::River, FeatureKind::Road}) {
        const Sides sides = sidesWith(hole, kind);
        if (kind == FeatureKind::Road && sides.size() > 2) {
            std::ranges::for_each(sides, [&](Side side) { setSide(tile, side, kind); });
        } else if (!sides.empty()) {
            lay(tile, kind, sides);
        }
    }
    return tile;
}

} // namespace tilewright::carcassonne
