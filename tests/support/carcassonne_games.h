#pragma once

#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/choices.h"
#include "model/carcassonne/play/record.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

/// Whole games of Carcassonne, for the tests that both games share.
namespace tilewright::testing {

/// The base tiles under these modules and options, with each module's own tiles.
inline carcassonne::Scenario furnished(carcassonne::Scenario rules) {
    rules.sets = {{"base"}};
    for (const carcassonne::Module module : rules.modules) {
        if (const carcassonne::SetName set{std::string(keyOf(module))}; files::carcassonneLibrary().find(set)) {
            rules.sets.push_back(set);
        }
    }
    return rules;
}

inline carcassonne::Game gameOf(const carcassonne::Scenario& scenario, int players) {
    return {compile(scenario, libraryOf(scenario)), players};
}

/// A legal move in the words of a file, which no id or order inside the engine changes.
inline std::string spellingOf(const carcassonne::Game& game, const carcassonne::Move& move) {
    using namespace carcassonne;
    const State& state = game.state();
    const RecordedChoice choice = choiceOf(state, move);
    std::string words = choice.action.text;
    const auto addWord = [&](const auto& word) { words += ' ' + std::string(keyOf(word)); };
    const auto addSpot = [&](std::optional<Cell> at, std::optional<FeatureKind> feature, auto edge, int inner) {
        words += ' ' + (at ? nameOf(*at) : "") + ' ' + std::to_string(inner);
        if (feature) {
            addWord(*feature);
        }
        if (edge) {
            std::visit(addWord, *edge);
        }
    };
    if (move.kind == MoveKind::Draw) {
        return words + ' ' + game.rules()[move.tile].tile->id.text;
    }
    if (move.kind == MoveKind::PlaceTile) {
        addWord(move.rotation);
    } else if (choice.figure) {
        words += ' ' + choice.figure->text;
    }
    addSpot(choice.at, choice.feature, choice.edge, choice.inner);
    if (choice.from) {
        addSpot(choice.from->at, choice.from->feature, choice.from->edge, choice.from->inner);
    }
    for (const std::optional<int> number : {choice.otherPlayer, choice.amount, choice.owner}) {
        words += ' ' + std::to_string(number.value_or(0));
    }
    return words + ' ' + choice.tile.value_or(TileId()).text;
}

} // namespace tilewright::testing
