#include "model/carcassonne/modules/siege.h"

#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne::siege {
namespace {

void appraise(const State& state, Worth& worth) {
    const Board& board = state.board;
    const Region& region = board.region(worth.node);
    if (region.kind == FeatureKind::City && region.marks.contains(Mark::Besieged)) {
        worth.rate = worth.occasion == Occasion::Finished ? worth.rate - 1 : 0;
        worth.factors.insert(Factor::Siege);
    } else if (region.kind == FeatureKind::Field) {
        for (const Node node : board.citiesOf(worth.node)) {
            if (const Region& city = board.region(node);
                city.isFinished() && !city.isCastle && city.marks.contains(Mark::Besieged)) {
                ++worth.units;
                worth.factors.insert(Factor::Siege);
            }
        }
    }
}

bool hasCloister(const Board& board, Cell cell) {
    const Laid* tile = board.tileAt(cell);
    return tile != nullptr && std::ranges::any_of(board.tableOf(*tile).regions, [](const Region& part) {
               return part.kind == FeatureKind::Cloister;
           });
}

bool showsSiege(const State& state, Node node) {
    return state.board.partOf(node).marks.contains(Mark::Besieged) ||
           std::ranges::any_of(state.cityTokens,
                               [&](const CityToken& token) { return token.city == node && !token.isPennant; });
}

bool hasWayOut(const State& state, Node city) {
    const bool fromAnyTile = state.rules->options[escapeFrom] == EscapeFrom::AnyTile;
    return state.board.anyNode(city, [&](Node node) {
        const Cell at = state.board.tileOf(node).at;
        return (fromAnyTile || showsSiege(state, node)) &&
               (hasCloister(state.board, at) ||
                std::ranges::any_of(ringSteps, [&](Cell step) { return hasCloister(state.board, at + step); }));
    });
}

void offerEscapes(State& state) {
    state.mayPass = true;
    for (int index = 0; index < std::ssize(state.figures); ++index) {
        const PlacedFigure& figure = state.figure(index);
        if (figure.owner != state.inTurn || !isFollower(figure.kind) || figure.node == noNode) {
            continue;
        }
        const Region& region = state.board.region(figure.node);
        if (region.marks.contains(Mark::Besieged) && !region.isCastle && hasWayOut(state, figure.node)) {
            state.moves.push_back(moveOf(state, MoveKind::Escape, index));
        }
    }
}

void install(const Scenario& scenario, Rules& rules) {
    rules.hooks.appraise.push_back(appraise);
    if (scenario.options[escape]) {
        rules.hooks.steps[Step::Escape].push_back(offerEscapes);
        rules.hooks.moves[MoveKind::Escape] = withdrawFigure;
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Siege"},
                      .summary = "A besieged city is worth less to its knights and more to its farmers.",
                      .options = {&sieges, &escape, &escapeFrom}},
            .plays = [](const Options& chosen, Mark) { return chosen[sieges]; },
            .install = install};
}

} // namespace tilewright::carcassonne::siege
