#include "model/catan/modules/modules.h"

#include "model/catan/modules/base.h"
#include "model/catan/modules/cities_and_knights.h"
#include "model/catan/modules/districts.h"
#include "model/catan/modules/fishermen.h"
#include "model/catan/modules/seafarers.h"
#include "model/catan/modules/volcano.h"
#include "model/common/module_list.h"

namespace tilewright::catan {

namespace {

ModuleList<Module, RuleModule>& moduleList() {
    static ModuleList<Module, RuleModule> list{
        {Module::Base, base::rules()},
        {Module::Seafarers, seafarers::rules()},
        {Module::CitiesAndKnights, cities_and_knights::rules()},
        {Module::Fishermen, fishermen::rules()},
        {Module::Volcano, volcano::rules()},
        {Module::Districts, districts::rules()},
    };
    return list;
}

} // namespace

Module enlist(RuleModule rules) {
    return moduleList().add(std::move(rules));
}

std::span<const Word> wordsFor(Module) {
    return moduleList().words();
}

std::span<const Module> listOf(Module) {
    return moduleList().inOrder();
}

const RuleModule& ruleModule(Module module) {
    return moduleList()[module];
}

const ModuleFacts& factsOf(Module module) {
    return ruleModule(module).facts;
}

void switchOn(Scenario& scenario, Module module) {
    if (module != Module::Base) {
        scenario.modules.insert(module);
    }
    for (const Module needed : ruleModule(module).needs) {
        switchOn(scenario, needed);
    }
}

int stockOf(const Scenario& scenario, PieceKind kind) {
    const Options& options = scenario.options;
    const auto with = [&](Module module, int count) { return scenario.uses(module) ? count : 0; };
    const int districtStock = options[districts::resourceDistricts] + options[districts::harbourDistricts];
    switch (kind) {
    case PieceKind::Settlement:
        return options[base::settlements];
    case PieceKind::Town:
        return volcano::hasTowns(scenario) ? options[volcano::townStock] : 0;
    case PieceKind::City:
        return options[volcano::hasTowns(scenario) ? volcano::cityStock : base::cities];
    case PieceKind::Citadel:
        return 0;
    case PieceKind::Wall:
        if (scenario.uses(Module::Districts)) {
            return districtStock;
        }
        return options[scenario.uses(Module::CitiesAndKnights) ? cities_and_knights::walls : base::walls];
    case PieceKind::Road:
        return options[base::roads];
    case PieceKind::Ship:
        return with(Module::Seafarers, options[seafarers::ships]);
    case PieceKind::Knight:
        return scenario.uses(Module::Districts) ? options[districts::knights]
                                                : with(Module::CitiesAndKnights, options[cities_and_knights::knights]);
    case PieceKind::District:
        return with(Module::Districts, districtStock);
    }
    return 0;
}

} // namespace tilewright::catan
