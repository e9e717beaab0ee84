#include "model/carcassonne/preparation.h"

#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/own/own.h"

#include <algorithm>
#include <limits>
#include <ranges>

namespace tilewright::carcassonne {

void PreparedTile::setAside(Text why) {
    count = 0;
    whySetAside = std::move(why);
}

int Preparation::tilesInPlay() const {
    long long total = 0;
    for (const PreparedTile& each : tiles) {
        total += each.count;
    }
    return static_cast<int>(std::min<long long>(total, std::numeric_limits<int>::max()));
}

bool Preparation::isLaidOut(const TileId& id) const {
    return std::ranges::find(layout, id, &LaidTile::tile) != layout.end();
}

Preparation prepare(const Scenario& scenario, const Library& library) {
    Preparation preparation{.layout = scenario.layout};
    for (const AvailableTile& each : availableTiles(scenario, library)) {
        preparation.tiles.push_back({each.tile, each.set, each.tile->count});
    }
    preparation.design = own::designOf(scenario, library);
    // Backwards, so that the fan expansions overrule the official ones and the start tile is the last resort.
    const std::vector<const RuleModule*> modules = modulesPlayedIn(scenario);
    for (const RuleModule* module : modules | std::views::reverse) {
        if (module->prepare != nullptr) {
            module->prepare(scenario, preparation);
        }
    }
    return preparation;
}

int riverSidesOf(const Tile& tile) {
    return static_cast<int>(
        std::ranges::count_if(every<Side>, [&](Side side) { return kindOn(tile, side) == FeatureKind::River; }));
}

} // namespace tilewright::carcassonne
