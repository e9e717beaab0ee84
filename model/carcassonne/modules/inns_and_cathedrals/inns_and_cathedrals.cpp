#include "model/carcassonne/modules/inns_and_cathedrals/inns_and_cathedrals.h"

#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne::inns {
namespace {

void addPieces(const InPlay& game, Pieces& pieces) {
    pieces.add({.key = "big-follower",
                .name = Text("big follower"),
                .look = {"follower", 1.3},
                .role = Role::Follower,
                .stock = game.scenario.options[bigFollower] ? 1 : 0,
                .footing = pieces[PieceKind::Follower].footing,
                .strength = 2,
                .climbs = true});
}

void install(const Scenario&, Rulebook& book) {
    const Factor inn = book.factors.add({"inn", Text("an inn")});
    const Factor cathedral = book.factors.add({"cathedral", Text("a cathedral")});
    book.hooks.appraise.add([=](const State& state, Worth& worth) {
        const Region& region = state.board.region(worth.node);
        const bool hasInn = region.kind == FeatureKind::Road && region.marks.contains(Mark::Inn);
        if (hasInn || (region.kind == FeatureKind::City && region.marks.contains(Mark::Cathedral))) {
            worth.rate = worth.occasion == Occasion::Finished ? worth.rate + 1 : 0;
            worth.factors.insert(hasInn ? inn : cathedral);
        }
    });
}

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    RuleText text;
    handOut(text, game, {{"big-follower", Text("a big follower")}});
    text.say("The big follower", {when(chosen[bigFollower], Text("Place it as any follower. It counts as two "
                                                                 "for the majority, but scores no more."))});
    text.say("Inns", {when(game.plays(Mark::Inn), Text("A finished road with one or more inns scores 2 a tile. "
                                                       "Unfinished, it scores nothing."))});
    text.say("Cathedrals",
             {when(game.plays(Mark::Cathedral), Text("A finished city with a cathedral scores 3 for each "
                                                     "tile and pennant. Unfinished, it scores nothing."))});
    addRow(text, game.plays(Mark::Inn), "Road with an inn", "2 a tile", "0");
    addRow(text, game.plays(Mark::Cathedral), "City with a cathedral", "3 a tile and pennant", "0");
    return text;
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Inns & Cathedrals"},
                      .summary = "Inns and cathedrals raise the stakes, and the big follower counts twice.",
                      .options = {&bigFollower, &inns, &cathedrals}},
            .isBoxed = true,
            .plays = [](const Options& chosen, Mark mark) { return chosen[mark == Mark::Inn ? inns : cathedrals]; },
            .addPieces = addPieces,
            .install = install,
            .explain = explain};
}

} // namespace tilewright::carcassonne::inns
