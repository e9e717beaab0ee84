#include "views/art/carcassonne/plan/plan.h"

#include "model/carcassonne/fields.h"
#include "model/carcassonne/play/tile_table.h"
#include "views/art/carcassonne/plan/directed_plan.h"

#include <algorithm>
#include <span>

namespace tilewright::art::tiles {
namespace {

using carcassonne::Feature;
using carcassonne::FeatureKind;
using carcassonne::Side;
using carcassonne::Sides;

/// All that can be played, and a river or wall on each side. A file may list thousands.
constexpr std::size_t mostDrawn = carcassonne::TileTable::mostParts + countOf<Side>;

std::vector<Feature> turnedFeatures(std::vector<Feature> features, carcassonne::Rotation rotation) {
    features.resize(std::min(features.size(), mostDrawn));
    for (Feature& feature : features) {
        feature.sides = turned(feature.sides, rotation);
        feature.halves = turned(feature.halves, rotation);
        feature.cities = turned(feature.cities, rotation);
        feature.meets = turned(feature.meets, rotation);
    }
    return features;
}

bool isCity(const Feature& feature) {
    return isArea(feature.kind) && !feature.sides.empty();
}

bool leadsToGate(const Plan& plan, const Feature& stub, const Feature& city, bool heedMeets) {
    const Side side = stub.sides.front();
    if (city.sides.contains(stepped(side, 1)) && city.sides.contains(stepped(side, -1))) {
        return true;
    }
    if (heedMeets) {
        return !((stub.meets & city.sides) | (city.meets & stub.sides)).empty();
    }
    return cityAtEndOf(plan.tile, stub) == &city;
}

/// A road with the same field on both hands cannot reach a city, or it would divide that field.
bool dividesFields(const Plan& plan, Side side) {
    return std::ranges::none_of(plan.fields, [&](const Feature& field) {
        return std::ranges::count(field.halves, side, carcassonne::sideOf) == 2;
    });
}

Shapings usualShapings(const Plan& plan, bool heedMeets) {
    const std::vector<Feature>& features = plan.tile.features;
    Shapings shapings{std::vector<Shaping>(features.size())};
    for (std::size_t index = 0; index < features.size(); ++index) {
        const Feature& feature = features[index];
        const auto crosses = [&](const Feature& other) { return isCity(other) && cross(feature, other); };
        if (isCity(feature)) {
            shapings.slim = shapings.slim || std::ranges::any_of(features, crosses);
        } else if (has(feature.marks, carcassonne::Mark::Bridge)) {
            for (const Side side : feature.sides) {
                shapings.features[index].raised.set(side, !dividesFields(plan, side));
            }
        }
    }
    for (std::size_t stub = 0; stub < features.size(); ++stub) {
        if (!isStub(features[stub]) || !dividesFields(plan, features[stub].sides.front())) {
            continue;
        }
        for (std::size_t city = 0; city < features.size(); ++city) {
            if (isCity(features[city]) && leadsToGate(plan, features[stub], features[city], heedMeets)) {
                shapings.features[stub].gate = city;
            }
        }
    }
    return shapings;
}

std::vector<Shaping> otherCityShapes(const Plan& plan, const Ground& ground, std::size_t index, const Shaping& now) {
    const Sides own = plan.tile.features[index].sides;
    std::vector<Shaping> others;
    for (const Side side : every<Side>) {
        if (!own.contains(side) && !own.contains(stepped(side, -1))) {
            others.push_back(now);
            others.back().spurs.set(side, !now.spurs.contains(side));
        }
    }
    const auto reach = [&](std::optional<QPointF> point) { others.emplace_back(now).tongue = point; };
    if (has(plan.tile.features[index].marks, carcassonne::Mark::Bridge)) {
        others.emplace_back(now).arched = !now.arched;
    }
    reach(std::nullopt);
    for (const Course& course : ground.courses) {
        if (course.ending == Ending::Rim) {
            reach(course.line[course.line.size() / 2]);
        }
    }
    for (const Hub& hub : ground.hubs) {
        reach(hub.at + unit(middleOf(own.front()) - hub.at) * std::max(0.0, hub.radius - 1.5));
    }
    if (own.size() == 1) {
        reach(tileCentre + inward(own.front()) * 18);
    }
    return others;
}

std::vector<Shaping> otherEndings(const Plan& plan, const Ground& ground) {
    std::vector<Shaping> others{{}};
    for (const Town& town : ground.towns) {
        others.push_back({.gate = town.feature});
    }
    others.push_back({.apart = true});
    for (const Side side : every<Side>) {
        const Feature* after = featureOn(plan.tile, side);
        const Feature* before = featureOn(plan.tile, stepped(side, -1));
        if (after != nullptr && before != nullptr && after != before && isCity(*after) && isCity(*before)) {
            others.push_back({.wedge = side});
        }
    }
    return others;
}

struct Attempt {
    Shapings shapings;
    Ground ground;
    Survey survey;
};

std::vector<Shapings> neighboursOf(const Plan& plan, const Attempt& attempt) {
    std::vector<Shapings> neighbours;
    if (!attempt.ground.hubs.empty() && attempt.ground.towns.size() > 1) {
        neighbours.emplace_back(attempt.shapings).lanes = true;
    }
    for (std::size_t index = 0; index < plan.tile.features.size(); ++index) {
        const Feature& feature = plan.tile.features[index];
        std::vector<Shaping> others;
        if (isCity(feature)) {
            others = otherCityShapes(plan, attempt.ground, index, attempt.shapings.features[index]);
        } else if (isStub(feature)) {
            others = otherEndings(plan, attempt.ground);
        }
        for (const Shaping& other : others) {
            if (other.tongue && attempt.ground.towns.size() > 1 && feature.sides.size() == 1) {
                neighbours.emplace_back(attempt.shapings).features[index] = other;
                neighbours.back().slim = true;
            }
            neighbours.emplace_back(attempt.shapings).features[index] = other;
        }
    }
    if (!attempt.ground.hubs.empty()) {
        for (const Side side : every<Side>) {
            neighbours.emplace_back(attempt.shapings).hubSide = side;
        }
    }
    return neighbours;
}

/// Whether a side is claimed twice, so that no picture can be right.
bool contradicts(const carcassonne::Tile& tile) {
    Sides claimed;
    return std::ranges::any_of(tile.features, [&](const Feature& feature) {
        return !(std::exchange(claimed, claimed | feature.sides) & feature.sides).empty();
    });
}

/// Makes the best single change for as long as one helps.
Attempt improved(const Plan& plan, carcassonne::Rotation rotation, const Shapings& start) {
    const auto attempt = [&](const Shapings& shapings) {
        Attempt result{shapings, groundOf(plan.tile, rotation, shapings, plan.seed)};
        result.survey = surveyOf(plan.tile, plan.fields, result.ground);
        return result;
    };
    Attempt best = attempt(start);
    for (bool helped = !contradicts(plan.tile); helped && best.survey.disagreement > 0;) {
        helped = false;
        for (const Shapings& shapings : neighboursOf(plan, best)) {
            if (Attempt next = attempt(shapings); next.survey.disagreement < best.survey.disagreement) {
                best = std::move(next);
                helped = true;
            }
            if (best.survey.disagreement == 0) {
                break;
            }
        }
    }
    return best;
}

} // namespace

Plan planOf(const carcassonne::Tile& tile, const TileLook& look) {
    const carcassonne::Props shunned = look.library != nullptr ? lookalikesIn(*look.library) : carcassonne::Props();
    if (tile.direction) {
        return directedPlanOf(tile, look, shunned);
    }
    Plan plan = usualPlanOf(tile, look.rotation, mixedSeed(seedFrom(tile.id.text), look.copy));
    plan.shunned = shunned;
    return plan;
}

Plan barePlanOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, std::uint64_t seed) {
    Plan plan{tile, turnedFeatures(fieldsOf(tile), rotation), seed};
    plan.tile.features = turnedFeatures(tile.features, rotation);
    if (tile.quest) {
        plan.tile.quest = turned(*tile.quest, rotation);
    }
    return plan;
}

Plan usualPlanOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, std::uint64_t seed) {
    Plan plan = barePlanOf(tile, rotation, seed);
    const bool namesMeetings =
        std::ranges::any_of(tile.features, [](const Feature& feature) { return !feature.meets.empty(); });
    Attempt best = improved(plan, rotation, usualShapings(plan, namesMeetings));
    if (namesMeetings && best.survey.disagreement > 0) {
        Attempt plain = improved(plan, rotation, usualShapings(plan, false));
        if (plain.survey.disagreement < best.survey.disagreement) {
            best = std::move(plain);
        }
    }
    plan.ground = std::move(best.ground);
    plan.survey = std::move(best.survey);
    return plan;
}

Mask groundOfFeature(const Plan& plan, std::size_t feature) {
    const std::span features(plan.tile.features);
    if (features[feature].kind == FeatureKind::Field) {
        const auto earlier = std::ranges::count(features.first(feature), FeatureKind::Field, &Feature::kind);
        return plan.survey.fields[static_cast<std::size_t>(earlier)];
    }
    Mask cells = plan.survey.features[feature];
    const std::vector<Town>& towns = plan.ground.towns;
    for (auto town = std::ranges::find(towns, feature, &Town::feature); town != towns.end(); ++town) {
        cells -= town->feature == feature ? Mask() : plan.survey.features[town->feature];
    }
    for (const Hub& hub : plan.ground.hubs) {
        cells -= !hub.water && hub.radius > 0 ? Mask::ofArea(hub.area()) : Mask();
    }
    return cells;
}

QPointF spotOfUnseenField(const Feature& field) {
    const Sides cities = field.cities;
    const auto corner = std::ranges::find_if(cities, [&](Side side) { return cities.contains(stepped(side, -1)); });
    return corner == cities.end() ? tileCentre : (cornerBefore(*corner) * 2 + tileCentre) / 3;
}

std::optional<Side> joinOf(const carcassonne::Tile& tile) {
    for (const Feature& feature : tile.features) {
        if (feature.kind == FeatureKind::Join && !feature.sides.empty()) {
            return feature.sides.front();
        }
    }
    return std::nullopt;
}

std::optional<Side> towerSideOf(const carcassonne::Tile& tile) {
    return tile.ownPair ? std::nullopt : joinOf(tile);
}

} // namespace tilewright::art::tiles
