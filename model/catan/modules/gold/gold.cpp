#include "model/catan/modules/gold/gold.h"

#include "model/catan/play/wares.h"

#include <algorithm>
#include <map>

namespace tilewright::catan::gold {

void addCoins(Contents& contents) {
    if (!contents.goods.find("gold")) {
        contents.goods.add(
            {.key = "gold", .name = Text("gold"), .look = Motif{"coins"}, .tint = Tint::Gold, .usefulness = 0.5});
    }
}

Gold::Gold(Rulebook& book)
    : coin(book.goods.at("gold")), bought_(book.plan.slot<int>()),
      buy_(book.moves.add({.key = "buy",
                           .name = "Buy with gold",
                           .form = withGood,
                           .heading = "Buy with gold",
                           .button = Button::Picture,
                           .play = method<&Gold::buy>(this),
                           .label = method<&Gold::labelOf>(this),
                           .rateDeed = method<&Gold::rate>(this)})) {
    book.currency = coin;
    book.hooks.turnBegins.add([this](State& state) { state[bought_] = 0; });
    book.hooks.listTrades.add(method<&Gold::list>(this));
    book.bots.cardsForSale.add(method<&Gold::cardsForSale>(this));
    addSeller(book, [this](const State& state, Seat seat, Wares& wares) {
        // Cards of one price share a line.
        std::map<int, std::vector<Text>> cardsAt;
        for (const Good good : state.rules->cardGoods) {
            if (purchases > 0 && prices[good] && state.rules->goods[good].isSold) {
                cardsAt[*prices[good]].push_back(state.rules->goods[good].name);
            }
        }
        for (const auto& [price, cards] : cardsAt) {
            wares.push_back(
                {.name = Text("Buy with gold"),
                 .price = chargesOf(state, seat, {{coin, price}}),
                 .isBoughtBy = [this, each = price](
                                   const Move& move) { return move.action == buy_ && prices[move.good] == each; },
                 .remark = Text("One card from among {}, at most {} a turn.", Text::list(cards), purchases)});
        }
    });
}

void Gold::list(const State& state, Seat seat, Moves& moves) const {
    for (const Good good : state.rules->cardGoods) {
        if (state[bought_] < purchases && prices[good] && state.hands[seat][coin] >= *prices[good] &&
            state.bank[good] > 0 && state.rules->goods[good].isSold) {
            moves.add(buy_, good);
        }
    }
}

void Gold::buy(State& state, Seat seat, const Move& move) const {
    ++state[bought_];
    exchangeWithBank(state, seat, coin, prices[move.good].value_or(0), move.good);
}

Text Gold::labelOf(const State& state, const Move& move) const {
    return Text("{} gold for 1 {}", prices[move.good].value_or(0), state.rules->goods[move.good].name);
}

double Gold::rate(Plan& plan, const Move& move) const {
    constexpr int plenty = 10;
    const bool wanted = plan.lacking(move.good) > 0 ||
                        (plan.seen.hand[coin] >= plenty && !plan.seen.holdsTooMany() && plan.cardsLacking() > 0);
    return onlyIf(wanted, band::shopping + plan.gainOf(move.good));
}

int Gold::cardsForSale(const Appraisal& seen) const {
    return std::min(seen.hand[coin] / std::max(prices[Good::Ore].value_or(1), 1), purchases - seen.position[bought_]);
}

} // namespace tilewright::catan::gold
