#include "model/carcassonne/modules/base/base.h"

#include "model/carcassonne/modules/in_play.h"

namespace tilewright::carcassonne::base {
namespace {

void chooseStartTile(const Scenario&, Preparation& preparation) {
    for (const PreparedTile& each : preparation.tiles) {
        if (preparation.layout.empty() && each.set != nullptr && each.set->name.text == keyOf(Module::Base)) {
            preparation.layout = each.set->layout;
        }
    }
}

void addPieces(const InPlay& game, Pieces& pieces) {
    using enum FeatureKind;
    EnumSet<FeatureKind> footing{Road, City, Cloister, Own};
    footing.set(Field, game.farmers());
    // The spare one marks the score.
    pieces[PieceKind::Follower] = {.key = "follower",
                                   .name = Text("follower"),
                                   .look = {"follower"},
                                   .role = Role::Follower,
                                   .stock = game.scenario.options[followers],
                                   .footing = footing,
                                   .climbs = true,
                                   .plural = Text("followers"),
                                   .spare = 1};
}

Text explainMark(const InPlay& game, Mark mark, const Text& usual) {
    return when(mark != Mark::NoCastle || game.hasPiece("castle"), usual);
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Base game"},
                      .summary = "Tiles, followers, roads, cities, cloisters and farms.",
                      .options = {&farmers, &followers, &tinyCities}},
            .isBoxed = true,
            .prepare = chooseStartTile,
            .addPieces = addPieces,
            .install = install,
            .explain = explain,
            .explainMark = explainMark};
}

} // namespace tilewright::carcassonne::base
