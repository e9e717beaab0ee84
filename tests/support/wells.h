#pragma once

#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"

namespace tilewright::carcassonne::wells {

inline constexpr auto points = numberOption("wells", "points", "Points for a well", 2, {0, 99});

inline void addPieces(const InPlay&, Pieces& pieces) {
    pieces.add({.key = "well", .name = Text("well"), .look = {.emblem = {Icon::Well}}, .stock = 3, .worthInHand = 1});
}

inline void install(const Scenario& scenario, Rulebook& book) {
    const PieceKind well = book.pieces.at("well");
    const auto dug = book.plan.list<Node>(book.most.tiles);
    MoveRule dig{"dig-well", Text("Dig a well"), Target::Place, well, worded("Dig a well by {}", blank::part)};
    dig.play = [=](State& state, const Move& move) {
        --state.supply(state.decider(), well);
        state[dug].push_back(targetOf(state, move));
    };
    const auto offer = [=, kind = book.moves.add(dig)](const State& state, Moves& moves) {
        for (const Node node : state.newTile().nodes()) {
            if (state.supply(state.decider(), well) > 0 && state.board.region(node).kind == FeatureKind::Road) {
                moves.add(moveTo(state, kind, node));
            }
        }
    };
    const Step digging = book.addStep({.key = "well", .asks = Text("dig a well, or pass"), .mayPass = true}, offer);
    book.hooks.tilePlayed.add([=](State& state) { state.schedule({digging}); });
    const Factor watered = book.factors.add({"well", Text("a well")});
    book.hooks.appraise.add([=, each = scenario.options[points]](const State& state, Worth& worth) {
        for (const Node node : state[dug]) {
            if (state.board.areJoined(node, worth.node)) {
                worth.extra += each;
                worth.factors.insert(watered);
            }
        }
    });
    book.hooks.show.add([=](const State& state, Scene& scene) {
        for (const Node node : state[dug]) {
            scene.pieces.push_back({state.rules->pieces[well].look, {.spot = Anchor::OnPart{node}, .right = 7}});
        }
    });
}

inline RuleText explain(const InPlay& game) {
    const Text body("You have {} wells, and may dig one by a road of each tile that you place. It adds {} to the road.",
                    game.piece("well").stock.most(), pointCount(game.scenario.options[points]));
    return {.passages = {{Text("Wells"), body}}};
}

inline Module enlistWells() {
    const ModuleFacts facts{.word = {"wells", "Wells"},
                            .summary = "Wells enrich roads.",
                            .credit = "Wells are an example from Tilewright's manual.",
                            .options = {&points}};
    return enlist({.facts = facts, .addPieces = addPieces, .install = install, .explain = explain});
}

} // namespace tilewright::carcassonne::wells
