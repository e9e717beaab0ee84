#pragma once

#include "model/carcassonne/scenario.h"

namespace tilewright::carcassonne {

struct PlacedFigure;
struct Preparation;
struct Rules;
struct State;

/// All that the rest of the program knows of a rule module. Its options are in its own header.
struct RuleModule {
    ModuleFacts facts;
    /// Whether the options leave one of the module's marks in play.
    bool (*plays)(const Options&, Mark) = [](const Options&, Mark) { return true; };
    /// Sets tiles aside, and sorts them into stacks.
    void (*prepare)(const Scenario&, Preparation&) = [](const Scenario&, Preparation&) {};
    /// Adds its figures and its hooks into play.
    void (*install)(const Scenario&, Rules&) = [](const Scenario&, Rules&) {};
};

/// Adds a module that is not bundled, before any scenario that uses it is read.
Module enlist(RuleModule rules);

const RuleModule& ruleModule(Module module);
const ModuleFacts& factsOf(Module module);

/// Whether it is someone else's expansion whose own rules are not played here.
constexpr bool isCompanion(Module module) {
    return module >= Module::Mountains;
}

/// Whether it is a mark for farmers, in a game that has none.
bool lacksFarmers(const Scenario& scenario, Mark mark);

/// Whether the mark has its effect under the scenario's modules and options.
bool isActive(const Scenario& scenario, Mark mark);

/// Whether the tile carries the mark, and the mark is active.
bool playsMark(const Scenario& scenario, const Tile& tile, Mark mark);

/// Switches a module on. No module needs another.
void switchOn(Scenario& scenario, Module module);

} // namespace tilewright::carcassonne
