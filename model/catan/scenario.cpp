#include "model/catan/scenario.h"

#include "model/catan/modules/base/base.h"
#include "model/catan/regions.h"
#include "model/common/overloaded.h"

#include <algorithm>

namespace tilewright::catan {

std::optional<Cell> robberStart(const Scenario& scenario) {
    if (!scenario.options[base::robber]) {
        return std::nullopt;
    }
    if (scenario.robber || scenario.uses(Module::Districts)) {
        return scenario.robber;
    }
    const auto desert = std::ranges::find_if(scenario.hexes, [&](const Hex& hex) {
        return hex.terrain == Terrain::Desert && fogOver(scenario, hex.at) == nullptr;
    });
    return desert == scenario.hexes.end() ? std::nullopt : std::optional(desert->at);
}

std::string itemName(const Place& place) {
    return std::visit(Overloaded{[](Cell cell) { return nameOf(cell); },
                                 [](auto edgeOrCorner) { return nameOf(edgeOrCorner.canonical()); }},
                      place);
}

ItemPath itemAt(const Place& place) {
    constexpr std::array lists{"hexes", "harbours", "pieces"};
    return ItemPath(lists[place.index()]) / itemName(place);
}

} // namespace tilewright::catan
