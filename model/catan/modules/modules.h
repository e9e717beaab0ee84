#pragma once

#include "model/catan/checks/findings.h"
#include "model/catan/contents.h"
#include "model/common/rule_text.h"

#include <functional>
#include <vector>

namespace tilewright::catan {

namespace play {
struct Rulebook;
}

/// What a count of pieces or cards may be.
inline constexpr Range stockRange{0, 999};
/// What a price, a limit or a number of points may be.
inline constexpr Range smallRange{0, 99};

/// Points that one player could hold from one source.
struct PointSource {
    Text name;
    int points = 0;
    /// Whether it goes on scoring beyond those.
    bool endless = false;
};

/// All that the rest of the program knows of a rule module. What it leaves out does nothing.
struct RuleModule {
    template <typename... Arguments>
    struct Job : std::function<void(Arguments...)> {
        Job() : std::function<void(Arguments...)>([](Arguments...) {}) {}
        using std::function<void(Arguments...)>::function;
    };

    ModuleFacts facts;
    EnumSet<Module> needs;
    /// Adds its goods, pieces, cards, prices and score sources, and may change those of the modules before it.
    Job<const Scenario&, Contents&> addContents;
    /// Asks for its slots, and registers its moves, steps, events and hooks.
    Job<play::Rulebook&> install;
    /// Its part of the rulebook. The rows are things to buy: the name, the cost and what it gives.
    Job<const Scenario&, const Contents&, RuleText&> explain;
    /// Judges where the module's things stand. It runs with the module off too, to report that they need it.
    Job<const Layout&, Findings&> checkPlacement;
    /// Judges the scenario as a whole, while the module is on.
    Job<const Layout&, Findings&> checkSetUp;
    /// Adds what it takes from the box beyond its contents, such as what depends on the map.
    Job<const Scenario&, Inventory&> addComponents;
    /// Adds the most that a player with so many cities could score, apart from buildings and islands.
    Job<const Scenario&, int, std::vector<PointSource>&> addPoints;
    /// Adds a sentence for each of its settings that makes no difference to play.
    Job<const Scenario&, std::vector<Text>&> addUnplayed;
};

/// Adds a module that is not bundled, before any scenario that uses it is read.
Module enlist(RuleModule rules);

const RuleModule& ruleModule(Module module);
const ModuleFacts& factsOf(Module module);

/// Switches a module on, together with those that it needs.
void switchOn(Scenario& scenario, Module module);

/// It follows from the modules, their options and the designer's things, and not from the map.
Contents contentsOf(const Scenario& scenario);

/// How many pieces of a kind each player has.
inline int stockOf(const Scenario& scenario, PieceKind kind) {
    return contentsOf(scenario).countOf(kind);
}

} // namespace tilewright::catan
