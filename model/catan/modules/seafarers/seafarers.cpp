#include "model/catan/modules/seafarers/seafarers.h"

namespace tilewright::catan::seafarers {
namespace {

void addContents(const Scenario& scenario, Contents& contents) {
    contents.pieces.add({.key = "ship",
                         .name = Text("ship"),
                         .several = "{} ships",
                         .look = PieceKind::Ship,
                         .place = SpotKind::Edge,
                         .stock = scenario.options[ships],
                         .price = {{Good::Lumber, 1}, {Good::Wool, 1}},
                         .boxedAs = PieceKind::Ship,
                         .rank = 12,
                         .way = Way::Water});
    contents.figures.add({.key = "pirate",
                          .name = Text("the pirate"),
                          .look = Motif{"pirate"},
                          .isInPlay = scenario.options[pirate],
                          .boxedAs = Extra::Pirate});
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Seafarers"},
                      .summary = "Ships, the pirate, and points for settling new islands.",
                      .options = {&ships, &pirate}},
            .addContents = addContents,
            .install =
                [](play::Rulebook& book) {
                    installShips(book);
                    installPirate(book);
                },
            .explain = explain,
            .checkPlacement = checkPlacement};
}

} // namespace tilewright::catan::seafarers
