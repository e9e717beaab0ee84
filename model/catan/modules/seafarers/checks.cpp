#include "model/catan/modules/seafarers/seafarers.h"

namespace tilewright::catan::seafarers {
namespace {

constexpr Rule pirateMisplaced{"pirate-misplaced", Severity::Error, "The pirate stays at sea or on the frame."};
constexpr Rule pirateUnused{"pirate-unused", Severity::Warning, "He would stand there all game and do nothing."};

void sendToSea(Scenario& scenario) {
    const std::optional<Cell> from = std::exchange(scenario.pirate, std::nullopt);
    for (const Hex& hex : scenario.hexes) {
        if (from && hex.terrain == Terrain::Sea &&
            (!scenario.pirate || distance(*from, hex.at) < distance(*from, *scenario.pirate))) {
            scenario.pirate = hex.at;
        }
    }
}

void checkPirate(const Scenario& scenario, Cell cell, Findings& findings) {
    const ItemPath item("pirate");
    if (!scenario.uses(Module::Seafarers)) {
        reportMissing(findings, Module::Seafarers, Text("The pirate")).at(cell).on(item);
    } else if (!scenario.options[pirate]) {
        findings.add(pirateUnused, Text("The pirate starts at {}, but is not in play", cell))
            .at(cell)
            .on(item)
            .fixedBy(Text("Bring him into play"), [](Scenario& fixed) { fixed.options.set(pirate, true); });
    }
    if (!mayHoldPirate(scenario.hexes, cell)) {
        findings.add(pirateMisplaced, Text("The pirate at {} is on land", cell))
            .at(cell)
            .on(item)
            .fixedBy(Text("Move him to the nearest sea"), sendToSea);
    }
}

} // namespace

void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    if (scenario.pirate) {
        checkPirate(scenario, *scenario.pirate, findings);
    }
    for (const auto& [piece, item] : layout.pieces) {
        if (piece.kind == PieceKind::Ship && !scenario.uses(Module::Seafarers)) {
            reportMissing(findings, Module::Seafarers, describe(piece)).at(piece.place).on(item);
        }
    }
}

} // namespace tilewright::catan::seafarers
