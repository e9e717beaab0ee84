#include "model/catan/modules/text/texts.h"

namespace tilewright::catan {

RuleText ruleTextOf(const Scenario& scenario, Module module) {
    static constexpr std::array writers{baseText,      seafarersText, citiesAndKnightsText,
                                        fishermenText, volcanoText,   districtsText};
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

} // namespace tilewright::catan
