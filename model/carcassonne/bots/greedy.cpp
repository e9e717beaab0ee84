#include "model/carcassonne/bots/greedy.h"

#include "model/carcassonne/bots/glance.h"

#include <algorithm>
#include <cmath>

namespace tilewright::carcassonne {
namespace {

/// Moves that are this close count as equal, and chance picks among them.
constexpr double indifference = 0.01;
/// A designer's rule can offer thousands of answers, and can make any placement the best.
constexpr std::size_t mostTried = 400;
/// Under other rules a glance picks so many placements to try: for a move, and for one that the search imagines.
constexpr std::size_t usualPlacements = 32;
constexpr std::size_t quickPlacements = 8;
constexpr std::size_t mostCandidates = 6;
/// In points: how far behind the best a move may seem and still be looked into.
constexpr double widestGap = 3;
/// How much the first impression counts beside what the search finds.
constexpr double firstImpression = 0.4;
constexpr int turnsAhead = 3;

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

GreedyBot::GreedyBot(const Game& game, const Weights& weights)
    : weights_(&weights), judge_(game, weights),
      placementsTried_(game.rules().design || !game.rules().hooks.foresee.empty() ? mostTried : usualPlacements) {
    for (const TileTable& table : game.rules().tiles) {
        periods_.push_back(looksTheSame(table, Rotation::Quarter) ? 1 : looksTheSame(table, Rotation::Half) ? 2 : 4);
    }
}

void GreedyBot::pickPlacements(const Game& game, Random& random, std::size_t most) {
    const std::span<const Move> moves = game.moves();
    const std::size_t period = periods_[static_cast<std::size_t>(game.state().held)];
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (indexOf(moves[index].rotation) < period) {
            rated_.push_back({index});
        }
    }
    if (rated_.size() <= most) {
        return;
    }
    const Glance glance(game.state(), judge_.survey(), weights_->glance);
    for (auto& [index, rating] : rated_) {
        rating = moves[index].kind == MoveKind::PlaceTile
                     ? glance.promiseOf(moves[index]) + random.between(0, indifference)
                     : std::numeric_limits<double>::max();
    }
    std::ranges::partial_sort(rated_, rated_.begin() + static_cast<std::ptrdiff_t>(most), std::greater(),
                              &Rated::rating);
    rated_.resize(most);
}

void GreedyBot::rateMoves(const Game& game, Random& random, std::size_t placements) {
    const std::span<const Move> moves = game.moves();
    judge_.consider(game);
    rated_.clear();
    if (game.step() == Step::Place) {
        pickPlacements(game, random, placements);
    }
    const std::size_t tried = rated_.empty() ? std::min(moves.size(), mostTried) : 0;
    for (std::size_t nth = 0; nth < tried; ++nth) {
        rated_.push_back({spreadIndex(nth, tried, moves.size())});
    }
    for (auto& [index, rating] : rated_) {
        rating = judge_.rate(moves[index]) + random.between(0, indifference);
    }
}

std::size_t GreedyBot::bestOf(const Game& game, Random& random, std::size_t placements) {
    if (game.isChance() || game.moves().size() == 1) {
        return game.sample(random);
    }
    rateMoves(game, random, placements);
    return std::ranges::max(rated_, {}, &Rated::rating).index;
}

std::size_t GreedyBot::choose(const Game& game, Random& random) {
    // Each try costs more on a larger table, so there are fewer.
    constexpr std::size_t usualTable = 100;
    const std::size_t tiles = std::max(game.state().board.tiles().size(), usualTable);
    return bestOf(game, random, std::max(placementsTried_ * usualTable / tiles, quickPlacements));
}

std::size_t GreedyBot::chooseQuickly(const Game& game, Random& random) {
    return bestOf(game, random, quickPlacements);
}

std::vector<engine::Candidate> GreedyBot::shortlist(const Game& game, Random& random) {
    rateMoves(game, random, mostTried);
    std::ranges::stable_sort(rated_, std::greater(), &Rated::rating);
    std::vector<engine::Candidate> candidates;
    for (const auto& [index, rating] : rated_) {
        if (const double gap = rated_.front().rating - rating; gap < widestGap && candidates.size() < mostCandidates) {
            candidates.push_back({index, firstImpression * gap});
        }
    }
    return candidates;
}

bool GreedyBot::looksBeyond(const Game& start, const Game& line) {
    return line.turn() <= start.turn() + turnsAhead;
}

double GreedyBot::standingOf(const Game& game, Seat seat) {
    judge_.consider(game);
    return judge_.leadOf(seat);
}

} // namespace tilewright::carcassonne
