#pragma once

#include "model/catan/play/record.h"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

/// From a scenario to its games.
namespace tilewright::catan::play {

/// Installs the scenario's modules, for these players and this deal. It does not ask whether the scenario is legal.
std::shared_ptr<const Rulebook> compile(const Scenario& scenario, Seating seating);

inline Game newGame(const Scenario& scenario, Seating seating) {
    return Game(State(compile(scenario, seating)));
}

/// A new game, or all that stands in its way: the scenario's errors, or a number of players that it does not take.
tl::expected<Game, std::vector<Text>> legalGame(const Scenario& scenario, Seating seating);

/// Plays an example, or says why it cannot start. It runs none of the scenario's checks, which call this themselves.
tl::expected<engine::Replay<Game>, Text> replay(const Scenario& scenario, const Example& example);

std::optional<engine::Misplay> misplayIn(const Scenario& scenario, const Example& example);

/// The scenario's settings that are kept in its file but make no difference to play, each as a sentence.
std::vector<Text> unplayedSettings(const Scenario& scenario);

/// Every key that a recorded game can use under some of the modules.
struct Vocabulary {
    std::set<std::string> moves;
    std::set<std::string> goods;
    std::set<std::string> cards;
};

Vocabulary vocabulary();

} // namespace tilewright::catan::play
