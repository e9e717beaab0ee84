#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/modules.h"

#include <optional>

/// Gold coins, which more than one module brings. They are no cards, and buy cards from the bank.
namespace tilewright::catan::gold {

using namespace play;

/// What Traders & Barbarians holds.
inline constexpr int coinSupply = 40;

/// How many of so many coins are worth five.
constexpr int largeCoinsAmong(int coins) {
    return coins * 15 / coinSupply;
}

/// Does nothing the second time.
void addCoins(Contents& contents);

/// The module that needs it sets its prices.
class Gold {
public:
    explicit Gold(Rulebook& book);

    Good coin;
    /// What each card costs, where it is for sale, and how many a player may buy in a turn.
    ByGood<std::optional<int>> prices;
    int purchases = 0;

private:
    void list(const State& state, Seat seat, Moves& moves) const;
    void buy(State& state, Seat seat, const Move& move) const;
    Text labelOf(const State& state, const Move& move) const;
    double rate(Plan& plan, const Move& move) const;
    int cardsForSale(const Appraisal& seen) const;

    Slot<int> bought_;
    Action buy_;
};

} // namespace tilewright::catan::gold
