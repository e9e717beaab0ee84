#include "model/carcassonne/tile.h"

#include <algorithm>

namespace tilewright::carcassonne {

Text kindOf(const Feature& feature) {
    return feature.own ? Text("{}", **feature.own) : Text("{}", feature.kind);
}

bool takesFigures(const Feature& feature) {
    return feature.kind == FeatureKind::City || feature.kind == FeatureKind::Road ||
           feature.kind == FeatureKind::Cloister || (feature.own && (*feature.own)->points);
}

const Feature* featureOn(const Tile& tile, Side side) {
    const auto claimant =
        std::ranges::find_if(tile.features, [&](const Feature& feature) { return feature.sides.contains(side); });
    return claimant == tile.features.end() ? nullptr : &*claimant;
}

FeatureKind kindOn(const Tile& tile, Side side) {
    const Feature* claimant = featureOn(tile, side);
    return claimant == nullptr ? FeatureKind::Field : claimant->kind;
}

} // namespace tilewright::carcassonne
