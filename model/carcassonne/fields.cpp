#include "model/carcassonne/fields.h"

#include "model/carcassonne/mark_facts.h"

#include <algorithm>
#include <bitset>

namespace tilewright::carcassonne {
namespace {

// The rim of a tile is sixteen points, clockwise from the north-west corner: for each side a corner, a half,
// the middle and a half. Whatever touches the rim in two places divides the points between them.
constexpr std::size_t rimPoints = 16;
using Rim = std::bitset<rimPoints>;

std::size_t cornerBefore(Side side) {
    return 4 * indexOf(side);
}

std::size_t middleOf(Side side) {
    return cornerBefore(side) + 2;
}

Rim middlesOf(Sides sides) {
    Rim rim;
    for (const Side side : sides) {
        rim.set(middleOf(side));
    }
    return rim;
}

struct Barrier {
    Rim rim;
    /// The city that it is or runs to, which the fields on both sides touch.
    const Feature* city = nullptr;

    bool divides(std::size_t a, std::size_t b) const {
        const Rim between((1U << std::max(a, b)) - (1U << std::min(a, b)));
        return (rim & between).any() && (rim & ~between).any();
    }
};

bool isStub(const Feature& feature, FeatureKind kind) {
    return feature.kind == kind && feature.sides.size() == 1;
}

Sides stubsOf(const Tile& tile, FeatureKind kind) {
    Sides stubs;
    for (const Feature& feature : tile.features) {
        stubs = isStub(feature, kind) ? stubs | feature.sides : stubs;
    }
    return stubs;
}

bool hasKind(const Tile& tile, FeatureKind kind) {
    return std::ranges::find(tile.features, kind, &Feature::kind) != tile.features.end();
}

bool runsAcross(const Feature& feature) {
    return isArea(feature.kind) || feature.kind == FeatureKind::Road || feature.kind == FeatureKind::River;
}

std::vector<Barrier> barriersOf(const Tile& tile) {
    std::vector<Barrier> barriers{{middlesOf(stubsOf(tile, FeatureKind::Road))},
                                  {middlesOf(stubsOf(tile, FeatureKind::River))}};
    for (const Feature& feature : tile.features) {
        if (!runsAcross(feature) || has(feature.marks, Mark::Passage)) {
            continue;
        }
        if (const Feature* city = cityAtEndOf(tile, feature)) {
            barriers.push_back({middlesOf(feature.sides | city->sides), city});
        } else {
            barriers.push_back({middlesOf(feature.sides), feature.kind == FeatureKind::City ? &feature : nullptr});
        }
    }
    if (carries(tile, Mark::Cliff)) {
        barriers.push_back({Rim().set(cornerBefore(Side::N)).set(cornerBefore(Side::S))});
    }
    return barriers;
}

bool reaches(const std::vector<Barrier>& barriers, std::size_t from, std::size_t to, const Feature* city = nullptr) {
    return std::ranges::none_of(barriers, [&](const Barrier& barrier) {
        return (city == nullptr || barrier.city != city) && barrier.divides(from, to);
    });
}

const Feature* cityOn(const Tile& tile, Side side) {
    const auto found = std::ranges::find_if(tile.features, [&](const Feature& feature) {
        return feature.kind == FeatureKind::City && feature.sides.contains(side);
    });
    return found == tile.features.end() ? nullptr : &*found;
}

struct FieldPoint {
    std::size_t point;
    HalfSides halves;
};

/// The half-sides that are field, and then the corners where a sliver of field parts two cities.
std::vector<FieldPoint> fieldPointsOf(const Tile& tile) {
    std::vector<FieldPoint> points;
    for (const HalfSide half : every<HalfSide>) {
        const FeatureKind kind = kindOn(tile, sideOf(half));
        if (!isArea(kind) && kind != FeatureKind::Wall && kind != FeatureKind::Join) {
            points.push_back({2 * indexOf(half) + 1, {half}});
        }
    }
    for (const Side side : every<Side>) {
        const Feature* before = featureOn(tile, stepped(side, -1));
        const Feature* after = featureOn(tile, side);
        if (before != nullptr && after != nullptr && before != after && isArea(before->kind) && isArea(after->kind)) {
            points.push_back({cornerBefore(side), {}});
        }
    }
    return points;
}

std::vector<Feature> derivedFields(const Tile& tile) {
    const std::vector<Barrier> barriers = barriersOf(tile);
    std::vector<Feature> fields;
    std::vector<std::size_t> firstPoints;
    for (const FieldPoint& each : fieldPointsOf(tile)) {
        const auto same =
            std::ranges::find_if(firstPoints, [&](std::size_t first) { return reaches(barriers, first, each.point); });
        if (same != firstPoints.end()) {
            Feature& field = fields[static_cast<std::size_t>(same - firstPoints.begin())];
            field.halves = field.halves | each.halves;
            continue;
        }
        Feature field{.kind = FeatureKind::Field, .halves = each.halves};
        for (const Side side : every<Side>) {
            const Feature* city = cityOn(tile, side);
            field.cities.set(side, city != nullptr && reaches(barriers, each.point, middleOf(side), city));
        }
        fields.push_back(field);
        firstPoints.push_back(each.point);
    }
    return fields;
}

Sides wholeCities(const Tile& tile, Sides named) {
    Sides all;
    for (const Side side : named) {
        if (const Feature* city = cityOn(tile, side)) {
            all = all | city->sides;
        }
    }
    return all;
}

bool leadsTo(const Tile& tile, const Feature& from, const Feature& to) {
    if (std::ranges::any_of(tile.features, [](const Feature& feature) { return !feature.meets.empty(); })) {
        return !(from.meets & to.sides).empty();
    }
    if (!isStub(from, FeatureKind::Road)) {
        return false;
    }
    if (hasKind(tile, FeatureKind::Cloister)) {
        return to.kind == FeatureKind::Cloister;
    }
    return isStub(to, FeatureKind::Road) || cityAtEndOf(tile, from) == &to;
}

} // namespace

std::vector<Feature> fieldsOf(const Tile& tile) {
    std::vector<Feature> fields;
    std::ranges::copy_if(tile.features, std::back_inserter(fields),
                         [](const Feature& feature) { return feature.kind == FeatureKind::Field; });
    if (fields.empty()) {
        fields = derivedFields(tile);
    }
    for (Feature& field : fields) {
        field.cities = wholeCities(tile, field.cities);
    }
    const auto largest = std::ranges::max_element(fields, {}, [](const Feature& field) { return field.halves.size(); });
    for (const AnyMark& any : tile.marks) {
        const Mark* mark = std::get_if<Mark>(&any);
        if (largest != fields.end() && mark != nullptr && factsOf(*mark).features.contains(FeatureKind::Field)) {
            largest->marks.push_back(any);
        }
    }
    return fields;
}

bool cross(const Feature& a, const Feature& b) {
    constexpr Sides upright{Side::N, Side::S};
    constexpr Sides level{Side::W, Side::E};
    return runsAcross(a) && runsAcross(b) &&
           ((a.sides == upright && b.sides == level) || (a.sides == level && b.sides == upright));
}

bool mayCross(const Feature& a, const Feature& b) {
    const auto givesWay = [](const Feature& one) {
        return has(one.marks, Mark::Bridge) || has(one.marks, Mark::Passage);
    };
    return givesWay(a) || givesWay(b);
}

const Feature* cityAtEndOf(const Tile& tile, const Feature& line) {
    const bool isLine = isStub(line, FeatureKind::Road) || isStub(line, FeatureKind::River);
    const bool endsByItself = has(line.marks, Mark::Spring) || has(line.marks, Mark::Lake);
    if (!isLine || endsByItself || stubsOf(tile, line.kind).size() != 1 || hasKind(tile, FeatureKind::Cloister)) {
        return nullptr;
    }
    const Feature* best = nullptr;
    for (const int quarters : {2, 1, 3}) {
        const Feature* city = cityOn(tile, stepped(line.sides.front(), quarters));
        if (city != nullptr && (best == nullptr || city->sides.size() > best->sides.size())) {
            best = city;
        }
    }
    return best;
}

bool meet(const Tile& tile, const Feature& a, const Feature& b) {
    return &a != &b && (leadsTo(tile, a, b) || leadsTo(tile, b, a));
}

} // namespace tilewright::carcassonne
