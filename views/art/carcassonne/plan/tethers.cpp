#include "views/art/carcassonne/plan/tethers.h"

#include "views/art/carcassonne/plan/directed_plan.h"

#include <algorithm>

namespace tilewright::art::tiles {
namespace {

Mask cellsOfFeature(const Plan& plan, const Staging& staging, std::size_t feature) {
    if (const QRectF building = staging.buildings[feature]; !building.isNull()) {
        return Mask::ofBox(building);
    }
    const Mask cells = groundOfFeature(plan, feature);
    const bool isField = plan.tile.features[feature].kind == carcassonne::FeatureKind::Field;
    return cells.empty() && isField ? Mask::ofPoint(spotOfUnseenField(plan.tile.features[feature])) : cells;
}

/// A sign stands on a city or field, and beside anything else.
bool plainlyBelongs(const Plan& plan, const Staging& staging, std::size_t feature, QPointF sign) {
    const std::vector<carcassonne::Feature>& features = plan.tile.features;
    const carcassonne::FeatureKind kind = features[feature].kind;
    const Mask own = cellsOfFeature(plan, staging, feature);
    if (isArea(kind) || kind == carcassonne::FeatureKind::Field) {
        return own.shrunk().contains(sign);
    }
    constexpr double plainlyFurther = 1.5;
    const Mask near = Mask::ofDisc(sign, lengthOf(own.nearest(sign) - sign) + plainlyFurther);
    for (std::size_t other = 0; other < features.size(); ++other) {
        if (other != feature && features[other].kind == kind && near.overlaps(cellsOfFeature(plan, staging, other))) {
            return false;
        }
    }
    return true;
}

/// From the edge of a road, or the middle of a cloister, to the middle of a mark that is beside it.
constexpr double besideRoad = 11;
constexpr double landmarkBesideRoad = 15;
constexpr double besideCloister = 21;

QPointF middleOfCloister(const Plan& plan, std::size_t feature) {
    for (const carcassonne::DirectedMark& mark : (*plan.tile.direction)->marks) {
        if (mark.at && mark.name.what == carcassonne::Directable(carcassonne::Fixture::Cloister) &&
            bearerOf(plan.tile, mark.name) == carcassonne::Bearer{feature}) {
            return inMillimetres(*mark.at);
        }
    }
    return tileCentre;
}

/// A landmark may stand on a road that has this field on both hands.
bool standsInField(const Plan& plan, std::size_t field, QPointF sign) {
    const Mask near = Mask::ofDisc(sign, riverWidth * 0.6);
    const auto isNear = [&](const Mask& cells) { return cells.overlaps(near); };
    const Mask& own = plan.survey.fields[field];
    return own.contains(sign) || (isNear(own) && std::ranges::count_if(plan.survey.fields, isNear) == 1 &&
                                  !plan.survey.allStreets().contains(sign));
}

bool standsByCourse(const Plan& plan, std::size_t feature, QPointF sign, bool isLandmark) {
    const auto distanceFrom = [&](std::size_t index) {
        const Mask cells = groundOfFeature(plan, index);
        return cells.empty() ? 2 * tileSize : lengthOf(cells.nearest(sign) - sign);
    };
    const double distance = distanceFrom(feature);
    for (std::size_t other = 0; other < plan.tile.features.size(); ++other) {
        if (plan.tile.features[other].kind == plan.tile.features[feature].kind && distanceFrom(other) < distance) {
            return false;
        }
    }
    // Where there is little grass, a road's mark has to stand in the city.
    const bool isInTown =
        plan.survey.allStreets().contains(sign) && distance > besideRoad / 2 && !plan.survey.open.shrunk(6).empty();
    return distance <= (isLandmark ? landmarkBesideRoad : besideRoad) && !isInTown;
}

} // namespace

bool standsByItsFeature(const Plan& plan, const carcassonne::DirectedMark& mark) {
    const std::optional<carcassonne::Bearer> bearer = bearerOf(plan.tile, mark.name);
    if (!mark.at || !bearer || mark.name.what == carcassonne::Directable(carcassonne::Fixture::Cloister)) {
        return true;
    }
    const QPointF sign = inMillimetres(*mark.at);
    const auto* any = std::get_if<carcassonne::AnyMark>(&mark.name.what);
    if (!bearer->feature) {
        // A field's mark may be listed for the whole tile.
        const auto field = std::ranges::find_if(plan.fields, [&](const carcassonne::Feature& each) {
            return any != nullptr && std::ranges::count(each.marks, *any) > 0;
        });
        return field == plan.fields.end() ||
               standsInField(plan, static_cast<std::size_t>(field - plan.fields.begin()), sign);
    }
    const carcassonne::Feature& feature = plan.tile.features[*bearer->feature];
    const Mask own = groundOfFeature(plan, *bearer->feature);
    if (feature.kind == carcassonne::FeatureKind::Cloister) {
        return lengthOf(middleOfCloister(plan, *bearer->feature) - sign) <= besideCloister;
    }
    if (own.empty()) {
        return true;
    }
    return isArea(feature.kind) || feature.kind == carcassonne::FeatureKind::Field
               ? own.contains(sign)
               : standsByCourse(plan, *bearer->feature, sign, any != nullptr && styleOf({*any}).isLandmark());
}

std::optional<QPointF> tetherFor(const Plan& plan, const Staging& staging, const StagedSign& staged) {
    const std::optional<std::size_t> feature = staged.sign.feature;
    const QPointF centre = staged.standing.bounds().center();
    const Mask own = feature ? cellsOfFeature(plan, staging, *feature) : Mask();
    if (!feature || own.empty() || plainlyBelongs(plan, staging, *feature, centre)) {
        return std::nullopt;
    }
    for (const Mask& plain : {own.shrunk(2) - staging.taken, own.shrunk(1) - staging.taken, own.shrunk(1)}) {
        if (!plain.empty()) {
            return plain.nearest(centre);
        }
    }
    return own.nearest(centre);
}

} // namespace tilewright::art::tiles
