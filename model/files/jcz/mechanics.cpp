#include "model/files/jcz/mechanics.h"

#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"
#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/modules/inns_and_cathedrals/inns_and_cathedrals.h"
#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/carcassonne/modules/siege/siege.h"
#include "model/carcassonne/modules/tower/tower.h"
#include "model/carcassonne/modules/traders_and_builders/traders_and_builders.h"

#include <algorithm>

namespace tilewright::files::jcz {

namespace cc = carcassonne;
using carcassonne::Module;

std::span<const Mechanic> mechanics() {
    static constexpr auto all = std::to_array<Mechanic>({
        {"small-follower", Module::Base, nullptr, "follower"},
        {"farmers", Module::Base, &cc::base::farmers},
        {"big-follower", Module::InnsAndCathedrals, nullptr, "big-follower"},
        {"inn", Module::InnsAndCathedrals, &cc::inns::inns},
        {"cathedral", Module::InnsAndCathedrals, &cc::inns::cathedrals},
        {"builder", Module::TradersAndBuilders, nullptr, "builder"},
        {"pig", Module::TradersAndBuilders, nullptr, "pig"},
        {"traders", Module::TradersAndBuilders, &cc::traders::goods},
        {"river", Module::River2, &cc::river::riverFirst},
        {"pig-herd", Module::River2, &cc::river::pigHerd},
        {"dragon", Module::PrincessAndDragon, &cc::princess::dragon},
        {"fairy", Module::PrincessAndDragon, &cc::princess::fairy},
        {"princess", Module::PrincessAndDragon, &cc::princess::princess},
        {"portal", Module::PrincessAndDragon, &cc::princess::portals},
        {"tower", Module::Tower, &cc::tower::towers},
        {"abbey", Module::AbbeyAndMayor, &cc::abbey::abbey},
        {"mayor", Module::AbbeyAndMayor, nullptr, "mayor"},
        {"wagon", Module::AbbeyAndMayor, nullptr, "wagon"},
        {"barn", Module::AbbeyAndMayor, nullptr, "barn"},
        {"bridge", Module::BridgesCastlesBazaars, &cc::bridges::bridges},
        {"castle", Module::BridgesCastlesBazaars, &cc::bridges::castles},
        {"bazaar", Module::BridgesCastlesBazaars, &cc::bridges::bazaars},
        {"siege", Module::Siege, &cc::siege::sieges},
        {"escape", Module::Siege, &cc::siege::escape},
    });
    return all;
}

std::span<const Variant> variants() {
    static constexpr auto all = std::to_array<Variant>({
        {"tiny-city-scoring", &cc::base::tinyCities, {"4", "2"}},
        {"princess-action", &cc::princess::princessMust, {"may", "must"}},
        {"fairy-placement", &cc::princess::fairyStands, {"next-follower", "on-tile"}},
        {"dragon-move", &cc::princess::dragonMoves, {"before-scoring", "after-scoring"}},
        {"wagon-move", &cc::abbey::wagonMoves, {"C2", "C1"}},
        {"barn-placement", &cc::abbey::sharedBarns, {"not-occupied", "occupied"}},
        {"bazaar-no-auction", &cc::bridges::auctions, {"true", "false"}},
        {"espace-variant", &cc::siege::escapeFrom, {"any-tile", "siege-tile"}},
    });
    return all;
}

bool isMechanic(const QString& key) {
    return std::ranges::any_of(mechanics(), [&](const Mechanic& mechanic) { return key == mechanic.key; });
}

void chooseMechanics(cc::Scenario& scenario, const QStringList& keys) {
    for (const Mechanic& mechanic : mechanics()) {
        const bool isOn = keys.contains(mechanic.key);
        if (isOn) {
            scenario.modules.insert(mechanic.module);
        }
        if (mechanic.option != nullptr) {
            scenario.options.setValue(*mechanic.option, static_cast<int>(isOn));
        }
    }
}

} // namespace tilewright::files::jcz
