#include "model/catan/modules/texts.h"

#include "model/catan/modules/own/own.h"

namespace tilewright::catan {

RuleText ruleTextOf(const Scenario& scenario, Module module) {
    RuleText text;
    ruleModule(module).explain(scenario, contentsOf(scenario), text);
    return text;
}

Text cardText(const Scenario& scenario, const CardFacts& card) {
    const Text effect = card.effect(scenario);
    return effect.empty() ? Text("It has no effect in this game.") : effect;
}

RuleSection openingSection(const Scenario& scenario) {
    return {"opening", {.setUp = openingSteps(scenario)}};
}

std::vector<RuleSection> ruleSectionsOf(const Scenario& scenario) {
    std::vector<RuleSection> sections;
    for (const Module module : scenario.modules | EnumSet{Module::Base}) {
        sections.push_back({keyOf(module), ruleTextOf(scenario, module)});
    }
    for (rules::Chapter& chapter : own::chaptersOf(scenario)) {
        sections.push_back({chapter.key, std::move(chapter.text)});
    }
    sections.push_back(openingSection(scenario));
    return sections;
}

rules::Dials dialsOf(const Scenario& scenario) {
    rules::Dials dials(scenario);
    for (const Shared<Pack>& pack : scenario.packs) {
        dials.addPack(pack->id(), pack->own);
    }
    return dials;
}

} // namespace tilewright::catan
