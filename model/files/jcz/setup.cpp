#include "model/files/jcz/setup.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/modules.h"
#include "model/files/files.h"
#include "model/files/jcz/json.h"
#include "model/files/jcz/mechanics.h"

#include <set>

namespace tilewright::files::jcz {

using carcassonne::Module;

namespace {

namespace cc = carcassonne;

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
    QStringList keys;
    for (const QString& key : chosen.keys()) {
        const bool isOff = chosen[key] == false || chosen[key] == 0;
        if (!isOff && !isMechanic(key)) {
            throw notPlayed(Text("the element \"{}\"", key.toStdString()));
        }
        if (!isOff && amountAt(chosen, qUtf8Printable(key)) > 0) {
            keys << key;
        }
    }
    chooseMechanics(scenario, keys);
}

void chooseVariants(cc::Scenario& scenario, const QJsonObject& chosen) {
    for (const QString& key : chosen.keys()) {
        if (std::ranges::count(rulesOfOtherExpansions, key.toStdString()) > 0) {
            continue;
        }
        const auto variant = std::ranges::find_if(variants(), [&](const Variant& each) { return key == each.key; });
        const std::string value = chosen[key].toVariant().toString().toStdString();
        if (variant == variants().end() || (value != variant->values[0] && value != variant->values[1])) {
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
    for (const Mechanic& element : mechanics()) {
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
