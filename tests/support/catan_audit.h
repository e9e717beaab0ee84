#pragma once

#include "model/catan/play/display/standing.h"
#include "model/catan/play/display/wording.h"
#include "tests/support/catan_games.h"

#include <set>

/// What must hold after every move of Catan.
namespace tilewright::catan::play::audit {

/// Tries every chain of the drawn pieces, by the grid's geometry and with none of the engine's tables.
class BruteForce {
public:
    BruteForce(const Standing& standing, int player) {
        for (const StandingPiece& each : standing.pieces) {
            const Piece& piece = each.piece;
            const bool own = piece.player == player;
            if (const auto* corner = std::get_if<Corner>(&piece.place); corner != nullptr && !own) {
                rivals_.insert(*corner);
            } else if (corner != nullptr && isBuilding(piece.kind)) {
                homes_.insert(*corner);
            } else if (own && each.active && (piece.kind == PieceKind::Road || piece.kind == PieceKind::Ship)) {
                unused_.emplace(std::get<Edge>(piece.place), piece.kind);
            } else if (own && each.active && piece.kind == PieceKind::District) {
                joins_ |= standing.hexes.is(std::get<Cell>(piece.place), Terrain::Sea);
            }
        }
    }

    int longest() {
        int best = 0;
        for (const auto& route : std::map(unused_)) {
            for (const Corner end : cornersOf(route.first)) {
                best = std::max(best, walk(route.first, end));
            }
        }
        return best;
    }

private:
    int walk(Edge edge, Corner end) {
        auto used = unused_.extract(edge);
        int best = 0;
        for (std::size_t way = 0; way < 3 && !rivals_.contains(end); ++way) {
            const auto next = unused_.find(edgesOf(end)[way]);
            if (next != unused_.end() && (next->second == used.mapped() || joins_ || homes_.contains(end))) {
                best = std::max(best, walk(next->first, neighbours(end)[way]));
            }
        }
        unused_.insert(std::move(used));
        return best + 1;
    }

    std::map<Edge, PieceKind> unused_;
    std::set<Corner> rivals_;
    std::set<Corner> homes_;
    bool joins_ = false;
};

/// All that must stay the same through a game: each kind of card, and each player's pieces.
inline std::vector<int> totalsOf(const State& state) {
    std::vector<int> totals;
    for (const Good good : every<Good>) {
        totals.push_back(state.bank[good]);
        for (const Hand& hand : state.hands) {
            totals.back() += hand.goods[good];
        }
    }
    int shown = state.boot == nobody ? 0 : 1;
    for (const Player& player : state.players) {
        shown += player.score[Score::ProgressCards];
    }
    for (const Card card : every<Card>) {
        int count = state.piles[card] + state.discards[card];
        for (const Hand& hand : state.hands) {
            count += hand.cards[card];
        }
        const bool isShown = card == Card::Printer || card == Card::Constitution || card == Card::OldBoot;
        shown += isShown ? count : 0;
        totals.push_back(isShown ? 0 : count);
    }
    totals.push_back(shown);
    std::vector<EnumMap<PieceKind, int>> pieces;
    for (const Player& player : state.players) {
        pieces.push_back(player.stock);
        pieces.back()[PieceKind::Road] += player.bridges;
    }
    for (const StandingPiece& each : standingOf(state).pieces) {
        const PieceKind kind = each.piece.kind == PieceKind::Citadel ? PieceKind::City : each.piece.kind;
        ++pieces[static_cast<std::size_t>(each.piece.player - 1)][kind];
    }
    for (const auto& counts : pieces) {
        totals.insert(totals.end(), counts.values.begin(), counts.values.end());
    }
    return totals;
}

inline bool holdsNothingNegative(const State& state) {
    const auto fine = [](const auto& counts) { return std::ranges::min(counts.values) >= 0; };
    Goods cards = state.bank;
    cards[Good::Gold] = 0;
    return fine(cards) && fine(state.piles) && fine(state.discards) &&
           std::ranges::all_of(state.hands, [&](const Hand& hand) { return fine(hand.goods) && fine(hand.cards); }) &&
           std::ranges::all_of(state.players, [&](Player player) {
               player.stock[PieceKind::Settlement] = 0;
               return fine(player.stock) && fine(player.score) && std::ranges::min(player.knightStock) >= 0;
           });
}

/// Empty if the routes and the points on the board are as the state has them.
inline QString boardFault(const State& state) {
    const Standing standing = standingOf(state);
    for (const Seat seat : state.seats()) {
        const Player& player = state.players[seat];
        if (const int length = BruteForce(standing, seat + 1).longest(); length != player.longestRoute) {
            return QString("seat %1 has a route of %2, not %3").arg(seat).arg(length).arg(player.longestRoute);
        }
        int points = 0;
        for (const StandingPiece& each : standing.pieces) {
            points += each.piece.player == seat + 1 ? state.tables->pointsFor[each.piece.kind] + 2 * each.tower : 0;
        }
        const auto& score = player.score;
        if (points !=
            score[Score::Settlements] + score[Score::Towns] + score[Score::Cities] + score[Score::Metropolises]) {
            return QString("seat %1 has %2 points in buildings").arg(seat).arg(points);
        }
    }
    return {};
}

inline bool changesBoard(const Event& event) {
    return std::ranges::count(std::array{Happening::Built, Happening::Moved, Happening::Removed, Happening::Pillaged,
                                         Happening::Repaired, Happening::LavaStruck, Happening::LavaTookTower,
                                         Happening::Crowned, Happening::CitySacked},
                              event.what) > 0;
}

} // namespace tilewright::catan::play::audit

namespace tilewright::testing {

/// Empty if all is well.
inline QString faultOf(const catan::play::Game& before, const catan::play::Move& move,
                       const std::vector<catan::play::Event>& events, const catan::play::Game& after) {
    using namespace catan::play;
    if (moveFor(before, recordOf(before.tables(), move)) != move || labelOf(before, move).str().empty()) {
        return "the move has no words or no record";
    }
    if (std::ranges::any_of(events,
                            [&](const Event& event) { return describe(after.tables(), event).str().empty(); })) {
        return "an event has no words";
    }
    if (audit::totalsOf(after.state()) != audit::totalsOf(before.state()) ||
        !audit::holdsNothingNegative(after.state())) {
        return "cards or pieces are not conserved";
    }
    return std::ranges::any_of(events, audit::changesBoard) ? audit::boardFault(after.state()) : QString();
}

/// Any move at all, which is seldom a legal one.
inline catan::play::Move strayMove(const catan::play::Game&, Random& random) {
    using namespace catan::play;
    const auto id = random.below(2000U);
    return {.action = random.pick(every<catan::Action>),
            .good = random.pick(every<catan::Good>),
            .seat = random.below(Seat{255}),
            .at = random.pick(std::array<Spot, 4>{Spot(), HexId{id}, EdgeId{id}, CornerId{id}})};
}

} // namespace tilewright::testing
