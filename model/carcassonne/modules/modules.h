#pragma once

#include "model/carcassonne/play/pieces.h"
#include "model/common/budget.h"
#include "model/common/problem.h"
#include "model/common/rule_text.h"

#include <vector>

namespace tilewright::carcassonne {

class InPlay;
class TileReport;
struct Preparation;
struct Rulebook;
struct Subject;
struct TileTable;

/// What the modules' own stacks add to the steps of setting up.
struct Stacking {
    /// A step before the land tiles are shuffled, and a sentence after that.
    Text early;
    Text heldBack;
};

/// A key of a tile, other than its marks, that a module gives its meaning.
struct TileTrait {
    /// As in "the quest arrow on this tile does nothing".
    Text name;
    bool isPlayed = false;
};

/// All that the rest of the program knows of a rule module. Its options are in its own header. Any function may be
/// null.
struct RuleModule {
    ModuleFacts facts;
    /// A scenario is illegal without them.
    EnumSet<Module> needs;
    /// A publisher's box holds its pieces.
    bool isBoxed = false;
    /// It is someone else's expansion, whose own rules are not played here.
    bool isCompanion = false;
    /// Marks of another module that it plays too.
    EnumSet<Mark> borrows;
    /// Whether the options leave one of its marks in play.
    bool (*plays)(const Options&, Mark) = nullptr;

    /// Sets tiles aside, and sorts them into stacks.
    void (*prepare)(const Scenario&, Preparation&) = nullptr;
    void (*addPieces)(const InPlay&, Pieces&) = nullptr;
    void (*amendTile)(const InPlay&, TileTable&) = nullptr;
    /// Registers its state, moves, steps, events and hooks. Every module's pieces are there by then.
    void (*install)(const Scenario&, Rulebook&) = nullptr;

    RuleText (*explain)(const InPlay&) = nullptr;
    /// What one of its marks does in this game, given what it usually does.
    Text (*explainMark)(const InPlay&, Mark, const Text& usual) = nullptr;
    void (*explainTile)(const InPlay&, const Tile&, std::vector<RuleText::Passage>&) = nullptr;

    // These run with the module off too, since a tile may need it.
    void (*explainStacks)(const Preparation&, Stacking&) = nullptr;
    void (*addTraits)(const Scenario&, const Tile&, std::vector<TileTrait>&) = nullptr;
    void (*checkTile)(const TileReport&) = nullptr;
    void (*check)(const Subject&, Problems<Scenario>&) = nullptr;
    void (*checkDeep)(const Subject&, Problems<Scenario>&, Budget&) = nullptr;
};

/// Adds a module that is not bundled, before any scenario that uses it is read.
Module enlist(RuleModule rules);

const RuleModule& ruleModule(Module module);
const ModuleFacts& factsOf(Module module);

/// Those that are on, and last the one that plays the designer's own rules.
std::vector<const RuleModule*> modulesPlayedIn(const Scenario& scenario);

/// Calls one of the functions above, for every module that has it.
void callEveryModule(auto RuleModule::* function, auto&&... arguments) {
    for (const Module module : everyModule<Module>()) {
        if (const auto call = ruleModule(module).*function) {
            call(arguments...);
        }
    }
}

/// Whether it is a mark for farmers, in a game that has none.
bool lacksFarmers(const Scenario& scenario, Mark mark);

/// Whether the mark has its effect under the scenario's modules and options.
bool isActive(const Scenario& scenario, Mark mark);

/// Whether the tile carries the mark, and the mark is active.
bool playsMark(const Scenario& scenario, const Tile& tile, Mark mark);

/// Switches a module on, but not those that it needs.
void switchOn(Scenario& scenario, Module module);

} // namespace tilewright::carcassonne
