#include "model/catan/modules/fishermen/fishermen.h"

#include <cstdlib>
#include <set>

namespace tilewright::catan::fishermen {
namespace {

constexpr Rule fishOnLand{"fish-on-land", Severity::Error, "Fish are caught at sea."};
constexpr Rule fishUnreachable{"fish-unreachable", Severity::Warning,
                               "Fish go to buildings beside them, and none can stand there."};
constexpr Rule fishOnHarbour{"fish-on-harbour", Severity::Warning,
                             "A fishing ground and a harbour need the same stretch of water."};
constexpr Rule fishMissing{"fish-missing", Severity::Note, "Without fish on the map, nobody can spend any."};
constexpr Rule lakeOnCoast{"lake-on-coast", Severity::Warning, "The lake is meant to have land on all six sides."};

Number nearestGroundNumber(Number number) {
    return std::ranges::min(groundNumbers, {}, [&](Number valid) { return std::abs(valid.value - number.value); });
}

void checkFish(const Scenario& scenario, const Hex& hex, Findings& findings) {
    const auto offerRemoval = [&](Problem<Scenario>& problem) {
        problem.at(hex.at).fixedBy(Text("Remove the fish"), editOfHex(hex.at, [](Hex& fixed) { fixed.fish.reset(); }));
    };
    if (!scenario.uses(Module::Fishermen)) {
        reportMissing(findings, Module::Fishermen, Text("The fishing hex at {}", hex.at)).at(hex.at);
    }
    if (!hex.fish->isValid()) {
        const Number valid = nearestGroundNumber(*hex.fish);
        findings
            .add(numberInvalid,
                 Text("The fish at {} have the number {}; numbers run from 2 to 12, without 7", hex.at, *hex.fish))
            .at(hex.at)
            .fixedBy(Text("Make it {}", valid), editOfHex(hex.at, [valid](Hex& fixed) { fixed.fish = valid; }));
    }
    if (!mayHoldFish(hex)) {
        offerRemoval(
            findings.add(fishOnLand, Text("The {} hex at {} has a fish number, but is not sea", hex.terrain, hex.at)));
    } else if (!bordersLand(scenario.hexes, hex.at)) {
        offerRemoval(findings.add(fishUnreachable, Text("The fishing hex at {} touches no land", hex.at)));
    }
}

void checkLake(const Scenario& scenario, Cell cell, Findings& findings) {
    if (!scenario.uses(Module::Fishermen)) {
        reportMissing(findings, Module::Fishermen, Text("The lake at {}", cell)).at(cell);
    }
    if (!isInland(scenario.hexes, cell)) {
        findings.add(lakeOnCoast, Text("The lake at {} lies on the coast", cell)).at(cell);
    }
}

void checkGround(const Scenario& scenario, const Listed<FishingGround>& named, const std::set<Edge>& harbours,
                 Findings& findings) {
    const FishingGround ground = named.value;
    const auto report = [&](const Rule& rule, Text message) -> Problem<Scenario>& {
        return findings.add(rule, std::move(message))
            .at(ground.corner)
            .on(named.item)
            .fixedBy(Text("Remove the fishing ground"), removalOf(&Scenario::fishingGrounds, ground));
    };
    const Text name("The fishing ground at {}", ground.corner);
    if (!scenario.uses(Module::Fishermen)) {
        reportMissing(findings, Module::Fishermen, name).at(ground.corner).on(named.item);
    }
    if (!ground.number.isValid()) {
        const FishingGround valid{ground.corner, nearestGroundNumber(ground.number)};
        report(numberInvalid, Text("{} has the number {}; numbers run from 2 to 12, without 7", name, ground.number))
            .fixedBy(Text("Make it {}", valid.number),
                     [=](Scenario& fixed) { std::ranges::replace(fixed.fishingGrounds, ground, valid); });
    }
    if (!mayHoldBuilding(scenario.hexes, ground.corner)) {
        report(fishUnreachable, Text("{} touches no land", name));
    } else if (!mayHoldGround(scenario.hexes, ground.corner)) {
        report(fishOnLand, Text("{} has land all round it", name));
    } else if (std::ranges::any_of(edgesOf(ground.corner), [&](Edge edge) { return harbours.contains(edge); })) {
        report(fishOnHarbour, Text("{} overlaps a harbour", name));
    }
}

} // namespace

void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    for (const Hex* hex : layout.hexes) {
        if (hex->fish) {
            checkFish(scenario, *hex, findings);
        }
        if (hex->terrain == Terrain::Lake) {
            checkLake(scenario, hex->at, findings);
        }
    }
    std::set<Edge> harbours;
    for (const Harbour& harbour : scenario.harbours) {
        harbours.insert(harbour.edge.canonical());
    }
    for (const auto& ground : listed("fishing_grounds", scenario.fishingGrounds, &FishingGround::corner)) {
        checkGround(scenario, ground, harbours, findings);
    }
}

void checkSetUp(const Layout& layout, Findings& findings) {
    if (layout.scenario.fishingGrounds.empty() &&
        std::ranges::none_of(layout.hexes, [](const Hex* hex) { return hex->fish || hex->terrain == Terrain::Lake; })) {
        findings.add(fishMissing, Text("Fishermen is on, but the map has no fishing hex, fishing ground or lake"))
            .on(ItemPath("modules"));
    }
}

} // namespace tilewright::catan::fishermen
