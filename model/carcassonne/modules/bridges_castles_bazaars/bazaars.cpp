#include "model/carcassonne/modules/bridges_castles_bazaars/bazaars.h"

#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/turn.h"

#include <utility>

namespace tilewright::carcassonne::bridges {
namespace {

constexpr int pricesListed = 10;

Text amountOf(const State&, const Move& move) {
    return pointCount(move.amount);
}

std::optional<Text> insistOnLot(const State& state) {
    const TileKind lot = state.pack.promised[state.inTurn];
    return lot == noTile ? std::nullopt
                         : std::optional(Text("{} has to place {}, from the bazaar", playerName(state.inTurn),
                                              *(*state.rules)[lot].tile));
}

} // namespace

Bazaars::Bazaars(const Options& chosen, Rulebook& book)
    : lots(book.plan.list<TileKind>(mostSeats)), auction(book.plan.slot<Auction>()), takesBids_(chosen[auctions]),
      isDue_(book.slotForTurn<bool>()),
      won_(book.events.add({"won-lot", worded("{} gets {} at the bazaar", blank::player, blank::tile)})),
      source_(book.sources.add({"bazaar", Text("bazaars"), worded("a tile at the bazaar")})) {
    addMoves(book);
    addSteps(book);
    book.hooks.tilePlayed.add([this](State& state) {
        state[isDue_] =
            state[isDue_] || (state.newTileHas(Mark::Bazaar) && !state.turn.drewPromised && !state.pack.hasPromised());
    });
    book.steps[Step::AfterTurn].run.add(method<&Bazaars::open>(this));
    book.hooks.whyNoDraw.add(insistOnLot);
}

void Bazaars::addMoves(Rulebook& book) {
    const auto lot = [this](const State& state, const Move&) {
        return Text("{}", *(*state.rules)[topicOf(state).tile].tile);
    };
    const auto bidder = [this](const State& state, const Move&) { return playerName(state[auction].bidder); };
    const auto price = [this](const State& state, const Move&) { return pointCount(state[auction].price); };
    const auto bid = [this](State& state, const Move& move) {
        Auction& now = state[auction];
        now = {move.kind == choose_ ? move.item : now.lot, now.chooser, state.decider(), move.amount};
    };
    deal_ = book.moves.add(
        {.key = "deal",
         .title = Text("Turn up a tile for the bazaar"),
         .describe = worded("Turn up {} for the bazaar", blank::tile),
         .play = [this](State& state, const Move& move) { drawFromPack(state, state[lots].push_back(move.tile)); }});
    choose_ = book.moves.add(
        {.key = "choose-lot",
         .title = Text("Put a tile up for auction"),
         .describe = takesBids_ ? OfMove<Text>(worded("Put {} up for auction at {}", blank::tile, amountOf))
                                : worded("Take {}\vtile", blank::tile),
         .play = bid,
         .rate = [this](Judge& judge, const Move& move) { return rate(judge, move.item, move.amount); },
         .amount = takesBids_ ? Amount::OrMore : Amount::Listed,
         .amountHeading = worded("Opening bid for {}", blank::tile)});
    bid_ = book.moves.add(
        {.key = "bid",
         .title = Text("Bid"),
         .describe = worded("Bid {} for {}", amountOf, lot),
         .play = bid,
         .rate = [this](Judge& judge,
                        const Move& move) { return rate(judge, judge.state()[auction].lot, move.amount); },
         .namesPlayer = true,
         .amount = Amount::OrMore});
    buy_ = book.moves.add(
        {.key = "buy",
         .title = Text("Buy the tile"),
         .describe = worded("Buy {} from {} for {}", lot, bidder, price),
         .play = [this](State& state, const Move&) { handOver(state, state[auction].chooser, state[auction].bidder); },
         .rate =
             [this](Judge& judge, const Move&) {
                 return rate(judge, judge.state()[auction].lot, judge.state()[auction].price);
             }});
    sell_ = book.moves.add(
        {.key = "sell",
         .title = Text("Sell the tile"),
         .describe = worded("Sell {} to {} for {}", lot, bidder, price),
         .play = [this](State& state, const Move&) { handOver(state, state[auction].bidder, state[auction].chooser); },
         .rate = [this](Judge& judge, const Move&) { return 2.0 * judge.state()[auction].price; }});
}

void Bazaars::addSteps(Rulebook& book) {
    const auto topic = method<&Bazaars::topicOf>(this);
    dealing_ = book.addStep({.key = "deal", .asks = Text("turn up a tile for the bazaar"), .kind = StepKind::Chance},
                            [this](const State& state, Moves& moves) { offerPack(state, deal_, moves); });
    starting_ = book.addAutomaticStep("auction", method<&Bazaars::startAuction>(this));
    choosing_ = book.addStep({.key = "choose-lot", .asks = Text("choose a tile of the bazaar")},
                             method<&Bazaars::offerLots>(this));
    bidding_ = book.addStep({.key = "bid",
                             .asks = Text("bid more, or pass"),
                             .mayPass = true,
                             .tellsPass = true,
                             .ratePass = [](Judge&) { return 0.0; },
                             .topic = topic},
                            method<&Bazaars::offerBids>(this));
    deciding_ = book.addStep({.key = "buy-or-sell", .asks = Text("buy the tile or sell it"), .topic = topic},
                             [this](const State& state, Moves& moves) {
                                 if (state[auction].bidder != state[auction].chooser) {
                                     moves.add({.kind = buy_});
                                     moves.add({.kind = sell_});
                                 }
                             });
}

void Bazaars::open(State& state) const {
    if (state[isDue_] && state.pack.tilesToDraw() >= state.players) {
        state[auction].chooser = state.inTurn;
        state.schedule({.step = dealing_, .count = static_cast<std::uint8_t>(state.players)});
        state.schedule({starting_});
    }
}

/// First settles the last one, if nobody outbid its chooser.
void Bazaars::startAuction(State& state) const {
    Seat chooser = state[auction].chooser;
    if (state[auction].lot >= 0) {
        handOver(state, chooser, chooser);
    }
    if (state[lots].empty()) {
        return;
    }
    do {
        chooser = state.seatAfter(chooser);
    } while (state.pack.promised[chooser] != noTile);
    state[auction] = {0, chooser, chooser, 0};
    // The last tile is free, and there is nothing to choose.
    if (state[lots].size() > 1) {
        state.schedule({choosing_, chooser});
        state.askAround({bidding_, state.seatAfter(chooser)});
        state.schedule({deciding_, chooser});
    }
    state.schedule({starting_});
}

void Bazaars::offerLots(const State& state, Moves& moves) const {
    for (std::int16_t lot = 0; const TileKind tile : state[lots]) {
        for (int price = 0; price < (takesBids_ ? pricesListed : 1); ++price) {
            moves.add({.kind = choose_, .item = lot, .tile = tile, .amount = price});
        }
        ++lot;
    }
}

void Bazaars::offerBids(const State& state, Moves& moves) const {
    const bool mayBid =
        takesBids_ && state.decider() != state[auction].chooser && state.pack.promised[state.decider()] == noTile;
    for (int raise = 1; mayBid && raise <= pricesListed; ++raise) {
        moves.add({.kind = bid_, .amount = state[auction].price + raise});
    }
}

/// A buyer who is also the seller pays the bank.
void Bazaars::handOver(State& state, Seat buyer, Seat seller) const {
    const auto lot = static_cast<std::size_t>(std::exchange(state[auction].lot, -1));
    const int price = state[auction].price;
    state.pack.promised[buyer] = state[lots][lot];
    state.tell({.kind = won_, .seat = buyer, .tile = state[lots][lot]});
    state[lots].erase(lot);
    if (price > 0) {
        state.award({.source = source_, .seat = buyer, .points = -price});
    }
    if (seller != buyer) {
        state.award({.source = source_, .seat = seller, .points = price});
    }
}

Topic Bazaars::topicOf(const State& state) const {
    const Auction& now = state[auction];
    return {state[lots][static_cast<std::size_t>(now.lot)],
            Text("{} offers {}", playerName(now.bidder), pointCount(now.price))};
}

double Bazaars::rate(Judge& judge, int lot, int price) const {
    const engine::List<TileKind>& tiles = judge.state()[lots];
    double all = 0;
    for (const TileKind tile : tiles) {
        all += judge.gainFromTile(tile);
    }
    const double own = judge.gainFromTile(tiles[static_cast<std::size_t>(lot)]);
    // Whoever does not get this tile gets one of the others. A price counts twice, since a rival gets it.
    return own - (all - own) / static_cast<double>(tiles.size() - 1) - 2 * price;
}

} // namespace tilewright::carcassonne::bridges
