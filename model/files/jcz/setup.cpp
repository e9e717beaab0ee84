#include "model/files/jcz/setup.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/abbey_and_mayor/abbey_and_mayor.h"
#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/inns_and_cathedrals/inns_and_cathedrals.h"
#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/carcassonne/modules/siege/siege.h"
#include "model/carcassonne/modules/tower/tower.h"
#include "model/carcassonne/modules/traders_and_builders/traders_and_builders.h"
#include "model/files/files.h"
#include "model/files/jcz/json.h"

#include <set>

namespace tilewright::files::jcz {

using carcassonne::Module;

namespace {

namespace cc = carcassonne;

/// A key of `setup.elements`: the switch that it sets, or the figure whose number it gives.
struct Element {
    const char* key;
    Module module;
    const OptionSpec* option = nullptr;
    const char* figure = nullptr;
};

constexpr auto elements = std::to_array<Element>({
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

/// A key of `setup.rules`, with its words for the option's values 0 and 1.
struct Variant {
    const char* key;
    const OptionSpec* option;
    std::array<std::string_view, 2> values;
};

constexpr auto variants = std::to_array<Variant>({
    {"tiny-city-scoring", &cc::base::tinyCities, {"4", "2"}},
    {"princess-action", &cc::princess::princessMust, {"may", "must"}},
    {"fairy-placement", &cc::princess::fairyStands, {"next-follower", "on-tile"}},
    {"dragon-move", &cc::princess::dragonMoves, {"before-scoring", "after-scoring"}},
    {"wagon-move", &cc::abbey::wagonMoves, {"C2", "C1"}},
    {"barn-placement", &cc::abbey::sharedBarns, {"not-occupied", "occupied"}},
    {"bazaar-no-auction", &cc::bridges::auctions, {"true", "false"}},
    {"espace-variant", &cc::siege::escapeFrom, {"any-tile", "siege-tile"}},
});

/// These belong to expansions that are not played here, so they change nothing in a game that can be replayed.
constexpr auto rulesOfOtherExpansions = std::to_array<std::string_view>(
    {"hill-tiebreaker", "gq11-pig-herd", "tunnelize-other-expansions", "more-tunnel-tokens", "festival-return",
     "keep-monasteries", "labyrinth-variant", "little-buildings-scoring", "king-and-robber-scoring",
     "coc-final-scoring", "count-move"});

constexpr Range amounts{0, 99};

int amountAt(const QJsonObject& parent, const char* key) {
    return parent[key].isBool() || !parent.contains(key) ? static_cast<int>(parent[key].toBool())
                                                         : numberAt(parent, key, amounts);
}

Malformed notPlayed(const Text& what) {
    return {{}, Text("the game uses {}, which Tilewright does not play", what)};
}

cc::Library libraryOf(const QJsonObject& sets) {
    cc::Library library;
    std::set<std::string> taken;
    if (amountAt(sets, "river/2:1") > 0) {
        taken.insert("RI.1/I.e");
    }
    for (const QString& key : sets.keys()) {
        const std::string id = key.toStdString();
        const int copies = amountAt(sets, id.c_str());
        const auto known = std::ranges::find(knownSets(), id, &KnownSet::id);
        if (copies == 0) {
            continue;
        }
        if (known == knownSets().end()) {
            throw notPlayed(
                Text(id.ends_with(":2") ? "the second edition's tile set \"{}\"" : "the tile set \"{}\"", id));
        }
        cc::TileSet& set = library.sets.emplace_back(tilesOf(*known));
        std::erase_if(set.tiles, [&](const Shared<cc::Tile>& tile) { return !taken.insert(tile->id.text).second; });
        for (Shared<cc::Tile>& tile : set.tiles) {
            if (!carries(*tile, cc::Mark::Spring) && !carries(*tile, cc::Mark::Lake)) {
                tile.edit([&](cc::Tile& edited) { edited.count *= copies; });
            }
        }
    }
    return library;
}

void chooseElements(cc::Scenario& scenario, const QJsonObject& chosen) {
    for (const QString& key : chosen.keys()) {
        const bool isOff = chosen[key] == false || chosen[key] == 0;
        if (!isOff && std::ranges::none_of(elements, [&](const Element& element) { return key == element.key; })) {
            throw notPlayed(Text("the element \"{}\"", key.toStdString()));
        }
    }
    for (const Element& element : elements) {
        const bool isOn = amountAt(chosen, element.key) > 0;
        if (isOn) {
            scenario.modules.insert(element.module);
        }
        if (element.option != nullptr) {
            scenario.options.setValue(*element.option, static_cast<int>(isOn));
        }
    }
}

void chooseVariants(cc::Scenario& scenario, const QJsonObject& chosen) {
    for (const QString& key : chosen.keys()) {
        if (std::ranges::count(rulesOfOtherExpansions, key.toStdString()) > 0) {
            continue;
        }
        const auto variant = std::ranges::find_if(variants, [&](const Variant& each) { return key == each.key; });
        const std::string value = chosen[key].toVariant().toString().toStdString();
        if (variant == variants.end() || (value != variant->values[0] && value != variant->values[1])) {
            throw notPlayed(Text("the rule \"{}: {}\"", key.toStdString(), value));
        }
        scenario.options.setValue(*variant->option, static_cast<int>(value == variant->values[1]));
    }
}

} // namespace

std::shared_ptr<cc::Rulebook> rulesFor(const QJsonObject& setup) {
    const cc::Library library = libraryOf(objectAt(setup, "sets"));
    QJsonObject chosen = objectAt(setup, "elements");
    cc::Scenario scenario;
    for (const cc::TileSet& set : library.sets) {
        scenario.sets.push_back(set.name);
        // The client adds this element as a game with river tiles starts, and does not save it.
        if (set.name.text == keyOf(Module::River) || set.name.text == keyOf(Module::River2)) {
            chosen["river"] = true;
        }
    }
    chooseElements(scenario, chosen);
    chooseVariants(scenario, setup.contains("rules") ? objectAt(setup, "rules") : QJsonObject());
    for (const QJsonValue& value : listAt(setup, "start")) {
        const QJsonObject start = value.toObject();
        scenario.layout.push_back({{textAt(start, "tile")},
                                   {numberAt(start, "x", limits::coordinate), numberAt(start, "y", limits::coordinate)},
                                   rotationAt(start, "rotation")});
    }
    if (scenario.layout.empty()) {
        throw Malformed{{}, Text("the game has no start tile")};
    }
    std::map<std::string, int> stocks;
    for (const Element& element : elements) {
        if (element.figure != nullptr) {
            stocks[element.figure] = amountAt(chosen, element.key);
        }
    }
    std::shared_ptr<cc::Rulebook> rules = compile(scenario, library, stocks);
    for (const cc::LaidTile& laid : scenario.layout) {
        if (!rules->find(laid.tile)) {
            throw Malformed{{}, Text("the start tile \"{}\" is in none of the game's sets", laid.tile)};
        }
    }
    return rules;
}

} // namespace tilewright::files::jcz
