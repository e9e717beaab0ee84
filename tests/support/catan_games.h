#pragma once

#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

/// Whole games of Catan, for the tests that both games share.
namespace tilewright::testing {

/// The classic island under these modules and options, with a hex or two for each module to work on.
inline catan::Scenario furnished(const catan::Scenario& rules) {
    using namespace catan;
    auto scenario = std::get<Scenario>(files::loadBundled(":/scenarios/classic-island.yaml").scenario);
    scenario.players = {2, 6};
    scenario.victoryPoints = 12;
    scenario.modules = rules.modules;
    scenario.options = rules.options;
    scenario.hexes.edit({4, 1}, [](Hex& hex) { hex.terrain = Terrain::Gold; });
    if (scenario.uses(Module::Volcano)) {
        scenario.hexes.edit({4, 4}, [](Hex& hex) { hex.terrain = Terrain::Volcano; });
    }
    if (scenario.uses(Module::Fishermen)) {
        scenario.hexes.edit({3, 3}, [](Hex& hex) { hex.terrain = Terrain::Lake; });
        scenario.hexes.edit({1, 4}, [](Hex& hex) { hex.fish = Number{8}; });
        scenario.fishingGrounds.push_back({{{5, 3}, CornerName::NE}, Number{6}});
    }
    return scenario;
}

/// The same with a thing of every nature, and no rule about any.
inline catan::Scenario islandWithEveryThing(const catan::Scenario& rules = {}) {
    const catan::Scenario things = mapFrom(R"(things:
  - {id: fame, kind: counter, start: 2, worth: 1}
  - {id: storm, kind: counter, for: table, cap: 9}
  - {id: flag, kind: token, stock: 4}
  - {id: chest, kind: token, count: 9, worth: 1}
  - {id: ghost, kind: figure, lies_on: hex}
  - {id: mill, kind: piece, lies_on: hex, price: {salt: 1}, stock: 2}
  - {id: abbey, kind: piece, plays_as: settlement, price: {wool: 2}, worth: 1}
  - {id: palace, kind: piece, replaces: city, price: {ore: 1}, yield: 3, worth: 3}
  - {id: causeway, kind: piece, plays_as: road, price: {brick: 1}, stock: 3}
  - {id: order, kind: deck, faces: [1, {value: 4, count: 3, name: Four}]}
  - {id: luck, kind: die}
  - {id: hero, kind: title, goes_to: {most: fame, worth: 1}}
  - {id: well, kind: site}
  - {id: path, kind: track, lies_on: hex}
  - {id: salt, kind: good, count: 6, cap: 3, from: [well]}
  - {id: feast, kind: card, count: 3}
  - {id: weather, kind: option, choices: [fair, foul]}
markers:
  - {thing: well, corner: [3, 3, N], number: 6}
  - {thing: chest, edge: [2, 2, E], count: 2}
  - {thing: order, corner: [4, 4, S]}
  - {thing: ghost, at: [3, 2]}
  - {thing: path, at: [3, 2], number: 1}
  - {thing: path, at: [4, 2], number: 2}
  - {thing: path, at: [3, 3], number: 3}
)");
    catan::Scenario scenario = furnished(rules);
    scenario.own = things.own;
    scenario.markers = things.markers;
    return scenario;
}

inline catan::play::Game gameOf(const catan::Scenario& scenario, int players) {
    return catan::play::newGame(scenario, {.players = players});
}

/// A legal move in the words of a file, which no id or order inside the engine changes.
inline std::string spellingOf(const catan::play::Game& game, const catan::play::Move& move) {
    const catan::RecordedMove recorded = recordOf(game.rules(), move);
    std::string words = recorded.action.text;
    const auto add = [&](const auto&... given) { ((words += ' ', words += given ? given->text : ""), ...); };
    add(recorded.good, recorded.wanted, recorded.card);
    words += ' ' + std::to_string(recorded.player.value_or(0));
    for (const int die : recorded.dice) {
        words += ' ' + std::to_string(die);
    }
    words += recorded.rule.empty() ? "" : ' ' + recorded.rule + ' ' + recorded.answer;
    for (const catan::Place& place : placesIn(recorded)) {
        words += ' ' + itemName(place);
    }
    return words;
}

} // namespace tilewright::testing
