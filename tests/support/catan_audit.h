#pragma once

#include "model/catan/modules/cities_and_knights/knights.h"
#include "model/catan/modules/fishermen/fish.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/play/standing.h"
#include "model/catan/play/wording.h"
#include "tests/support/catan_games.h"

#include <set>

/// What must hold after every move of Catan.
namespace tilewright::catan::play::audit {

/// Tries every chain of the drawn pieces, by the grid's geometry and with none of the engine's tables.
class BruteForce {
public:
    BruteForce(const Rulebook& rules, const Standing& standing, Seat seat) {
        for (const StandingPiece& each : standing.pieces) {
            const std::string& kind = rules.pieces[each.piece].key;
            const bool own = each.seat == seat;
            const bool inUse = own && each.pose == StandingPiece::Pose::Upright;
            if (const auto* corner = std::get_if<Corner>(&each.place); corner != nullptr && !own) {
                rivals_.insert(*corner);
            } else if (corner != nullptr && rules.pieces[each.piece].building) {
                homes_.insert(*corner);
            } else if (inUse && rules.pieces[each.piece].way) {
                unused_.emplace(std::get<Edge>(each.place), rules.pieces[each.piece].way == Way::Water);
            } else if (inUse && kind == "district") {
                joins_ |= standing.map.hexes.is(std::get<Cell>(each.place), Terrain::Sea);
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

    /// Whether each is a ship.
    std::map<Edge, bool> unused_;
    std::set<Corner> rivals_;
    std::set<Corner> homes_;
    bool joins_ = false;
};

/// How many there are of each good and card, or -1 if anyone holds less than none.
inline std::vector<int> totalsOf(const State& state) {
    const Rulebook& rules = *state.rules;
    std::vector<int> totals;
    const auto add = [&](int rest, bool mayOwe, const auto& heldBy) {
        bool isSound = mayOwe || rest >= 0;
        for (const Seat seat : state.seats()) {
            rest += heldBy(seat);
            isSound = isSound && heldBy(seat) >= 0;
        }
        totals.push_back(isSound ? rest : -1);
    };
    for (const Good good : rules.goods.ids()) {
        add(state.bank[good], !rules.goods[good].supply, [&](Seat seat) { return state.hands[seat][good]; });
    }
    const auto* fish = rules.parts.find<fishermen::Fish>();
    int shown = fish != nullptr && fish->bootHolder(state) != nobody ? 1 : 0;
    for (const Card card : rules.cards.ids()) {
        const int unheld =
            std::min(state.piles[card], state.discards[card]) < 0 ? -1 : state.piles[card] + state.discards[card];
        shown += rules.cards[card].isShown ? unheld : 0;
        add(rules.cards[card].isShown ? 0 : unheld, false, [&](Seat seat) { return state.held(seat, card); });
    }
    const std::optional<ScoreSource> pointCards = rules.scores.find("progress_cards");
    add(shown, false, [&](Seat seat) { return pointCards ? state.score(seat, *pointCards) : 0; });
    return totals;
}

/// Empty if the seat's pieces, route and points on the board are as the state has them.
inline QString boardFault(const State& state, const Standing& standing, Seat seat) {
    const Rulebook& rules = *state.rules;
    // Trying every chain of more pieces than a box holds would never end.
    const int claimed = state.players[seat].longestRoute;
    if (const int length =
            state.players[seat].routes.size() > 36 ? claimed : BruteForce(rules, standing, seat).longest();
        length != claimed) {
        return QString("seat %1 has a route of %2, not %3").arg(seat).arg(length).arg(claimed);
    }
    int points = 0;
    std::map<PieceId, int> placed;
    for (const StandingPiece& each : standing.pieces) {
        if (const std::optional<Building>& building = rules.pieces[each.piece].building; each.seat == seat) {
            ++placed[rules.stockOf(each.piece)];
            points += (building ? building->points : 0) + (each.banner ? 2 : 0);
        }
    }
    for (const PieceId piece : rules.pieces.ids()) {
        const int stock = state.stock(seat, piece);
        if (stock + placed[piece] != rules.pieces[piece].stock || (stock < 0 && piece != PieceId::Settlement)) {
            return QString("seat %1 has %2 of %3 in stock").arg(seat).arg(stock).arg(rules.pieces[piece].key.c_str());
        }
    }
    std::set<std::optional<ScoreSource>> sources{rules.scores.find("metropolises")};
    for (const PieceFacts& piece : rules.pieces.all()) {
        sources.insert(piece.building ? std::optional(piece.building->source) : std::nullopt);
    }
    for (const std::optional<ScoreSource> source : sources) {
        points -= source ? state.score(seat, *source) : 0;
    }
    const auto* knights = rules.parts.find<cities_and_knights::Knights>();
    if (knights != nullptr && std::ranges::min(state[knights->stock][seat]) < 0) {
        return QString("seat %1 has too many knights of one strength").arg(seat);
    }
    return points == 0 ? QString() : QString("seat %1 has %2 points too many in buildings").arg(seat).arg(points);
}

inline QString boardFault(const State& state) {
    const Standing standing = standingOf(state);
    QString faults;
    for (const Seat seat : state.seats()) {
        faults += boardFault(state, standing, seat);
    }
    return faults;
}

inline bool changesBoard(const Event& event) {
    return event.at != Spot() && event.what != Happening::Blocked && event.what != Happening::FigureMoved;
}

} // namespace tilewright::catan::play::audit

namespace tilewright::testing {

/// Empty if all is well.
inline QString faultOf(const catan::play::Game& before, const catan::play::Move& move,
                       const std::vector<catan::play::Event>& events, const catan::play::Game& after) {
    using namespace catan::play;
    if (moveFor(before, recordOf(before.rules(), move)) != move || labelOf(before, move).str().empty()) {
        return "the move has no words or no record";
    }
    // What a designer's rule does with the game's own pieces is told by the game's own events.
    const auto lacksWords = [&](const Event& event) {
        return !catan::own::deedIn(after.rules(), event) && describe(after.rules(), event).str().empty();
    };
    if (std::ranges::any_of(events, lacksWords)) {
        return "an event has no words";
    }
    if (const std::vector<int> totals = audit::totalsOf(after.state());
        totals != audit::totalsOf(before.state()) || std::ranges::min(totals) < 0) {
        return "goods or cards are not conserved";
    }
    return std::ranges::any_of(events, audit::changesBoard) ? audit::boardFault(after.state()) : QString();
}

/// Any move at all, which is seldom a legal one.
inline catan::play::Move strayMove(const catan::play::Game&, Random& random) {
    using namespace catan::play;
    const auto id = random.below(2000U);
    return {.action = static_cast<catan::Action>(random.below(100)),
            .good = static_cast<catan::Good>(random.below(10)),
            .seat = random.below(Seat{255}),
            .at = random.pick(std::array<Spot, 4>{Spot(), HexId{id}, EdgeId{id}, CornerId{id}})};
}

} // namespace tilewright::testing
