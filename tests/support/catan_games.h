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
    for (const catan::Place& place : placesIn(recorded)) {
        words += ' ' + itemName(place);
    }
    return words;
}

} // namespace tilewright::testing
