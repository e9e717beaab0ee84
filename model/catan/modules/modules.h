#pragma once

#include "model/catan/checks/findings.h"
#include "model/catan/components.h"

namespace tilewright::catan {

/// Points that one player could hold from one source.
struct PointSource {
    Text name;
    int points = 0;
    /// Whether it goes on scoring beyond those.
    bool endless = false;
};

/// All that the rest of the program knows of a rule module. Its options and predicates are in its own header.
struct RuleModule {
    ModuleFacts facts;
    EnumSet<Module> needs;
    /// Judges where the module's things stand. It runs with the module off too, to report that they need it.
    void (*checkPlacement)(const Layout&, Findings&) = [](const Layout&, Findings&) {};
    /// Judges the scenario as a whole, while the module is on.
    void (*checkSetUp)(const Layout&, Findings&) = [](const Layout&, Findings&) {};
    /// Adds what it takes from the box, apart from hexes, tokens, harbours and the players' stock.
    void (*addComponents)(const Scenario&, Inventory&) = [](const Scenario&, Inventory&) {};
    /// Adds the most that a player with so many cities could score, apart from buildings and islands.
    void (*addPoints)(const Scenario&, int cities, std::vector<PointSource>&) = [](const Scenario&, int,
                                                                                   std::vector<PointSource>&) {};
};

/// Adds a module that is not bundled, before any scenario that uses it is read.
Module enlist(RuleModule rules);

const RuleModule& ruleModule(Module module);
const ModuleFacts& factsOf(Module module);

/// Switches a module on, together with those that it needs.
void switchOn(Scenario& scenario, Module module);

/// How many pieces of a kind each player has under the modules that are on. Citadels come out of the cities.
int stockOf(const Scenario& scenario, PieceKind kind);

} // namespace tilewright::catan
