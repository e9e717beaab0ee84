#include "model/catan/checks/findings.h"

#include "model/catan/board.h"
#include "model/catan/modules/modules.h"
#include "model/catan/numbers.h"

namespace tilewright::catan {

Layout::Layout(const Scenario& checked)
    : scenario(checked), hexes(distinctHexes(checked.hexes)), pieces(listed("pieces", checked.pieces, &Piece::place)) {}

Edit<Scenario> renumbering(Cell cell) {
    return [cell](Scenario& scenario) {
        const Number number = suggestNumber(scenario, cell);
        scenario.hexes.edit(cell, [&](Hex& hex) { hex.number = number; });
    };
}

Text describe(const Piece& piece) {
    return Text("Player {}'s {} at {}", piece.player, piece.kind, piece.place);
}

Problem<Scenario>& reportPiece(Findings& findings, const Rule& rule, const Listed<Piece>& piece, Text message) {
    return findings.add(rule, std::move(message))
        .at(piece.value.place)
        .on(piece.item)
        .fixedBy(Text("Remove the {}", piece.value.kind), removalOf(&Scenario::pieces, piece.value));
}

Problem<Scenario>& reportMissing(Findings& findings, Module module, const Text& thing) {
    return findings.add(moduleMissing, Text("{} needs the {} module, which is off", thing, module))
        .fixedBy(Text("Switch on {}", module), [module](Scenario& scenario) { switchOn(scenario, module); });
}

} // namespace tilewright::catan
