#include "model/catan/play/wares.h"

#include "model/catan/play/hands.h"

#include <algorithm>

namespace tilewright::catan::play {
namespace {

using Sellers = engine::PriceList<State, Seat, Ware>;

bool isForSale(const Rulebook& rules, Action action) {
    const MoveRule& rule = rules.moves[action];
    if (!rule.price) {
        return false;
    }
    return action == Action::BuyCard ? rules.decks[Deck::Development].isInPlay
                                     : !rule.piece || rules.pieces[rules.stockOf(*rule.piece)].stock > 0;
}

Ware wareOf(const State& state, Seat seat, Action action) {
    const Rulebook& rules = *state.rules;
    const MoveRule& rule = rules.moves[action];
    const bool isAdjusted = action == Action::BuyCard || (rule.piece && rules.builtBy[*rule.piece] == action);
    Ware ware{.name = rule.label ? rule.label(state, {.action = action}) : Text(rule.name.c_str()),
              .price = chargesOf(state, seat, isAdjusted ? priceFor(state, seat, rule.piece) : *rule.price),
              .isBoughtBy = movesOf(action),
              .picture = rule.look};
    if (rule.piece) {
        // A wall is one ware, whether it goes round a city or a district.
        ware.isBoughtBy = [&rules, piece = rule.piece](const Move& move) {
            return rules.moves[move.action].price && rules.moves[move.action].piece == piece;
        };
        ware.picture = rules.pieces[*rule.piece].look;
        const int left = state.stock(seat, rules.stockOf(*rule.piece));
        ware.remark = left > 0 ? Text("{} left to build.", left) : Text();
        ware.hindrance = left > 0 ? Text() : Text("None is left.");
    } else if (action == Action::BuyCard) {
        ware.picture = rules.decks[Deck::Development].look;
        ware.hindrance = supplyOf(state, Deck::Development) > 0 ? Text() : Text("None is left.");
    }
    return ware;
}

/// Pieces come first, and what is paid for in fish or counters last.
int rankOf(const Ware& ware) {
    if (std::holds_alternative<PieceKind>(std::get<Look>(ware.picture))) {
        return 0;
    }
    const auto* token = ware.price.empty() ? nullptr : std::get_if<Look>(&ware.price.front().picture);
    return token != nullptr && !std::holds_alternative<std::monostate>(*token) ? 2 : 1;
}

} // namespace

void addSeller(Rulebook& book, std::function<void(const State&, Seat, Wares&)> seller) {
    book.parts.need<Sellers>().sellers.push_back(std::move(seller));
}

std::vector<Charge> chargesOf(const State& state, Seat seat, const Price& price) {
    std::vector<Charge> charges;
    for (const auto& [good, count] : price) {
        charges.push_back({state.rules->goods[good].name, count, state.hands[seat][good], good});
    }
    return charges;
}

std::function<bool(const Move&)> movesOf(Action action, std::optional<Good> good) {
    return [=](const Move& move) { return move.action == action && (!good || move.good == good); };
}

Wares waresFor(const State& state, Seat seat) {
    const Rulebook& rules = *state.rules;
    Wares wares;
    for (const Action action : rules.moves.ids()) {
        const auto coversIt = [&](const Ware& ware) { return ware.isBoughtBy({.action = action}); };
        if (isForSale(rules, action) && std::ranges::none_of(wares, coversIt)) {
            wares.push_back(wareOf(state, seat, action));
        }
    }
    if (const auto* sellers = rules.parts.find<Sellers>()) {
        sellers->addTo(wares, state, seat);
    }
    std::ranges::stable_sort(wares, {}, rankOf);
    return wares;
}

} // namespace tilewright::catan::play
