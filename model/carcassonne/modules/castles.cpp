#include "model/carcassonne/modules/bridges_castles_bazaars.h"
#include "model/carcassonne/modules/castle_lords.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scoring.h"

#include <algorithm>

namespace tilewright::carcassonne::bridges {
namespace {

void handOutCastles(State& state) {
    for (Seat seat = 0; seat < state.players; ++seat) {
        state.player(seat).castles = stockFor(state.players);
    }
}

bool mayBecomeCastle(const State& state, Node node, Seat seat) {
    const Board& board = state.board;
    const Region& region = board.region(node);
    if (region.kind != FeatureKind::City || !region.isFinished() || region.tiles != 2 || region.isCastle ||
        region.marks.contains(Mark::NoCastle) ||
        board.anyNode(node, [&](Node each) { return board.partOf(each).feature.sides.size() != 1; })) {
        return false;
    }
    const auto isKnight = [&](const PlacedFigure& figure) {
        return isFollower(figure.kind) && standsOn(state, figure, node);
    };
    return std::ranges::count_if(state.figures, isKnight) == 1 && hasFollowerOn(state, seat, node);
}

void offerCastles(State& state) {
    const Laid& tile = state.newTile();
    while (!state.board.justFinished().empty() && state.moves.empty() && state.asked < state.players) {
        state.decider = state.seatAfter(state.inTurn, state.asked++);
        for (Node node = tile.firstNode; node < tile.node(state.board.partCount(tile)); ++node) {
            if (state.player(state.decider).castles > 0 && mayBecomeCastle(state, node, state.decider)) {
                state.moves.push_back(moveTo(state, MoveKind::BuildCastle, FigureKind::Follower, node));
            }
        }
    }
    state.mayPass = true;
    state.again = true;
}

void buildCastle(State& state, const Move& move) {
    const Node city = targetOf(state, move);
    --state.player(state.decider).castles;
    state.board.region(city).isCastle = true;
    state.castles.push_back(city);
}

/// Whether the cell is one of the castle's own two, or of the four that flank them.
bool isInFief(const Board& board, Node castle, Cell cell) {
    return !board.anyNode(castle, [&](Node half) { return !areNear(board.tileOf(half).at, cell); });
}

bool reachesFief(const Board& board, Node castle, Node feature) {
    return board.anyNode(feature, [&](Node node) { return isInFief(board, castle, board.tileOf(node).at); });
}

Worth worthToCastle(const State& state, Node castle, Node feature) {
    const auto lord = std::ranges::find_if(state.figures, [&](const PlacedFigure& figure) {
        return standsOn(state, figure, feature) && lords::isLord(state, figure) &&
               isInFief(state.board, castle, figure.at);
    });
    return worthOf(state, feature, Occasion::Finished, lord == state.figures.end() ? -1 : lord->owner);
}

/// A castle that the last tile built has to wait for a later one.
bool awaitsPoints(const State& state, Node castle) {
    return state.board.region(castle).figures > 0 && &state.board.tileOf(castle) != &state.newTile();
}

struct Takings {
    Node castle;
    Worth worth;
};

void keepBest(std::optional<Worth>& best, const Worth& worth) {
    if (!best || worth.points() > best->points()) {
        best = worth;
    }
}

void payCastle(State& state, const Takings& takings) {
    const Claims claims = claimsOn(state, takings.castle);
    for (Seat seat = 0; seat < state.players; ++seat) {
        if (claims.hasMajority(seat)) {
            state.award({.source = Source::Castle,
                         .seat = seat,
                         .at = claims.at[static_cast<std::size_t>(seat)],
                         .points = takings.worth.points(),
                         .worth = takings.worth});
        }
    }
    for (const auto hook : state.rules->hooks.featureScored) {
        hook(state, takings.castle);
    }
    clearFeature(state, takings.castle);
}

/// `best` gives the most that a waiting castle gets from this round, if anything.
std::vector<Takings> payCastles(State& state, const auto& best) {
    std::vector<Takings> paid;
    for (const Node castle : state.castles) {
        if (const std::optional<Worth> worth = awaitsPoints(state, castle) ? best(castle) : std::nullopt) {
            paid.push_back({castle, *worth});
            payCastle(state, paid.back());
        }
    }
    return paid;
}

void scoreCastles(State& state) {
    const Board& board = state.board;
    std::vector<Takings> paid = payCastles(state, [&](Node castle) {
        std::optional<Worth> best;
        for (const Node feature : board.justFinished()) {
            if (!board.region(feature).isCastle && reachesFief(board, castle, feature)) {
                keepBest(best, worthToCastle(state, castle, feature));
            }
        }
        return best;
    });
    // A castle that scores is itself a finished feature to the castles beside it.
    while (!paid.empty()) {
        paid = payCastles(state, [&](Node castle) {
            std::optional<Worth> best;
            for (const Takings& earlier : paid) {
                if (reachesFief(board, castle, earlier.castle)) {
                    keepBest(best, earlier.worth);
                }
            }
            return best;
        });
    }
}

void appraiseFarm(const State& state, Worth& worth) {
    if (state.castles.empty() || state.board.region(worth.node).kind != FeatureKind::Field) {
        return;
    }
    for (const Node city : state.board.citiesOf(worth.node)) {
        if (state.board.region(city).isCastle) {
            ++worth.extra;
            worth.factors.insert(Factor::Castle);
        }
    }
}

void writeOffCastles(State& state) {
    for (const PlacedFigure& figure : state.figures) {
        if (isFollower(figure.kind) && figure.node != noNode && state.board.region(figure.node).isCastle) {
            state.award({.source = Source::Castle, .seat = figure.owner, .at = figure.at});
        }
    }
}

} // namespace

void installCastles(Rules& rules) {
    Hooks& hooks = rules.hooks;
    hooks.gameBegins.push_back(handOutCastles);
    hooks.steps[Step::Castle].push_back(offerCastles);
    hooks.moves[MoveKind::BuildCastle] = buildCastle;
    // First, while the Lords still stand on their roads.
    hooks.steps[Step::Score].insert(hooks.steps[Step::Score].begin(), scoreCastles);
    hooks.appraise.push_back(appraiseFarm);
    hooks.gameEnds.push_back(writeOffCastles);
}

} // namespace tilewright::carcassonne::bridges
