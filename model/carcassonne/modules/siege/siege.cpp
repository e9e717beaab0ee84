#include "model/carcassonne/modules/siege/siege.h"

#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"

#include <algorithm>

namespace tilewright::carcassonne::siege {
namespace {

void appraise(const State& state, Worth& worth, Factor factor) {
    const Board& board = state.board;
    const Region& region = board.region(worth.node);
    if (region.kind == FeatureKind::City && region.marks.contains(Mark::Besieged)) {
        worth.rate = worth.occasion == Occasion::Finished ? worth.rate - 1 : 0;
        worth.factors.insert(factor);
    } else if (region.kind == FeatureKind::Field) {
        for (const Node node : board.citiesOf(worth.node)) {
            if (const Region& city = board.region(node);
                city.isFinished() && !city.isConverted && city.marks.contains(Mark::Besieged)) {
                ++worth.units;
                worth.factors.insert(factor);
            }
        }
    }
}

bool hasWayOut(const State& state, Node city, EscapeFrom from) {
    const Board& board = state.board;
    return board.anyNode(city, [&](Node node) {
        const auto hasCloister = [&](Cell step) {
            const Laid* tile = board.tileAt(board.tileOf(node).at + step);
            return tile != nullptr && tile->table->hasCloister;
        };
        const bool isExit = from == EscapeFrom::AnyTile || board.partOf(node).marks.contains(Mark::Besieged) ||
                            state.rules->hooks.lendsMark.first(state, node, Mark::Besieged);
        return isExit && (hasCloister({}) || std::ranges::any_of(ringSteps, hasCloister));
    });
}

void installEscape(EscapeFrom from, Rulebook& book) {
    const MoveKind flee = book.moves.add({.key = "escape",
                                          .title = Text("Escape from a siege"),
                                          .target = Target::Figure,
                                          .describe = worded("Let {} escape", blank::figure),
                                          .play = withdrawFigure});
    const auto offer = [=](const State& state, Moves& moves) {
        for (const FigureIndex index : state.figureIndices()) {
            const PlacedFigure& figure = state.figure(index);
            if (figure.owner == state.inTurn && holdsFeature(state, figure) &&
                state.board.region(figure.node).marks.contains(Mark::Besieged) && hasWayOut(state, figure.node, from)) {
                moves.add(moveOf(state, flee, index));
            }
        }
    };
    const Step fleeing =
        book.addStep({.key = "escape", .asks = Text("let a knight escape the siege, or pass"), .mayPass = true}, offer);
    book.steps[Step::TurnCloses].run.add([fleeing](State& state) { state.schedule({fleeing}); });
}

void install(const Scenario& scenario, Rulebook& book) {
    const Factor factor = book.factors.add({"siege", Text("a siege")});
    book.hooks.appraise.add([factor](const State& state, Worth& worth) { appraise(state, worth, factor); });
    if (scenario.options[escape]) {
        installEscape(scenario.options[escapeFrom], book);
    }
}

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    const bool anySiege = game.plays(Mark::Besieged) || game.hasPiece("cathar");
    RuleText text;
    text.say("Sieges",
             {when(anySiege,
                   sentences({Text("A besieged city scores 1 less for each tile and pennant when finished, and nothing "
                                   "if it is not."),
                              forFarms(game, "For {} it counts double.")}))});
    text.say("Escape", {when(anySiege && chosen[escape],
                             Text("If a cloister lies on one of the eight cells round {}, you may take one of your "
                                  "followers home from the besieged city at the end of your turn.",
                                  chosen[escapeFrom]))});
    addRow(text, anySiege, "Besieged city", "1 a tile and pennant", "0");
    return text;
}

Text explainMark(const InPlay& game, Mark, const Text& usual) {
    return game.farmers() ? usual : Text("The city scores less.");
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Siege"},
                      .summary = "A besieged city is worth less to its knights and more to its farmers.",
                      .options = {&sieges, &escape, &escapeFrom}},
            .isBoxed = true,
            .plays = [](const Options& chosen, Mark) { return chosen[sieges]; },
            .install = install,
            .explain = explain,
            .explainMark = explainMark};
}

} // namespace tilewright::carcassonne::siege
