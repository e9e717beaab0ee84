#include "model/carcassonne/modules/modules.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"
#include "model/carcassonne/modules/arrows_and_pairs/arrows_and_pairs.h"
#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/modules/castle_lords/castle_lords.h"
#include "model/carcassonne/modules/companions/companions.h"
#include "model/carcassonne/modules/inns_and_cathedrals/inns_and_cathedrals.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/carcassonne/modules/siege/siege.h"
#include "model/carcassonne/modules/tower/tower.h"
#include "model/carcassonne/modules/traders_and_builders/traders_and_builders.h"
#include "model/common/module_list.h"

#include <algorithm>

namespace tilewright::carcassonne {
namespace {

ModuleList<Module, RuleModule>& moduleList() {
    static ModuleList<Module, RuleModule> list{
        {Module::Base, base::rules()},
        {Module::CastleLords, lords::rules()},
        {Module::ArrowsAndPairs, arrows::rules()},
        {Module::ReturnOfTheKing, king::rules()},
        {Module::InnsAndCathedrals, inns::rules()},
        {Module::TradersAndBuilders, traders::rules()},
        {Module::River, river::rules()},
        {Module::River2, river::secondRules()},
        {Module::PrincessAndDragon, princess::rules()},
        {Module::Tower, tower::rules()},
        {Module::AbbeyAndMayor, abbey::rules()},
        {Module::BridgesCastlesBazaars, bridges::rules()},
        {Module::Siege, siege::rules()},
        {Module::Mountains, companions::mountains()},
        {Module::Fishermen, companions::fishermen()},
        {Module::LordOfTheManor, companions::lordOfTheManor()},
        {Module::ApothecariesAndTithes, companions::apothecaries()},
        {Module::DualDragon, companions::dualDragon()},
        {Module::DragonRiders, companions::dragonRiders()},
        {Module::Catapult, companions::catapult()},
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

std::vector<const RuleModule*> modulesPlayedIn(const Scenario& scenario) {
    std::vector<const RuleModule*> played;
    for (const Module module : everyModule<Module>()) {
        if (scenario.uses(module)) {
            played.push_back(&ruleModule(module));
        }
    }
    played.push_back(&own::module());
    return played;
}

bool lacksFarmers(const Scenario& scenario, Mark mark) {
    return factsOf(mark).features.contains(FeatureKind::Field) && !scenario.options[base::farmers];
}

bool isActive(const Scenario& scenario, Mark mark) {
    const auto plays = [&](Module module) {
        const RuleModule& rules = ruleModule(module);
        return (module == factsOf(mark).module || rules.borrows.contains(mark)) &&
               (rules.plays == nullptr || rules.plays(scenario.options, mark));
    };
    return std::ranges::any_of(scenario.modulesInUse(), plays) && !lacksFarmers(scenario, mark);
}

bool playsMark(const Scenario& scenario, const Tile& tile, Mark mark) {
    return carries(tile, mark) && isActive(scenario, mark);
}

void switchOn(Scenario& scenario, Module module) {
    scenario.modules.insert(module);
}

} // namespace tilewright::carcassonne
