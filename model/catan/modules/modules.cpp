#include "model/catan/modules/modules.h"

#include "model/catan/modules/base/base.h"
#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/modules/volcano/volcano.h"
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

Contents contentsOf(const Scenario& scenario) {
    Contents contents;
    for (const Module module : everyModule<Module>()) {
        if (scenario.uses(module)) {
            ruleModule(module).addContents(scenario, contents);
        }
    }
    if (const base::SecondBuilding second = scenario.options[base::secondBuilding];
        second != base::SecondBuilding::Usual) {
        contents.secondBuilding = second == base::SecondBuilding::City ? contents.firstUpgrade() : PieceId::Settlement;
    }
    own::addContents(scenario, contents);
    return contents;
}

} // namespace tilewright::catan
