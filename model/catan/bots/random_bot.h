#pragma once

#include "model/catan/bots/seat_view.h"

#include <algorithm>
#include <span>

namespace tilewright::catan::play {

/// Where an option makes something free, a turn of random moves would hardly ever come to its end.
inline constexpr int mostRandomDeeds = 30;

/// The index of a move picked evenly among the legal ones, leaving out offers to other players.
inline std::size_t randomMove(const SeatView& view, Random& random) {
    const std::span<const Move> moves = view.moves();
    if (moves.size() == 1) {
        return 0;
    }
    if (view.position().now.deeds >= mostRandomDeeds) {
        if (const Step step = view.task().step; step == Step::Turn || step == Step::SpecialBuild) {
            const Action stop = step == Step::Turn ? Action::EndTurn : Action::Done;
            return static_cast<std::size_t>(std::ranges::find(moves, stop, &Move::action) - moves.begin());
        }
    }
    std::size_t index = random.below(moves.size());
    while (moves[index].action == Action::Offer) {
        index = random.below(moves.size());
    }
    return index;
}

} // namespace tilewright::catan::play
