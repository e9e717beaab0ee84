#pragma once

#include "model/catan/play/move.h"
#include "model/catan/play/state.h"

/// How a rule module takes part in play.
namespace tilewright::catan::play {

enum class StepKind : std::uint8_t {
    /// Played at once, with no move.
    Automatic,
    Chance,
    /// A player makes one move for each of the task's `count`.
    Choice,
    /// A player makes moves until one of them finishes the step.
    Lasting
};

/// A task for which `list` finds no move is dropped.
struct StepRule {
    Step step{};
    StepKind kind{};
    void (*list)(const State&, const Task&, Moves&) = nullptr;
    void (*play)(State&, const Task&, const Move&) = nullptr;
};

/// What a move does at the steps that mix the moves of several modules, such as a player's turn.
struct ActionRule {
    Action action{};
    void (*play)(State&, Seat, const Move&) = nullptr;
};

/// Every hook may be null.
struct PlayModule {
    std::span<const StepRule> steps;
    std::span<const ActionRule> actions;

    void (*prepare)(Tables&) = nullptr;
    /// Runs once the scenario's buildings, roads and ships stand.
    void (*setUp)(State&) = nullptr;
    void (*payStart)(State&, Seat, CornerId) = nullptr;

    void (*listBeforeRoll)(const State&, Seat, Moves&) = nullptr;
    /// What may be done in a turn and between turns, and what in a turn only.
    void (*listBuilds)(const State&, Seat, Moves&) = nullptr;
    void (*listDeeds)(const State&, Seat, Moves&) = nullptr;
    void (*listVillains)(const State&, Villains, Moves&) = nullptr;

    void (*afterDice)(State&) = nullptr;
    void (*onSeven)(State&) = nullptr;
    /// On any other roll, once the hexes have paid, and then once all have chosen what they take.
    void (*onHarvest)(State&) = nullptr;
    void (*afterHarvest)(State&) = nullptr;
    void (*afterImprovement)(State&, Seat) = nullptr;
    void (*closeTurn)(State&) = nullptr;

    /// Asked only about a hex with barbarians or a camp.
    bool (*stopsYield)(const OpenState&, Seat, HexId) = nullptr;
    void (*lowerRates)(const OpenState&, Seat, Goods& rates) = nullptr;
    int (*extraTarget)(const OpenState&, Seat) = nullptr;
    int (*extraHandLimit)(const OpenState&, Seat) = nullptr;
    /// The cards that are set aside before a hand is halved.
    int (*shelteredCards)(const OpenState&, Seat) = nullptr;
};

/// Calls a hook of each expansion that is on.
template <typename Hook, typename... Arguments>
void runHooks(const Tables& tables, Hook PlayModule::* hook, Arguments&&... arguments) {
    for (const PlayModule* module : tables.expansions) {
        if (module->*hook != nullptr) {
            (module->*hook)(arguments...);
        }
    }
}

template <typename Hook, typename... Arguments>
int sumOfHooks(const Tables& tables, Hook PlayModule::* hook, const Arguments&... arguments) {
    int sum = 0;
    for (const PlayModule* module : tables.expansions) {
        sum += module->*hook != nullptr ? (module->*hook)(arguments...) : 0;
    }
    return sum;
}

/// The parts of the base game, which have steps and actions but need no hooks.
extern const PlayModule draftPlay, rollPlay, turnPlay, developmentPlay, tradePlay;
extern const PlayModule seafarersPlay, fishermenPlay, volcanoPlay;
extern const PlayModule improvementsPlay, knightsPlay, progressPlay;
extern const PlayModule districtsPlay, barbariansPlay, ridersPlay, endingPlay;

/// The parts that a scenario plays with, beyond the base game.
std::vector<const PlayModule*> expansionsOf(const Scenario& scenario);

const StepRule& ruleOf(Step step);

/// A step's `play` that leaves each move to its `ActionRule`.
void playAction(State& state, const Task& task, const Move& move);

/// Whether the task would have a move. It lists them at the end of `moves`, and takes them off again.
bool hasMoves(const State& state, const Task& task, Moves& moves);

} // namespace tilewright::catan::play
