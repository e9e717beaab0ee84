#include "model/catan/bots/stalls.h"

#include "model/catan/play/pieces.h"
#include "model/catan/play/prospects.h"

namespace tilewright::catan::play {
namespace {

/// What a seat's hexes pay, and how many of them have been stopped.
struct Sources {
    void add(const State& state, Seat seat) {
        for (const CornerId corner : state.players[seat].buildings) {
            for (const HexId hex : state.rules->corners[corner].hexes) {
                const HexFacts& facts = state.rules->hexes[hex];
                if (facts.yield != Yield::Nothing) {
                    ++(stoppageOf(state, seat, hex) ? overrun : paying);
                    produced[facts.resource] |= facts.yield == Yield::Cards;
                }
            }
        }
    }

    ByGood<bool> produced;
    int paying = 0;
    int overrun = 0;
};

Stall whyNothingIsBuilt(const State& state, Seat leader) {
    Sources own;
    own.add(state, leader);
    if (own.overrun > own.paying) {
        return Stall::Overrun;
    }
    if (own.paying == 0) {
        return Stall::NoIncome;
    }
    if (std::ranges::any_of(resources, [&](Good good) { return state.bank[good] == 0; })) {
        return Stall::EmptyBank;
    }
    Sources all;
    for (const Seat seat : state.seats()) {
        all.add(state, seat);
    }
    const bool lacksOne = std::ranges::any_of(resources, [&](Good good) { return !all.produced[good]; });
    return lacksOne ? Stall::MissingResource : Stall::Setbacks;
}

Stall whyNothingCanBeBuilt(const State& state, Seat leader) {
    const Player& player = state.players[leader];
    if (std::ranges::any_of(player.reach, [&](CornerId corner) {
            const Site& site = state.sites[corner];
            return site.barred > 0 && site.owner == leader && site.hasBuilding && site.piece == PieceId::Settlement &&
                   state.stock(leader, state.rules->firstUpgrade()) > 0;
        })) {
        return Stall::Overrun;
    }
    if (state.stock(leader, PieceId::Settlement) <= 0) {
        return Stall::OutOfPieces;
    }
    Stall stall = Stall::NoRoom;
    for (const CornerId corner : state.sites.ids()) {
        const Site& site = state.sites[corner];
        const CornerFacts& facts = state.rules->corners[corner];
        if (facts.takesBuilding && player.islands.contains(facts.island) && site.owner == nobody &&
            site.crowding == 0) {
            stall = site.barred > 0 && stall != Stall::BoxedIn ? Stall::Overrun : Stall::BoxedIn;
        }
    }
    return stall;
}

} // namespace

Stall stallOf(const State& state) {
    const Rulebook& rules = *state.rules;
    const auto exceedsBank = [&](const Price::Part& part) {
        return part.count > rules.goods[part.good].supply.value_or(part.count);
    };
    if (std::ranges::any_of(rules.pieces[rules.firstUpgrade()].price, exceedsBank)) {
        return Stall::EmptyBank;
    }
    const Seat leader = leadersAmong(state.seats(), [&](Seat seat) { return state.pointsOf(seat); }).front();
    return canBuildForPoint(state, leader) ? whyNothingIsBuilt(state, leader) : whyNothingCanBeBuilt(state, leader);
}

} // namespace tilewright::catan::play
