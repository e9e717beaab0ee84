#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne {

bool hasFollowerOn(const State& state, Seat seat, Node node) {
    return anyFigureOn(
        state, node, [&](const PlacedFigure& figure) { return figure.owner == seat && state.isFollower(figure.kind); });
}

bool isExposed(const State& state, const PlacedFigure& figure, Threat threat) {
    return !state.rules->perches[figure.perch].isSafe &&
           (figure.node == noNode || !state.board.region(figure.node).isConverted) &&
           !state.rules->hooks.shield.first(state, figure, threat).has_value();
}

Move moveOf(const State& state, MoveKind kind, FigureIndex figure) {
    const PlacedFigure& named = state.figure(figure);
    const PartIndex part = named.node == noNode ? noPart : state.board.indexOfPart(named.node);
    return {.kind = kind, .part = part, .at = named.at, .figure = figure};
}

Node targetOf(const State& state, const Move& move) {
    return move.part == noPart ? noNode : state.board.nodeAt(move.at, move.part);
}

PlacedFigure figureFor(const State& state, const Move& move) {
    return {state.rules->pieceOf(move), move.perch, state.decider(), move.at, targetOf(state, move)};
}

void offerFollowers(const State& state, Node node, Moves& moves) {
    for (const PieceKind kind : state.rules->followers) {
        if (state.supply(state.inTurn, kind) > 0 && mayStandOn(state, kind, node)) {
            moves.add(moveTo(state, MoveKind::PlaceFigure, node, kind));
        }
    }
}

void offerClimbers(const State& state, Move move, Moves& moves) {
    for (const PieceKind kind : state.rules->followers) {
        if (state.supply(state.inTurn, kind) > 0 && state.rules->pieces[kind].climbs) {
            move.piece = kind;
            moves.add(move);
        }
    }
}

void putOnTable(State& state, const PlacedFigure& figure) {
    --state.supply(figure.owner, figure.kind);
    if (figure.node != noNode) {
        ++state.board.region(figure.node).figures;
    }
    state.figures.push_back(figure);
}

void placeFigure(State& state, const Move& move) {
    putOnTable(state, figureFor(state, move));
    state.rules->hooks.figurePlaced(state);
}

PlacedFigure takeOffTable(State& state, FigureIndex figure) {
    state.rules->hooks.figureLeaves(state, figure);
    const PlacedFigure taken = state.figure(figure);
    if (taken.node != noNode) {
        --state.board.region(taken.node).figures;
    }
    state.figures.erase(static_cast<std::size_t>(figure));
    return taken;
}

void sendHome(State& state, FigureIndex figure) {
    const PlacedFigure taken = takeOffTable(state, figure);
    ++state.supply(taken.owner, taken.kind);
}

void release(State& state, Absentee absentee) {
    engine::List<Absentee>& all = state.absentees;
    all.erase(static_cast<std::size_t>(std::ranges::find(all, absentee) - all.begin()));
    ++state.supply(absentee.owner, absentee.kind);
}

void sendAbandonedHome(State& state) {
    const auto isAbandoned = [&](const PlacedFigure& figure) {
        return state.rules->pieces[figure.kind].role == Role::Helper &&
               !hasFollowerOn(state, figure.owner, figure.node);
    };
    sendHomeIf(state, isAbandoned, EventKind::Abandoned);
}

void withdrawFigure(State& state, const Move& move) {
    sendHome(state, move.figure);
    sendAbandonedHome(state);
}

} // namespace tilewright::carcassonne
