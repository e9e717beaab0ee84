#include "model/carcassonne/modules/princess_and_dragon/princess_and_dragon.h"

#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/princess_and_dragon/dragon.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/refusals.h"

#include <algorithm>

namespace tilewright::carcassonne::princess {
namespace {

constexpr Rule dragonWithoutVolcano{"dragon-without-volcano", Severity::Warning,
                                    "Dragon tiles stay out until a volcano is laid, so these would never be drawn."};

void checkDragonTiles(const Subject& subject, Problems<Scenario>& problems) {
    const auto waits = [](const PreparedTile& each) { return each.stack == dragonStack; };
    const auto erupts = [&](const PreparedTile& each) {
        return playsMark(subject.scenario, *each.tile, Mark::Volcano);
    };
    if (const long long waiting = copiesOf(subject, waits); waiting > 0 && copiesOf(subject, erupts) == 0) {
        const Text message = Text::counted(waiting, "{} dragon tile waits for a volcano, and none is in play",
                                           "{} dragon tiles wait for a volcano, and none is in play");
        Problem<Scenario>& problem = problems.add(dragonWithoutVolcano, message);
        markTiles(subject, problem, waits);
        problem.fixedBy(Text("Add a volcano"), [library = subject.library](Scenario& next) {
            addTile(next, library, {.name = spokenWords(Text("Volcano")), .marks = {Mark::Volcano}});
        });
    }
}

bool plays(const Options& chosen, Mark mark) {
    if (mark == Mark::Princess) {
        return chosen[princess];
    }
    return chosen[mark == Mark::Portal ? portals : dragon];
}

void holdDragonTilesBack(const Scenario& scenario, Preparation& preparation) {
    for (PreparedTile& each : preparation.tiles) {
        if (playsMark(scenario, *each.tile, Mark::Dragon) && !carries(*each.tile, Mark::Volcano)) {
            each.stack = dragonStack;
        }
    }
}

void addPieces(const InPlay& game, Pieces& pieces) {
    pieces.add({.key = "dragon",
                .name = Text("dragon"),
                .look = {"dragon-figure", 2},
                .role = Role::Model,
                .common = game.plays(Mark::Volcano) || game.plays(Mark::Dragon) ? 1 : 0});
    pieces.add({.key = "fairy",
                .name = Text("fairy"),
                .look = {"fairy", 1.4},
                .role = Role::Model,
                .common = game.scenario.options[fairy] ? 1 : 0});
}

void offerPortals(const State& state, Moves& moves) {
    if (state.newTileHas(Mark::Portal)) {
        forEachOpenPart(state, [&](Node node) {
            if (node < state.newTile().firstNode) {
                offerFollowers(state, node, moves);
            }
        });
    }
}

void objectToPortal(const State& state, PieceKind piece, Node node, FigureObjections& objections) {
    if (state.newTileHas(Mark::Portal) && state.isFollower(piece)) {
        objections.reachesOtherTiles = true;
        const Region& region = state.board.region(node);
        if (objections.first.empty() && node < state.newTile().firstNode && region.isFinished() &&
            region.figures == 0) {
            objections.first = Text("a magic portal does not lead to a finished {}", region.kind);
        }
    }
}

bool isInHerCity(const State& state, const PlacedFigure& figure) {
    if (state.newTileHas(Mark::Princess) && state.isFollower(figure.kind)) {
        for (const Node node : state.newTile().nodes()) {
            if (state.board.partOf(node).marks.contains(Mark::Princess) && standsOn(state, figure, node)) {
                return true;
            }
        }
    }
    return false;
}

bool hasKnightToDismiss(const State& state) {
    return std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) { return isInHerCity(state, figure); });
}

void installPrincess(bool insists, Rulebook& book) {
    const MoveKind dismiss = book.moves.add({.key = "dismiss",
                                             .title = Text("Let the princess send a knight home"),
                                             .target = Target::Figure,
                                             .describe = worded("Let the princess dismiss {}", blank::figure),
                                             .play = withdrawFigure});
    book.steps[Step::Act].offer.add([dismiss](const State& state, Moves& moves) {
        for (const FigureIndex index : state.figureIndices()) {
            if (isInHerCity(state, state.figure(index))) {
                moves.add(moveOf(state, dismiss, index));
            }
        }
    });
    if (!insists) {
        return;
    }
    // She leaves only what has nothing to do with the table, such as paying a ransom.
    book.steps[Step::Act].strike.add([dismiss](const State& state, Moves& moves) {
        if (hasKnightToDismiss(state)) {
            moves.strikeOut([&](const Move& move) {
                return move.kind == MoveKind::Pass || (move.kind != dismiss && state.rules->hasCell(move));
            });
        }
    });
    book.hooks.objectToFigure.add([](const State& state, PieceKind, Node, FigureObjections& objections) {
        if (state.task.step == Step::Act && hasKnightToDismiss(state)) {
            objections.last = Text("the princess has to send a knight home");
        }
    });
}

void install(const Scenario& scenario, Rulebook& book) {
    const Options& chosen = scenario.options;
    book.parts.need<Dragon>(chosen, book);
    book.steps[Step::Act].offer.add(offerPortals);
    book.hooks.objectToFigure.add(objectToPortal);
    installPrincess(chosen[princessMust], book);
    if (chosen[fairy]) {
        installFairy(chosen, book);
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "The Princess & the Dragon"},
                      .summary = "The dragon eats followers, the fairy guards them, the princess dismisses knights "
                                 "and portals reach any tile.",
                      .options = {&dragon, &fairy, &princess, &portals, &princessMust, &fairyStands, &dragonMoves}},
            .isBoxed = true,
            .plays = plays,
            .prepare = holdDragonTilesBack,
            .addPieces = addPieces,
            .install = install,
            .explain = explain,
            .explainMark = explainMark,
            .explainStacks = explainStacks,
            .check = checkDragonTiles};
}

} // namespace tilewright::carcassonne::princess
