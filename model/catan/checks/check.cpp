#include "model/catan/checks/check.h"

#include "model/catan/analysis/points.h"
#include "model/catan/checks/pieces.h"
#include "model/catan/checks/regions.h"
#include "model/catan/checks/set_ups.h"
#include "model/catan/games.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/modules/texts.h"
#include "model/catan/regions.h"
#include "model/catan/supplies.h"
#include "model/common/engine/example_check.h"

namespace tilewright::catan {
namespace {

constexpr Rule startSites{"start-sites", Severity::Error,
                          "Every player starts with buildings, and no two may be neighbours."};
constexpr Rule startStock{"start-stock", Severity::Error,
                          "Every player takes their starting buildings from their stock."};
constexpr Rule victoryUnreachable{"victory-unreachable", Severity::Error, "The game could never end."};
constexpr Rule landUnreachable{"land-unreachable", Severity::Warning, "Nobody will ever build there."};
constexpr Rule boxShort{"box-short", Severity::Note, "You would have to print or borrow the rest."};

void checkWhereThingsStand(const Layout& layout, Findings& findings) {
    for (const Module module : everyModule<Module>()) {
        ruleModule(module).checkPlacement(layout, findings);
    }
    checkPieces(layout, findings);
    own::checkMarkers(layout.scenario, findings);
}

void checkModules(const Layout& layout, Findings& findings) {
    for (const Module module : everyModule<Module>()) {
        if (!layout.scenario.uses(module)) {
            continue;
        }
        for (const Module needed : ruleModule(module).needs - layout.scenario.modules) {
            reportMissing(findings, needed, Text("{}", module)).on(ItemPath("modules"));
        }
        ruleModule(module).checkSetUp(layout, findings);
    }
}

void checkStartSites(const Scenario& scenario, const Board& board, const Draft& draft, Findings& findings) {
    const auto needed = static_cast<int>(draft.turns.size());
    const int room = roomOn(board, draft.sites, needed);
    if (room >= needed) {
        return;
    }
    auto& problem =
        findings.add(startSites, Text("{} must place {} starting settlements, but the map has room for {}",
                                      Text::counted(scenario.players.most, "{} player", "{} players"), needed, room));
    problem.on(ItemPath("players"));
    for (const Board::Index site : draft.sites) {
        problem.at(board.nodes()[site].corner);
    }
    if (const int seats = room / scenario.options[base::startingBuildings]; seats >= 2 && draft.built.empty()) {
        problem.fixedBy(Text("Allow at most {} players", seats),
                        [seats](Scenario& fixed) { fixed.players = {std::min(fixed.players.fewest, seats), seats}; });
    }
}

void checkStartStock(const Scenario& scenario, const Draft& draft, Findings& findings) {
    const int buildings = scenario.options[base::startingBuildings];
    const int needed =
        buildings - (buildings > 1 && contentsOf(scenario).secondBuilding != PieceId::Settlement ? 1 : 0);
    const int stock = stockOf(scenario, PieceKind::Settlement);
    if (stock < needed && std::ssize(draft.turns) > scenario.players.most) {
        findings
            .add(startStock, Text("Each player starts with {}, but the stock holds {}",
                                  Text::counted(needed, "{} settlement", "{} settlements"), stock))
            .on(ItemPath("options") / keyOf(Module::Base) / base::settlements.key)
            .fixedBy(Text("Give each player {}", base::settlements.fallback),
                     [](Scenario& fixed) { fixed.options.set(base::settlements, base::settlements.fallback); });
    }
}

void checkTarget(const Scenario& scenario, const std::vector<PointSource>& sources, Findings& findings) {
    const int most = totalOf(sources);
    if (scenario.victoryPoints <= most || isEndless(sources)) {
        return;
    }
    auto& problem =
        findings.add(victoryUnreachable, Text("The target is {} points, but a player can hold at most {}: {}",
                                              scenario.victoryPoints, most, sumOf(sources)));
    problem.on(ItemPath("victory_points"));
    if (most > scenario.options[base::startingBuildings]) {
        problem.fixedBy(Text("Play to {}", most), [most](Scenario& fixed) { fixed.victoryPoints = most; });
    }
}

void checkReach(const Scenario& scenario, const Island& island, Findings& findings) {
    const Text name("Nobody can start on the island at {}", island.cells.front());
    const bool hasShips = scenario.uses(Module::Seafarers);
    Text message("{}, and no way over the sea leads there", name);
    if (island.crossing) {
        const Text ships = Text::counted(*island.crossing, "{} ship", "{} ships");
        message = hasShips ? Text("{}, and it takes {} to get there, more than a player has", name, ships)
                           : Text("{}, and without Seafarers nobody can sail there", name);
    }
    auto& problem = findings.add(landUnreachable, message);
    problem.places.assign(island.cells.begin(), island.cells.end());
    problem.on(itemAt(island.cells.front()));
    if (!hasShips) {
        problem.fixedBy(Text("Switch on {}", Module::Seafarers),
                        [](Scenario& fixed) { switchOn(fixed, Module::Seafarers); });
    }
}

void checkBoxes(const Layout& layout, const Inventory& owned, Findings& findings) {
    for (const auto& [component, needed] : neededFromBoxes(layout.scenario)) {
        const int have = countIn(owned, component);
        if (needed <= have) {
            continue;
        }
        auto& problem = findings.add(boxShort, Text("Short of {}: the scenario needs {} and your boxes hold {}",
                                                    fullNameOf(component), needed, have));
        problem.on(ItemPath("hexes"));
        for (const Hex* hex : layout.hexes) {
            if (component == Component(hex->terrain) || (hex->number && component == Component(*hex->number))) {
                problem.at(hex->at);
            }
        }
    }
}

void checkOneMap(const Scenario& scenario, const Library& library, Findings& findings) {
    const Layout layout(scenario);
    checkWhereThingsStand(layout, findings);
    checkRoutes(layout, findings);
    checkModules(layout, findings);
    checkRegions(scenario, findings);
    checkOwnTerrains(scenario, findings);

    const Board board(scenario.hexes);
    const Draft draft = draftOf(scenario, board);
    const std::vector<Island> islands = islandsOf(scenario, board, draft);
    checkStartSites(scenario, board, draft, findings);
    checkStartStock(scenario, draft, findings);
    // A map with nowhere to start has been told so, and needs no more said.
    if (std::ranges::any_of(islands, &Island::reachable)) {
        checkTarget(scenario, mostPoints(scenario, board, islands), findings);
        for (const Island& island : islands) {
            if (!island.reachable && island.takesBuildings) {
                checkReach(scenario, island, findings);
            }
        }
    }
    if (const auto owned = library.owned()) {
        checkBoxes(layout, usableIn(scenario, *owned), findings);
    }
}

} // namespace

std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library& library) {
    Findings findings;
    const auto checkUndealt = [&](const Scenario& plain, Findings& into) {
        checkOneMap(plain, library, into);
        checkFog(plain, into);
        own::checkRules(plain, into);
    };
    if (scenario.setUps.empty()) {
        checkUndealt(scenario, findings);
    } else {
        checkSetUpPlayers(scenario, findings);
        const auto checkSetUp = [&](const Scenario& plain) {
            Findings own;
            checkUndealt(plain, own);
            return std::move(own).finish(plain);
        };
        checkEachSetUp(scenario, checkSetUp, findings);
    }
    checkSupplies(scenario, findings);
    if ((isDealt(scenario) || !scenario.setUps.empty()) && isLegal(Findings(findings).finish(scenario))) {
        checkDeals(scenario, findings);
    }
    const auto misplayIn = [&](const Example& example) { return play::misplayIn(scenario, example); };
    engine::checkExamples(scenario, "moves", misplayIn, findings);
    if (!scenario.about.rewordings.empty()) {
        checkRewordings(scenario.about, paragraphsOf(ruleSectionsOf(scenario)), findings);
    }
    checkVariants(scenario.about, dialsOf(scenario), findings);
    // A waiver can excuse a rule, but it cannot supply a map to play on.
    Scenario excused{.waivers = scenario.waivers};
    std::erase_if(excused.waivers,
                  [](const Waiver<Place>& waiver) { return folded(waiver.rule) == poolImpossible.id; });
    return std::move(findings).finish(excused);
}

std::vector<Problem<Scenario>> checkMap(const Scenario& scenario, const Library& library) {
    Findings findings;
    checkOneMap(scenario, library, findings);
    return std::move(findings).finish(scenario);
}

std::vector<Problem<Scenario>> checkPlacement(const Scenario& scenario) {
    Findings findings;
    checkWhereThingsStand(Layout(scenario), findings);
    return std::move(findings).finish(scenario);
}

} // namespace tilewright::catan
