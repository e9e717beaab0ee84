#include "model/carcassonne/modules/bridges_castles_bazaars.h"
#include "model/carcassonne/play/state.h"

namespace tilewright::carcassonne::bridges {
namespace {

constexpr int pricesListed = 10;

void noteBazaar(State& state, const Move&) {
    if ((*state.rules)[*state.tile.held].marks.contains(Mark::Bazaar) && !state.turn.placedLot && !state.lotsWait()) {
        state.turn.bazaarDue = true;
    }
}

void offerDeals(State& state) {
    Bazaar& bazaar = state.bazaar;
    if (bazaar.lots.empty() && (!state.turn.bazaarDue || state.tilesToDraw() < state.players)) {
        state.next = Step::EndTurn;
    } else if (std::ssize(bazaar.lots) < state.players) {
        state.offerPack(MoveKind::Deal);
        state.again = true;
        bazaar.chooser = state.inTurn;
    }
}

void deal(State& state, const Move& move) {
    state.takeFromPack(move.value);
    ++state.pack.draws;
    state.bazaar.lots.push_back(move.value);
}

void offerLots(State& state) {
    Bazaar& bazaar = state.bazaar;
    do {
        bazaar.chooser = state.seatAfter(bazaar.chooser);
    } while (state.player(bazaar.chooser).lot);
    state.decider = bazaar.bidder = bazaar.chooser;
    bazaar.lot = 0;
    bazaar.price = 0;
    // The last tile is free, and there is nothing to choose.
    bazaar.takesBids = bazaar.lots.size() > 1 && state.rules->options[auctions];
    for (PartIndex lot = 0; bazaar.lots.size() > 1 && lot < std::ssize(bazaar.lots); ++lot) {
        for (int price = 0; price < (bazaar.takesBids ? pricesListed : 1); ++price) {
            state.moves.push_back({.kind = MoveKind::ChooseLot, .part = lot, .value = price});
        }
    }
}

void chooseLot(State& state, const Move& move) {
    state.bazaar.lot = static_cast<unsigned char>(move.part);
    state.bazaar.price = move.value;
}

void offerBids(State& state) {
    const Bazaar& bazaar = state.bazaar;
    while (bazaar.takesBids && state.moves.empty() && ++state.asked < state.players) {
        state.decider = state.seatAfter(bazaar.chooser, state.asked);
        for (int raise = 1; !state.player(state.decider).lot && raise <= pricesListed; ++raise) {
            state.moves.push_back({.kind = MoveKind::Bid, .value = bazaar.price + raise});
        }
    }
    state.mayPass = true;
    state.again = true;
}

void bid(State& state, const Move& move) {
    state.bazaar.bidder = state.decider;
    state.bazaar.price = move.value;
}

void offerBuyOrSell(State& state) {
    if (state.bazaar.bidder != state.bazaar.chooser) {
        state.decider = state.bazaar.chooser;
        state.moves = {{.kind = MoveKind::Buy}, {.kind = MoveKind::Sell}};
    }
}

/// A buyer who is also the seller pays the bank.
void handOver(State& state, Seat buyer, Seat seller) {
    Bazaar& bazaar = state.bazaar;
    const auto lot = bazaar.lots.begin() + bazaar.lot;
    state.player(buyer).lot = *lot;
    state.events.push_back({.kind = EventKind::WonLot, .seat = buyer, .value = *lot});
    bazaar.lots.erase(lot);
    bazaar.lot = -1;
    if (bazaar.price > 0) {
        state.award({.source = Source::Bazaar, .seat = buyer, .points = -bazaar.price});
    }
    if (seller != buyer) {
        state.award({.source = Source::Bazaar, .seat = seller, .points = bazaar.price});
    }
}

void buyLot(State& state, const Move&) {
    handOver(state, state.bazaar.chooser, state.bazaar.bidder);
}

void sellLot(State& state, const Move&) {
    handOver(state, state.bazaar.bidder, state.bazaar.chooser);
}

void settleLot(State& state) {
    if (state.bazaar.lot >= 0) {
        buyLot(state, {});
    }
    if (!state.bazaar.lots.empty()) {
        state.next = Step::ChooseLot;
    }
}

} // namespace

void installBazaars(Rules& rules) {
    Hooks& hooks = rules.hooks;
    hooks.beforeLaying.push_back(noteBazaar);
    hooks.steps[Step::Deal].push_back(offerDeals);
    hooks.steps[Step::ChooseLot].push_back(offerLots);
    hooks.steps[Step::Bid].push_back(offerBids);
    hooks.steps[Step::BuyOrSell].push_back(offerBuyOrSell);
    hooks.steps[Step::SettleLot].push_back(settleLot);
    hooks.moves[MoveKind::Deal] = deal;
    hooks.moves[MoveKind::ChooseLot] = chooseLot;
    hooks.moves[MoveKind::Bid] = bid;
    hooks.moves[MoveKind::Buy] = buyLot;
    hooks.moves[MoveKind::Sell] = sellLot;
}

} // namespace tilewright::carcassonne::bridges
