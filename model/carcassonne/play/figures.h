#pragma once

#include "model/carcassonne/play/state.h"

#include <algorithm>
#include <optional>

/// Putting figures on the table and taking them off.
namespace tilewright::carcassonne {

/// Whether this kind of figure may stand on this part of a tile, whoever else is on the feature.
inline bool mayStandOn(const State& state, PieceKind piece, Node node) {
    const Region& region = state.board.region(node);
    return state.rules->pieces[piece].footing.contains(region.kind) && !region.isConverted &&
           state.board.tileOf(node).bars == 0 &&
           (!region.isChoosy || !state.board.partOf(node).closedTo[indexOf(piece)]);
}

inline bool standsOn(const State& state, const PlacedFigure& figure, Node node) {
    return figure.node != noNode && state.board.areJoined(figure.node, node);
}

/// Whether it is a follower on a feature that is played as usual.
inline bool holdsFeature(const State& state, const PlacedFigure& figure) {
    return state.isFollower(figure.kind) && figure.node != noNode && !state.board.region(figure.node).isConverted;
}

/// Whether the feature is neither claimed nor finished.
inline bool isOpenToClaim(const State& state, Node node) {
    const Region& region = state.board.region(node);
    return region.figures == 0 && !region.isFinished();
}

/// Visits every part, of any tile, whose feature is neither claimed nor finished.
void forEachOpenPart(const State& state, const auto& visit) {
    for (const Laid& tile : state.board.tiles()) {
        for (const Node node : tile.nodes()) {
            if (isOpenToClaim(state, node)) {
                visit(node);
            }
        }
    }
}

/// Whether any figure on the feature passes the test.
bool anyFigureOn(const State& state, Node node, const auto& test) {
    return state.board.region(node).figures > 0 && std::ranges::any_of(state.figures, [&](const PlacedFigure& figure) {
               return test(figure) && standsOn(state, figure, node);
           });
}

bool hasFollowerOn(const State& state, Seat seat, Node node);
/// Whether it can be attacked where it stands.
bool isExposed(const State& state, const PlacedFigure& figure, Threat threat);

/// A move of this kind that names a part of a tile.
inline Move moveTo(const State& state, MoveKind kind, Node node, PieceKind piece = noPiece) {
    return {.kind = kind, .piece = piece, .part = state.board.indexOfPart(node), .at = state.board.tileOf(node).at};
}

/// A move of this kind that names a figure on the table, and where it stands.
Move moveOf(const State& state, MoveKind kind, FigureIndex figure);
/// The part of a tile that a move names, if any.
Node targetOf(const State& state, const Move& move);
/// The decider's figure that a move puts down.
PlacedFigure figureFor(const State& state, const Move& move);

/// Offers each kind of follower that the player in turn has, for a feature that nobody holds.
void offerFollowers(const State& state, Node node, Moves& moves);
/// Offers the move with each kind of follower that the player in turn has for a perch.
void offerClimbers(const State& state, Move move, Moves& moves);

/// Takes the figure from its owner's supply.
void putOnTable(State& state, const PlacedFigure& figure);
/// The same for the figure that a move puts down.
void placeFigure(State& state, const Move& move);
/// Takes a figure off the table, but not into any supply. Later figures move up in the list.
PlacedFigure takeOffTable(State& state, FigureIndex figure);
void sendHome(State& state, FigureIndex figure);
/// Brings an absent figure back to its owner's supply.
void release(State& state, Absentee absentee);

/// Sends home every figure that passes the test, and tells why if a reason is given.
void sendHomeIf(State& state, const auto& test, std::optional<EventKind> why = std::nullopt) {
    for (auto index = static_cast<FigureIndex>(state.figures.size()); index-- > 0;) {
        if (const PlacedFigure& figure = state.figure(index); test(figure)) {
            if (why) {
                state.tell({.kind = *why, .piece = figure.kind, .seat = figure.owner, .at = figure.at});
            }
            sendHome(state, index);
        }
    }
}

/// Helpers leave with their owner's last follower on the feature.
void sendAbandonedHome(State& state);
/// Sends home the figure that a move names, and any helper that it leaves alone.
void withdrawFigure(State& state, const Move& move);

} // namespace tilewright::carcassonne
