#include "model/catan/modules/text/texts.h"

#include <algorithm>

namespace tilewright::catan {

RuleText ruleTextOf(const Scenario& scenario, Module module) {
    static constexpr std::array writers{baseText,      seafarersText, citiesAndKnightsText,
                                        fishermenText, volcanoText,   districtsText};
    static_assert(writers.size() == countOf<Module>);
    return writers[indexOf(module)](scenario);
}

bool hasTerrain(const Scenario& scenario, Terrain terrain) {
    return std::ranges::find(scenario.hexes, terrain, &Hex::terrain) != scenario.hexes.end() ||
           std::ranges::any_of(scenario.regions, [&](const Shared<Region>& region) {
               return std::ranges::count(region->pool.hexes, terrain, &HexKind::terrain) > 0;
           });
}

} // namespace tilewright::catan
