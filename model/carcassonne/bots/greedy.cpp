#include "model/carcassonne/bots/greedy.h"

#include <algorithm>
#include <limits>

namespace tilewright::carcassonne {
namespace {

/// Moves that are this close count as equal, and chance picks among them.
constexpr double indifference = 0.01;

bool looksTheSame(const TileTable& table, Rotation rotation) {
    return !table.hasDirection && table.faces[rotation].edges == table.faces[Rotation::None].edges &&
           std::ranges::all_of(table.parts, [&](const Part& part) {
               Feature moved = part.feature;
               moved.sides = turned(moved.sides, rotation);
               moved.halves = turned(moved.halves, rotation);
               moved.cities = turned(moved.cities, rotation);
               return std::ranges::find(table.parts, moved, &Part::feature) != table.parts.end();
           });
}

} // namespace

GreedyBot::GreedyBot(const Game& game) : judge_(game) {
    for (const TileTable& table : game.rules().tiles) {
        periods_.push_back(looksTheSame(table, Rotation::Quarter) ? 1 : looksTheSame(table, Rotation::Half) ? 2 : 4);
    }
}

std::size_t GreedyBot::choose(const Game& game, Random& random) {
    const std::span<const Move> moves = game.moves();
    if (game.isChance() || moves.size() == 1) {
        return game.sample(random);
    }
    judge_.consider(game);
    std::size_t best = 0;
    double bestValue = std::numeric_limits<double>::lowest();
    // A designer's rule can offer thousands of answers.
    constexpr std::size_t mostTried = 400;
    const std::size_t tried = game.step() == Step::Place ? moves.size() : std::min(moves.size(), mostTried);
    for (std::size_t nth = 0; nth < tried; ++nth) {
        const std::size_t index = spreadIndex(nth, tried, moves.size());
        const Move& move = moves[index];
        if (move.kind == MoveKind::PlaceTile &&
            indexOf(move.rotation) >= periods_[static_cast<std::size_t>(game.state().held)]) {
            continue;
        }
        if (const double value = judge_.rate(move) + random.between(0, indifference); value > bestValue) {
            best = index;
            bestValue = value;
        }
    }
    return best;
}

} // namespace tilewright::carcassonne
