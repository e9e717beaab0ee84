#pragma once

#include "model/carcassonne/play/state.h"

/// Putting figures on the table and taking them off.
namespace tilewright::carcassonne {

inline constexpr std::array followerKinds{FigureKind::Follower, FigureKind::BigFollower, FigureKind::Mayor,
                                          FigureKind::Wagon};

/// The followers that may also stand on something that is not a feature, such as a tower.
inline constexpr std::array walkerKinds{FigureKind::Follower, FigureKind::BigFollower};

/// Whether this kind of figure may stand on this part of a tile, whoever else is on the feature.
inline bool mayStandOn(const State& state, FigureKind figure, Node node) {
    const Region& region = state.board.region(node);
    return state.rules->footing[figure].contains(region.kind) && !region.isCastle &&
           (!state.dragon || *state.dragon != state.board.tileOf(node).at);
}

inline bool standsOn(const State& state, const PlacedFigure& figure, Node node) {
    return figure.node != noNode && state.board.rootOf(figure.node) == state.board.rootOf(node);
}

/// Whether the feature is neither claimed nor finished.
inline bool isOpenToClaim(const State& state, Node node) {
    const Region& region = state.board.region(node);
    return region.figures == 0 && !region.isFinished();
}

/// Visits every part, of any tile, whose feature is neither claimed nor finished.
void forEachOpenPart(const State& state, const auto& visit) {
    for (const Laid& tile : state.board.tiles()) {
        for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
            if (isOpenToClaim(state, node)) {
                visit(node);
            }
        }
    }
}

bool hasFollowerOn(const State& state, Seat seat, Node node);

/// A move of this kind that names a part of a tile.
Move moveTo(const State& state, MoveKind kind, FigureKind figure, Node node);
/// A move of this kind that names a figure on the table, and where it stands.
Move moveOf(const State& state, MoveKind kind, int figure);
/// The part of a tile that a move names.
Node targetOf(const State& state, const Move& move);

/// Offers each kind of follower that the player in turn has, for a feature that nobody holds.
void offerFollowers(State& state, Node node);

/// Takes the figure from its owner's supply.
void putOnTable(State& state, const PlacedFigure& figure);

/// Takes a figure off the table, but not into any supply. Later figures move up in the list.
PlacedFigure takeOffTable(State& state, int figure);
void sendHome(State& state, int figure);

/// Sends home every figure that passes the test, and notes why if a reason is given.
void sendHomeIf(State& state, const auto& test, std::optional<EventKind> why = std::nullopt) {
    for (int index = static_cast<int>(state.figures.size()) - 1; index >= 0; --index) {
        if (const PlacedFigure& figure = state.figure(index); test(figure)) {
            if (why) {
                state.events.push_back({.kind = *why, .figure = figure.kind, .seat = figure.owner, .at = figure.at});
            }
            sendHome(state, index);
        }
    }
}

/// Builders and pigs leave with their owner's last follower on the feature.
void sendAbandonedHome(State& state);

/// Sends home the figure that a move names, and any builder or pig that it leaves alone.
void withdrawFigure(State& state, const Move& move);

/// Whether the dragon and towers can reach it.
bool isExposed(const State& state, const PlacedFigure& figure);

} // namespace tilewright::carcassonne
