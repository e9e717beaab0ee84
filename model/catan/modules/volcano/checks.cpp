#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/placement.h"

namespace tilewright::catan::volcano {
namespace {

constexpr Rule sameNumber{"volcano-same-number", Severity::Error, "One roll would make both erupt."};
constexpr Rule wallsIgnoreLava{"walls-ignore-lava", Severity::Note,
                               "A wall takes the lava's blow only for the city that it stands on."};

void checkNumbers(const Layout& layout, Findings& findings) {
    std::map<Number, const Hex*> firstWith;
    for (const Hex* hex : layout.hexes) {
        if (hex->terrain != Terrain::Volcano) {
            continue;
        }
        if (!layout.scenario.uses(Module::Volcano)) {
            reportMissing(findings, Module::Volcano, Text("The volcano at {}", hex->at)).at(hex->at);
        }
        const Hex* first = workingNumber(*hex) ? firstWith.emplace(*hex->number, hex).first->second : hex;
        if (first != hex) {
            const Cell free = hex->locked && !first->locked ? first->at : hex->at;
            findings
                .add(sameNumber,
                     Text("The volcanoes at {} and {} share the number {}", first->at, hex->at, *hex->number))
                .at(first->at)
                .at(hex->at)
                .fixedBy(Text("Renumber {}", free), renumbering(free));
        }
    }
}

} // namespace

void checkPlacement(const Layout& layout, Findings& findings) {
    checkNumbers(layout, findings);
    for (const auto& [piece, item] : layout.pieces) {
        if (piece.kind != PieceKind::Town && piece.kind != PieceKind::Citadel) {
            continue;
        }
        const Option<bool>* option = piece.kind == PieceKind::Town ? &towns : &citadels;
        if (!layout.scenario.uses(Module::Volcano) || !layout.scenario.options[*option]) {
            auto& problem = reportMissing(findings, Module::Volcano, describe(piece)).at(piece.place).on(item);
            problem.message = Text("{} needs the Volcano module with its option {} on", describe(piece), option->key);
            problem.fixedBy(Text("Switch it on"), [option](Scenario& fixed) {
                switchOn(fixed, Module::Volcano);
                fixed.options.set(*option, true);
            });
        }
    }
}

void checkSetUp(const Layout& layout, Findings& findings) {
    if (layout.scenario.uses(Module::Districts)) {
        findings
            .add(wallsIgnoreLava, Text("With districts, walls stand on districts, so none shields a city from lava"))
            .on(ItemPath("modules"));
    }
}

} // namespace tilewright::catan::volcano
