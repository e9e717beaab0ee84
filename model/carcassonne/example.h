#pragma once

#include "model/carcassonne/tile.h"
#include "model/common/engine/ruling.h"

#include <algorithm>

namespace tilewright::carcassonne {

/// The keys of a move and of a piece in the rulebook. One that it lacks is kept, for the checks to report.
struct MoveId {
    std::string text;

    bool operator==(const MoveId&) const = default;
};

struct PieceId {
    std::string text;

    bool operator==(const PieceId&) const = default;
};

/// A feature of a laid tile, by a side or (for a field) a half-side as it lies on the table.
struct FollowerChoice {
    FeatureKind feature = FeatureKind::Road;
    std::optional<std::variant<Side, HalfSide>> edge;
    PieceId figure{"follower"};
    /// The tile, if it is not the one just placed.
    std::optional<Cell> at;
    /// Which of the tile's features of this kind that touch no side, from 1.
    int inner = 1;

    bool operator==(const FollowerChoice&) const = default;
};

/// Where a referee puts a piece or finds it: a tile, one of its features, or a `spot` on it such as a tower.
struct RecordedPlace {
    Cell at;
    std::optional<FeatureKind> feature;
    std::optional<std::variant<Side, HalfSide>> edge;
    int inner = 1;
    std::string spot;

    bool operator==(const RecordedPlace&) const = default;
};

/// Any other choice of a turn. A detail may be left out where only one legal move has the rest.
struct RecordedChoice {
    MoveId action{"pass"};
    /// Who chooses, from 1.
    std::optional<int> player;
    std::optional<PieceId> figure;
    std::optional<Cell> at;
    std::optional<FeatureKind> feature;
    std::optional<std::variant<Side, HalfSide>> edge;
    /// Where a follower that is moved stood.
    std::optional<FollowerChoice> from;
    /// Another player whom it concerns, from 1.
    std::optional<int> otherPlayer;
    std::optional<TileId> tile;
    std::optional<int> amount;
    /// Whose figure is meant, from 1.
    std::optional<int> owner;
    int inner = 1;
    /// The id of the designer's rule that asks, and the alternative, player, card or side of a die that answers.
    std::string rule;
    std::string answer;
    /// A referee's step has these, and `player` for whose points or piece it is about.
    engine::RecordedRuling referee;
    std::optional<RecordedPlace> origin;
    std::optional<RecordedPlace> destination;
    /// The key of the step that the game waited in. Without one, it is made as soon as its place in the list comes.
    std::string during;

    bool operator==(const RecordedChoice&) const = default;
};

struct RecordedTurn {
    TileId tile;
    /// The tile had nowhere to go, and the same player draws again.
    bool setAside = false;
    Cell at;
    Rotation rotation = Rotation::None;
    std::optional<FollowerChoice> follower;
    /// In the order played. Whatever may be declined and is not listed was declined.
    std::vector<RecordedChoice> choices;
    /// The player laid a tile from their supply instead of drawing, and `tile` is empty.
    bool fromSupply = false;
    /// Whose turn it is, from 1. Only the last round needs it.
    std::optional<int> player;
    /// The example stops before this turn's tile is placed, or if `tile` is empty before it is drawn.
    bool isUnplaced = false;

    bool operator==(const RecordedTurn&) const = default;
};

/// A recorded game. It starts from the scenario's layout and may stop early.
struct Example {
    std::string title;
    int players = 2;
    std::vector<RecordedTurn> turns;

    bool operator==(const Example&) const = default;
};

auto& entriesOf(std::convertible_to<const Example&> auto& example) {
    return example.turns;
}

inline int refereeStepsIn(const RecordedTurn& turn) {
    return static_cast<int>(
        std::ranges::count_if(turn.choices, [](const RecordedChoice& choice) { return bool(choice.referee); }));
}

inline int refereeStepsIn(const Example& example) {
    int steps = 0;
    for (const RecordedTurn& turn : example.turns) {
        steps += refereeStepsIn(turn);
    }
    return steps;
}

/// What a turn is about: its cell, or the tile that had none.
inline std::vector<std::variant<Cell, TileId>> placesIn(const RecordedTurn& turn) {
    if (turn.isUnplaced) {
        return {};
    }
    if (turn.setAside) {
        return {turn.tile};
    }
    return {turn.at};
}

} // namespace tilewright::carcassonne
