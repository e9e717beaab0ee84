#include "model/carcassonne/tile.h"

#include <algorithm>

namespace tilewright::carcassonne {

FeatureKind kindOn(const Tile& tile, Side side) {
    const auto claimant =
        std::ranges::find_if(tile.features, [&](const Feature& feature) { return feature.sides.contains(side); });
    return claimant == tile.features.end() ? FeatureKind::Field : claimant->kind;
}

} // namespace tilewright::carcassonne
