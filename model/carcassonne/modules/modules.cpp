#include "model/carcassonne/modules/modules.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/abbey_and_mayor.h"
#include "model/carcassonne/modules/base.h"
#include "model/carcassonne/modules/bridges_castles_bazaars.h"
#include "model/carcassonne/modules/castle_lords.h"
#include "model/carcassonne/modules/inns_and_cathedrals.h"
#include "model/carcassonne/modules/princess_and_dragon.h"
#include "model/carcassonne/modules/return_of_the_king.h"
#include "model/carcassonne/modules/river.h"
#include "model/carcassonne/modules/siege.h"
#include "model/carcassonne/modules/tower.h"
#include "model/carcassonne/modules/traders_and_builders.h"
#include "model/common/module_list.h"

namespace tilewright::carcassonne {
namespace {

RuleModule companion(Word word, const char* summary) {
    return {.facts = {.word = word, .summary = summary}};
}

ModuleList<Module, RuleModule>& moduleList() {
    static ModuleList<Module, RuleModule> list{
        {Module::Base, base::rules()},
        {Module::CastleLords, lords::rules()},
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
        {Module::Mountains,
         companion({"mountains", "Mountains"},
                   "Keeps mountain passes such as Cirith Ungol in play. Its own rules are not played here.")},
        {Module::Fishermen,
         companion(
             {"fishermen", "Fishermen"},
             "Shuffles the Grey Havens and Osgiliath in with the land tiles. Its own rules are not played here.")},
        {Module::LordOfTheManor,
         companion({"lord-of-the-manor", "Lord of the Manor"},
                   "Makes the castle of Minas Tirith a manor. Its own rules are not played here.")},
        {Module::ApothecariesAndTithes,
         companion({"apothecaries-and-tithes", "Apothecaries and Tithes"},
                   "Brings the apothecary of the Houses of Healing and its herb. Its own rules are not played here.")},
        {Module::DualDragon,
         companion({"dual-dragon", "Dual Dragon"},
                   "Both dragons fly to Mount Doom. The second dragon's own rules are not played here.")},
        {Module::DragonRiders, companion({"dragon-riders", "Dragon Riders"},
                                         "Both dragons fly to Mount Doom. The riders' own rules are not played here.")},
        {Module::Catapult,
         companion({"catapult", "The Catapult"},
                   "A game of dexterity, which is not played here. It spares the Paths of the Dead and Barad Dur.")},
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

bool lacksFarmers(const Scenario& scenario, Mark mark) {
    return factsOf(mark).features.contains(FeatureKind::Field) && !scenario.options[base::farmers];
}

bool isActive(const Scenario& scenario, Mark mark) {
    const Module module = factsOf(mark).module;
    if (module == Module::River) {
        return river::isLaidFirst(scenario);
    }
    return scenario.uses(module) && ruleModule(module).plays(scenario.options, mark) && !lacksFarmers(scenario, mark);
}

bool playsMark(const Scenario& scenario, const Tile& tile, Mark mark) {
    return carries(tile, mark) && isActive(scenario, mark);
}

void switchOn(Scenario& scenario, Module module) {
    scenario.modules.insert(module);
}

} // namespace tilewright::carcassonne
