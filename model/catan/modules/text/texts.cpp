#include "model/catan/modules/text/texts.h"

#include <algorithm>

namespace tilewright::catan {

RuleText ruleTextOf(const Scenario& scenario, Module module) {
    static constexpr std::array writers{baseText,      seafarersText, citiesAndKnightsText,
                                        fishermenText, volcanoText,   districtsText};
    static_assert(writers.size() == countOf<Module>);
    return writers[indexOf(module)](scenario);
}

RuleSection openingSection(const Scenario& scenario) {
    return {"opening", {.setUp = openingSteps(scenario)}};
}

std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario) {
    std::vector<RuleSection> sections;
    for (const Module module : scenario.modules | EnumSet{Module::Base}) {
        sections.push_back({keyOf(module), ruleTextOf(scenario, module)});
    }
    sections.push_back(openingSection(scenario));
    return sections;
}

bool hasTerrain(const Scenario& scenario, Terrain terrain) {
    return std::ranges::find(scenario.hexes, terrain, &Hex::terrain) != scenario.hexes.end() ||
           std::ranges::any_of(scenario.regions, [&](const Shared<Region>& region) {
               return std::ranges::count(region->pool.hexes, terrain, &HexKind::terrain) > 0;
           });
}

} // namespace tilewright::catan
