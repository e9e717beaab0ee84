#include "model/carcassonne/play/figures.h"

#include <algorithm>

namespace tilewright::carcassonne {

bool hasFollowerOn(const State& state, Seat seat, Node node) {
    return state.board.region(node).figures > 0 && std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
               return figure.owner == seat && isFollower(figure.kind) && standsOn(state, figure, node);
           });
}

Move moveTo(const State& state, MoveKind kind, FigureKind figure, Node node) {
    return {.kind = kind, .figure = figure, .part = state.board.indexOfPart(node), .at = state.board.tileOf(node).at};
}

Move moveOf(const State& state, MoveKind kind, int figure) {
    const PlacedFigure& named = state.figure(figure);
    return {.kind = kind,
            .figure = named.kind,
            .part = named.node == noNode ? noPart : state.board.indexOfPart(named.node),
            .at = named.at,
            .value = figure};
}

Node targetOf(const State& state, const Move& move) {
    return state.board.nodeAt(move.at, move.part);
}

void offerFollowers(State& state, Node node) {
    const Player& player = state.player(state.inTurn);
    for (const FigureKind kind : followerKinds) {
        if (player.supply[kind] > 0 && mayStandOn(state, kind, node)) {
            state.moves.push_back(moveTo(state, MoveKind::PlaceFigure, kind, node));
        }
    }
}

void putOnTable(State& state, const PlacedFigure& figure) {
    --state.player(figure.owner).supply[figure.kind];
    if (figure.node != noNode) {
        ++state.board.region(figure.node).figures;
    }
    state.figures.push_back(figure);
}

PlacedFigure takeOffTable(State& state, int figure) {
    const PlacedFigure taken = state.figure(figure);
    if (taken.node != noNode) {
        --state.board.region(taken.node).figures;
    }
    state.figures.erase(state.figures.begin() + figure);
    return taken;
}

void sendHome(State& state, int figure) {
    const PlacedFigure taken = takeOffTable(state, figure);
    ++state.player(taken.owner).supply[taken.kind];
}

void sendAbandonedHome(State& state) {
    const auto isAbandoned = [&](const PlacedFigure& figure) {
        return (figure.kind == FigureKind::Builder || figure.kind == FigureKind::Pig) &&
               !hasFollowerOn(state, figure.owner, figure.node);
    };
    sendHomeIf(state, isAbandoned, EventKind::Abandoned);
}

void withdrawFigure(State& state, const Move& move) {
    sendHome(state, move.value);
    sendAbandonedHome(state);
}

bool isExposed(const State& state, const PlacedFigure& figure) {
    return figure.perch == Perch::Tower || (figure.perch == Perch::Feature && figure.kind != FigureKind::Barn &&
                                            !state.board.region(figure.node).isCastle);
}

} // namespace tilewright::carcassonne
