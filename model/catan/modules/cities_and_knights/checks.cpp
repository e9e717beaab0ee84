#include "model/catan/modules/cities_and_knights/cities_and_knights.h"

namespace tilewright::catan::cities_and_knights {
void checkPlacement(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    if (scenario.uses(Module::CitiesAndKnights)) {
        return;
    }
    for (const auto& [piece, item] : layout.pieces) {
        if (piece.kind == PieceKind::Knight || (piece.kind == PieceKind::Wall && scenario.options[base::walls] == 0)) {
            reportMissing(findings, Module::CitiesAndKnights, describe(piece)).at(piece.place).on(item);
        }
    }
}

} // namespace tilewright::catan::cities_and_knights
