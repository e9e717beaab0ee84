#include "model/carcassonne/bots/greedy.h"

#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>
#include <numeric>

namespace tilewright::carcassonne {
namespace {

constexpr double gainOfAnUnknownTile = 3.5;
/// Moves that are this close count as equal, and chance picks among them.
constexpr double indifference = 0.01;

bool looksTheSame(const TileTable& table, Rotation rotation) {
    return !table.quest && table.faces[rotation].edges == table.faces[Rotation::None].edges &&
           std::ranges::all_of(table.parts, [&](const Part& part) {
               Feature moved = part.feature;
               moved.sides = turned(moved.sides, rotation);
               moved.halves = turned(moved.halves, rotation);
               moved.cities = turned(moved.cities, rotation);
               return std::ranges::find(table.parts, moved, &Part::feature) != table.parts.end();
           });
}

/// Makes the move itself, but none of the steps that follow it.
void tryOut(State& trial, const State& state, const Move& move) {
    trial = state;
    if (const auto hook = state.rules->hooks.moves[move.kind]) {
        hook(trial, move);
    }
}

} // namespace

GreedyBot::GreedyBot(const Game& game) : trial_(game.state()) {
    for (const TileTable& table : game.rules().tiles) {
        periods_.push_back(looksTheSame(table, Rotation::Quarter) ? 1 : looksTheSame(table, Rotation::Half) ? 2 : 4);
    }
}

std::size_t GreedyBot::choose(const Game& game, Random& random) {
    const std::vector<Move>& moves = game.moves();
    const State& state = game.state();
    if (game.isChance() || moves.size() == 1) {
        return game.sample(random);
    }
    lotGains_.clear();
    for (const TileKind lot : state.bazaar.lots) {
        lotGains_.push_back(gainFromTile(state, lot, state.decider));
    }
    std::size_t best = 0;
    double bestValue = std::numeric_limits<double>::lowest();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (repeatsAnother(state, moves[index])) {
            continue;
        }
        const double value = (lotGains_.empty() ? valueOf(game, moves[index]) : valueAtBazaar(state, moves[index])) +
                             random.between(0, indifference);
        if (value > bestValue) {
            best = index;
            bestValue = value;
        }
    }
    return best;
}

bool GreedyBot::repeatsAnother(const State& state, const Move& move) const {
    return move.kind == MoveKind::PlaceTile &&
           indexOf(move.rotation) >= periods_[static_cast<std::size_t>(*state.tile.held)];
}

double GreedyBot::valueOf(const Game& game, const Move& move) {
    const State& state = game.state();
    if (move.kind == MoveKind::BuildTower) {
        return leadWithBestCapture(game, move);
    }
    tryOut(trial_, state, move);
    if (move.kind == MoveKind::PlaceTile || move.kind == MoveKind::PlaceAbbey || move.kind == MoveKind::BuildBridge) {
        return leadWithBestFollower(state.decider);
    }
    const bool drawsInstead = move.kind == MoveKind::SetAside || state.step == Step::Abbey;
    return Outlook(trial_).leadOf(state.decider) + (drawsInstead ? gainOfAnUnknownTile : 0);
}

double GreedyBot::leadWithBestFollower(Seat seat) {
    const Outlook bare(trial_);
    double best = bare.leadOf(seat);
    const Laid& tile = trial_.newTile();
    for (Node node = tile.firstNode; node < tile.node(trial_.board.partCount(tile)); ++node) {
        if (trial_.board.region(node).figures > 0) {
            continue;
        }
        const auto kind = std::ranges::find_if(followerKinds, [&](FigureKind each) {
            return trial_.player(seat).supply[each] > 0 && mayStandOn(trial_, each, node);
        });
        if (kind != followerKinds.end()) {
            putOnTable(trial_, {.kind = *kind, .owner = seat, .at = tile.at, .node = node});
            Outlook claimed = bare;
            claimed.addFollower(trial_.figures.back());
            best = std::max(best, claimed.leadOf(seat));
            sendHome(trial_, static_cast<int>(trial_.figures.size()) - 1);
        }
    }
    return best;
}

double GreedyBot::leadWithBestCapture(const Game& game, const Move& block) {
    tryOut(trial_, game.state(), block);
    double best = Outlook(trial_).leadOf(game.decider());
    Game built = game;
    built.play(block);
    for (const Move& move : built.moves()) {
        if (move.kind == MoveKind::Capture) {
            tryOut(trial_, built.state(), move);
            best = std::max(best, Outlook(trial_).leadOf(game.decider()));
        }
    }
    return best;
}

double GreedyBot::gainFromTile(const State& state, TileKind tile, Seat seat) {
    placements_.clear();
    listPlacements(state, tile, placements_);
    const double before = Outlook(state).leadOf(seat);
    double best = before;
    for (const Move& move : placements_) {
        if (move.value == 0) {
            trial_ = state;
            trial_.inTurn = seat;
            trial_.lay({tile, move.at, move.rotation});
            best = std::max(best, leadWithBestFollower(seat));
        }
    }
    return best - before;
}

double GreedyBot::valueAtBazaar(const State& state, const Move& move) {
    const Bazaar& bazaar = state.bazaar;
    const int lot = move.kind == MoveKind::ChooseLot ? move.part : bazaar.lot;
    const double own = lotGains_[static_cast<std::size_t>(lot)];
    // Whoever does not get this tile gets one of the others.
    const double others =
        (std::accumulate(lotGains_.begin(), lotGains_.end(), 0.0) - own) / static_cast<double>(lotGains_.size() - 1);
    // A price counts twice, since a rival gets it.
    switch (move.kind) {
    case MoveKind::ChooseLot:
    case MoveKind::Bid:
        return own - others - 2 * move.value;
    case MoveKind::Buy:
        return own - others - 2 * bazaar.price;
    case MoveKind::Sell:
        return 2 * bazaar.price;
    default:
        return 0;
    }
}

} // namespace tilewright::carcassonne
