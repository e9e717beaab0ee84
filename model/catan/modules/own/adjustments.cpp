/// Counts as: the rules that change a yield, a price, a trade rate, a hand limit or the target.

#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {
namespace {

constexpr Range cardsOfAYield{0, 99};
constexpr Range tradeRates{1, 99};

const State& stateOf(const OpenState& position) {
    // Every position is part of a state. These hooks take less because bots may ask them.
    return static_cast<const State&>(position);
}

Price adjustedPrice(const Installed& own, const State& state, Seat seat, std::optional<PieceId> piece,
                    const Price& plain, bool tells) {
    IslandRun run(own, state);
    const Item bought = rules::lyingOn(rules::playerItem(seat), piece ? own.pieceKinds[*piece] : own.anyCard, seat);
    const Goods usual = plain.times(1);
    GoodSet changed = 0;
    for (const rules::Listener& listener : own.program.listeners(signal::price)) {
        changed |= own.isOpen(state, listener.rule, seat) ? own.goods[(*listener.event)[1].index] : GoodSet{0};
    }
    Price price;
    for (const Good good : state.rules->goods.ids()) {
        run.scope.referents[rules::Slot::Good] = run.goodItem(good);
        price.add(good, (changed & bitOf(good)) == 0 ? usual[good]
                                                     : adjusted(run, signal::price, bought, seat, usual[good], tells));
    }
    return price;
}

void adjustPrices(const Installed& own, Rulebook& book) {
    book.hooks.adjustPrice.add(
        [&own](const State& state, Seat seat, std::optional<PieceId> piece, bool isPaid, Price& price) {
            if (own.mayHear(state, signal::price, seat)) {
                price = adjustedPrice(own, state, seat, piece, price, isPaid);
            }
        });
}

void adjustRates(const Installed& own, Rulebook& book) {
    book.hooks.lowerRates.add([&own](const OpenState& position, Seat seat, ByGood<std::uint8_t>& rates) {
        if (own.mayHear(stateOf(position), signal::rate, seat)) {
            IslandRun run(own, stateOf(position));
            for (const Good good : position.rules->cardGoods) {
                const int rate = adjusted(run, signal::rate, run.goodItem(good), seat, rates[good], false);
                rates[good] = static_cast<std::uint8_t>(std::clamp(rate, tradeRates.lowest, tradeRates.highest));
            }
        }
    });
    MoveRule& trade = book.moves[Action::BankTrade];
    trade.play = [&own, usual = std::move(trade.play)](State& state, Seat seat, const Move& move) {
        if (state.listener != nullptr && own.mayHear(state, signal::rate, seat)) {
            IslandRun run(own, state);
            adjusted(run, signal::rate, run.goodItem(move.good), seat, state.players[seat].usualRate, true);
        }
        usual(state, seat, move);
    };
}

/// For the hooks that give what is to be added to a number of the scenario's.
auto extraTo(const Installed& own, Signal signal, int plain, bool (*tells)(const State&, Seat)) {
    return [&own, signal, plain, tells](const OpenState& position, Seat seat) {
        const State& state = stateOf(position);
        if (!own.mayHear(state, signal, seat)) {
            return 0;
        }
        IslandRun run(own, state);
        return adjusted(run, signal, {}, seat, plain, tells(state, seat)) - plain;
    };
}

} // namespace

int adjusted(IslandRun& run, Signal signal, const Item& subject, Seat you, int plain, bool tells) {
    rules::Adjustment adjustment;
    std::optional<RuleIndex> last;
    for (const rules::Listener& listener : run.program.listeners(signal)) {
        const int before = adjustment.of(plain);
        const auto add = [&] { adjustment.add(run, *run.program.rules[listener.rule].root); };
        if (listener.rule != last && run.own.isOpen(run.state, listener.rule, you) &&
            run.applies(listener, subject, you, add)) {
            last = listener.rule;
            if (tells && adjustment.of(plain) != before) {
                run.report({rules::Deed::What::Fired, listener.rule, rules::playerItem(you)});
            }
        }
    }
    return adjustment.of(plain);
}

void installAdjustments(const Installed& own, Rulebook& book) {
    book.adjustsHarvests = own.listens(signal::yield) || own.uses("turn") || own.uses("renumber");
    if (own.listens(signal::yield)) {
        book.hooks.adjustYield.add([&own](const State& state, CornerId corner, HexId hex, int& cards) {
            if (const Site& site = state.sites[corner]; own.mayHear(state, signal::yield, site.owner)) {
                IslandRun run(own, state);
                run.scope.referents[rules::slotFor(Type::Hex)] = itemOf(hex);
                cards = std::clamp(
                    adjusted(run, signal::yield, run.pieceAt(corner, site.piece, site.owner), site.owner, cards, true),
                    cardsOfAYield.lowest, cardsOfAYield.highest);
            }
        });
    }
    if (own.listens(signal::price)) {
        adjustPrices(own, book);
    }
    if (own.listens(signal::rate)) {
        adjustRates(own, book);
    }
    if (own.listens(signal::handLimit)) {
        book.hooks.extraHandLimit.add(extraTo(own, signal::handLimit, book.handLimit,
                                              [](const State& state, Seat seat) { return state.cardsOf(seat) > 0; }));
        book.lowestHandLimit = -1;
    }
    if (own.listens(signal::target)) {
        // It is told of once for each player, since it is asked again and again.
        book.hooks.extraTarget.add(
            extraTo(own, signal::target, book.scenario.victoryPoints, [](const State&, Seat) { return false; }));
        book.hooks.turnBegins.add([&own](State& state) {
            if (state.turn <= std::ssize(state.players)) {
                IslandRun run(own, state);
                adjusted(run, signal::target, {}, state.current, state.rules->scenario.victoryPoints, true);
            }
        });
    }
}

} // namespace tilewright::catan::own
