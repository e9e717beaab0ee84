#include "model/catan/modules/base/base.h"
#include "model/catan/numbers.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"

#include <set>

namespace tilewright::catan::base {
namespace {

constexpr Rule hexDuplicate{"hex-duplicate", Severity::Error, "A cell has room for one hex."};
constexpr Rule numberMissing{"number-missing", Severity::Error, "A hex without a token never pays."};
constexpr Rule numberOnBarren{"number-on-barren", Severity::Error, "Only a hex that yields something takes a token."};
constexpr Rule redNumbersAdjacent{"red-numbers-adjacent", Severity::Warning,
                                  "The corners between two red numbers are far better than any other."};
constexpr Rule sameNumbersAdjacent{"same-numbers-adjacent", Severity::Note,
                                   "A building between equal numbers is paid in rare bursts."};
constexpr Rule redNumberOnGold{"red-number-on-gold", Severity::Warning,
                               "Gold buys anything, so a 6 or an 8 makes it too rich."};
constexpr Rule harbourOffCoast{"harbour-off-coast", Severity::Error,
                               "A harbour lies on an edge with land on one side only."};
constexpr Rule harboursShareCorner{"harbours-share-corner", Severity::Warning,
                                   "One building would command two harbours."};
constexpr Rule robberMisplaced{"robber-misplaced", Severity::Error, "The robber stands on land."};
constexpr Rule noStartOffLand{"no-start-off-land", Severity::Note, "Nobody could have started there anyway."};
constexpr Rule resourceMissing{"resource-missing", Severity::Warning,
                               "Players can get a missing resource only from the bank, which slows the game."};

void checkDuplicates(const HexMap& hexes, Findings& findings) {
    const Hex* first = nullptr;
    int earlier = 0;
    for (const Hex& hex : hexes) {
        if (first == nullptr || first->at != hex.at) {
            first = &hex;
            earlier = 0;
            continue;
        }
        findings.add(hexDuplicate, Text("Cell {} holds both {} and {}", hex.at, first->terrain, hex.terrain))
            .at(hex.at)
            .on(itemAt(hex.at).repeat(++earlier))
            .fixedBy(Text("Keep only the {}", first->terrain), [cell = hex.at](Scenario& scenario) {
                if (const Hex* kept = scenario.hexes.find(cell)) {
                    scenario.hexes.put(*kept);
                }
            });
    }
}

void checkToken(const Hex& hex, Findings& findings) {
    if (!takesNumber(hex.terrain)) {
        if (hex.number) {
            findings
                .add(numberOnBarren,
                     Text("The {} at {} has the number {}, but takes no token", hex.terrain, hex.at, *hex.number))
                .at(hex.at)
                .fixedBy(Text("Remove the number"), editOfHex(hex.at, [](Hex& barren) { barren.number.reset(); }));
        }
    } else if (!hex.number) {
        findings.add(numberMissing, Text("The {} hex at {} has no number", hex.terrain, hex.at))
            .at(hex.at)
            .fixedBy(Text("Give it a number"), renumbering(hex.at));
    } else if (!hex.number->isValid()) {
        findings
            .add(numberInvalid, Text("The {} hex at {} has the number {}; tokens run from 2 to 12, without 7",
                                     hex.terrain, hex.at, *hex.number))
            .at(hex.at)
            .fixedBy(Text("Give it a valid number"), renumbering(hex.at));
    } else if (hex.terrain == Terrain::Gold && hex.number->isRed()) {
        findings.add(redNumberOnGold, Text("The gold field at {} has the red number {}", hex.at, *hex.number))
            .at(hex.at)
            .fixedBy(Text("Give it another number"), renumbering(hex.at));
    }
}

void checkPair(const Hex& earlier, const Hex& later, Findings& findings) {
    const auto report = [&](const Rule& rule, Text message) {
        auto& problem = findings.add(rule, std::move(message));
        problem.places = {earlier.at, later.at};
        if (const Hex& free = later.locked ? earlier : later; !free.locked) {
            problem.fixedBy(Text("Renumber {}", free.at), renumbering(free.at));
        }
    };
    if (earlier.number->isRed() && later.number->isRed()) {
        report(redNumbersAdjacent, Text("The red {} at {} is next to the red {} at {}", *later.number, later.at,
                                        *earlier.number, earlier.at));
    }
    if (earlier.number == later.number) {
        report(sameNumbersAdjacent,
               Text("The neighbours {} and {} both have the number {}", earlier.at, later.at, *later.number));
    }
}

void checkNeighbours(const Scenario& scenario, const Hex& hex, Findings& findings) {
    for (const Side side : {Side::NW, Side::NE, Side::W}) {
        const Hex* earlier = scenario.hexes.find(neighbour(hex.at, side));
        if (earlier != nullptr && workingNumber(*earlier) && regionsLetPay(scenario, earlier->at)) {
            checkPair(*earlier, hex, findings);
        }
    }
}

/// The nearest coast edge whose corners no harbour serves.
std::optional<Edge> freeCoastNear(const Scenario& scenario, Edge from) {
    std::set<Corner> served;
    for (const Harbour& harbour : scenario.harbours) {
        served.insert({cornersOf(harbour.edge)[0], cornersOf(harbour.edge)[1]});
    }
    const auto remoteness = [&](Edge edge) {
        int sum = 0;
        for (const Cell cell : cellsOf(edge)) {
            sum += distance(cell, cellsOf(from)[0]) + distance(cell, cellsOf(from)[1]);
        }
        return sum;
    };
    std::optional<Edge> best;
    for (const Hex& hex : scenario.hexes) {
        for (const Edge edge : edgesOf(hex.at)) {
            if (isLand(hex.terrain) && isCoast(scenario.hexes, edge) && !served.contains(cornersOf(edge)[0]) &&
                !served.contains(cornersOf(edge)[1]) && (!best || remoteness(edge) < remoteness(*best))) {
                best = edge;
            }
        }
    }
    return best;
}

void offerMove(Problem<Scenario>& problem, const Listed<Harbour>& harbour) {
    problem.at(harbour.value.edge)
        .on(harbour.item)
        .fixedBy(Text("Move it to the nearest free coast"), [moved = harbour.value](Scenario& scenario) {
            removalOf(&Scenario::harbours, moved)(scenario);
            if (const auto edge = freeCoastNear(scenario, moved.edge)) {
                scenario.harbours.push_back({*edge, moved.trade});
            }
        });
}

void checkCoast(const HexMap& hexes, const Listed<Harbour>& harbour, Findings& findings) {
    const Edge edge = harbour.value.edge;
    if (isCoast(hexes, edge)) {
        return;
    }
    if (landAt(hexes, edge) == 2) {
        offerMove(findings.add(harbourOffCoast, Text("The harbour at {} has land on both sides", edge)), harbour);
    } else if (std::ranges::none_of(cornersOf(edge), [&](Corner end) { return mayHoldBuilding(hexes, end); })) {
        offerMove(findings.add(harbourOffCoast, Text("The harbour at {} touches no land", edge)), harbour);
    } else {
        offerMove(findings.add(harbourOffCoast, Text("The harbour at {} meets land only at a corner", edge))
                      .lessenedTo(Severity::Warning),
                  harbour);
    }
}

void checkHarbours(const Scenario& scenario, Findings& findings) {
    const auto harbours = listed("harbours", scenario.harbours, &Harbour::edge);
    std::map<Corner, const Listed<Harbour>*> served;
    for (const Listed<Harbour>& harbour : harbours) {
        checkCoast(scenario.hexes, harbour, findings);
        const Listed<Harbour>* reported = nullptr;
        for (const Corner corner : cornersOf(harbour.value.edge)) {
            const auto [first, isFirst] = served.emplace(corner.canonical(), &harbour);
            if (!isFirst && first->second != reported) {
                reported = first->second;
                const Text message("The harbours at {} and {} share a corner", reported->value.edge,
                                   harbour.value.edge);
                offerMove(findings.add(harboursShareCorner, message).at(reported->value.edge).on(reported->item),
                          harbour);
            }
        }
    }
}

} // namespace

void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    checkDuplicates(scenario.hexes, findings);
    const bool mayBeNumbered = !scenario.own.termsIn("renumber", "to").empty();
    for (const Hex* hex : layout.hexes) {
        const bool pays = regionsLetPay(scenario, hex->at);
        // A rule may give it one in play.
        if (hex->number || (pays && !mayBeNumbered)) {
            checkToken(*hex, findings);
        }
        if (workingNumber(*hex) && pays) {
            checkNeighbours(scenario, *hex, findings);
        }
    }
    checkHarbours(scenario, findings);
    if (scenario.robber && !mayHoldRobber(scenario.hexes, *scenario.robber)) {
        findings.add(robberMisplaced, Text("The robber at {} is not on land", *scenario.robber))
            .at(*scenario.robber)
            .on(ItemPath("robber"))
            .fixedBy(Text("Send him to the desert, or off the board"), [](Scenario& fixed) { fixed.robber.reset(); });
    }
    for (const auto& [corner, item] : listed("no_start", scenario.noStart, std::identity())) {
        if (!mayHoldBuilding(scenario.hexes, corner)) {
            findings.add(noStartOffLand, Text("The corner {} is barred from set-up, but touches no land", corner))
                .at(corner)
                .on(item)
                .fixedBy(Text("Lift the bar"), removalOf(&Scenario::noStart, corner));
        }
    }
}

void checkResources(const Layout& layout, Findings& findings) {
    EnumSet<Terrain> paying;
    for (const Hex* hex : layout.hexes) {
        if (workingNumber(*hex) && regionsLetPay(layout.scenario, hex->at)) {
            paying.insert(hex->terrain);
        }
    }
    std::vector<Text> missing;
    for (const Terrain terrain : every<Terrain>) {
        if (resourceOf(terrain) && !paying.contains(terrain)) {
            missing.emplace_back("{}", *resourceOf(terrain));
        }
    }
    if (!missing.empty()) {
        findings.add(resourceMissing, Text("The map has no source of {}", Text::list(missing))).on(ItemPath("hexes"));
    }
}

} // namespace tilewright::catan::base
