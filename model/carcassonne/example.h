#pragma once

#include "model/carcassonne/tile.h"

namespace tilewright::carcassonne {

/// A feature of a laid tile, by a side or (for a field) a half-side as it lies on the table.
struct FollowerChoice {
    FeatureKind feature = FeatureKind::Road;
    std::optional<std::variant<Side, HalfSide>> edge;

    bool operator==(const FollowerChoice&) const = default;
};

struct RecordedTurn {
    TileId tile;
    /// The tile had nowhere to go, and the same player draws again.
    bool setAside = false;
    Cell at;
    Rotation rotation = Rotation::None;
    std::optional<FollowerChoice> follower;

    bool operator==(const RecordedTurn&) const = default;
};

/// A recorded game. It starts from the scenario's layout and may stop early.
struct Example {
    std::string title;
    int players = 2;
    std::vector<RecordedTurn> turns;

    bool operator==(const Example&) const = default;
};

} // namespace tilewright::carcassonne
