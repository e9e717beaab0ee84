#pragma once

#include "model/catan/grid.h"
#include "model/catan/moves.h"
#include "model/common/engine/ruling.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace tilewright::catan {

/// A move as a file holds it, with only the details that its action takes.
struct RecordedMove {
    Term<Action> action{"end-turn"};
    std::optional<Cell> at;
    std::optional<Edge> edge;
    std::optional<Corner> corner;
    std::optional<Cell> toHex;
    std::optional<Edge> toEdge;
    std::optional<Corner> toCorner;
    std::optional<Term<Good>> good;
    std::optional<Term<Good>> wanted;
    std::optional<Term<Card>> card;
    /// The player whom the move names, from 1. Who makes the move follows from the game.
    std::optional<int> player;
    /// One die, or the red one and the yellow one.
    std::vector<int> dice;
    /// The id of the designer's rule that it uses or answers, and the answer where that is no place, good or player.
    std::string rule;
    std::string answer;
    /// A referee's step has this in place of its action, and `player` is whose cards or piece it is about.
    engine::RecordedRuling referee;

    bool operator==(const RecordedMove&) const = default;
};

/// A recorded game. It starts from the scenario's pieces and may stop early.
struct Example {
    std::string title;
    int players = 4;
    std::vector<RecordedMove> moves;
    /// Which deal of the scenario's pools it was played on.
    int deal = 0;

    bool operator==(const Example&) const = default;
};

auto& entriesOf(std::convertible_to<const Example&> auto& example) {
    return example.moves;
}

inline int refereeStepsIn(const Example& example) {
    return static_cast<int>(
        std::ranges::count_if(example.moves, [](const RecordedMove& move) { return bool(move.referee); }));
}

/// The places that a move names.
inline std::vector<Place> placesIn(const RecordedMove& recorded) {
    std::vector<Place> places;
    const auto add = [&](const auto&... given) { ((given ? places.push_back(*given) : void()), ...); };
    add(recorded.corner, recorded.edge, recorded.at, recorded.toCorner, recorded.toEdge, recorded.toHex);
    return places;
}

} // namespace tilewright::catan
