#include "model/catan/editing/price_edits.h"

#include "model/catan/modules/own/own.h"

namespace tilewright::catan {
namespace {

bool costTheSame(const Price& one, const Price& other) {
    return std::ranges::is_permutation(one, other, [](const Price::Part& first, const Price::Part& second) {
        return first.good == second.good && first.count == second.count;
    });
}

} // namespace

int countIn(const rules::Cost& cost, const std::string& good) {
    const auto found = std::ranges::find(cost, good, &rules::Payment::good);
    return found == cost.end() ? 0 : found->count;
}

void setCount(rules::Cost& cost, const std::string& good, int count) {
    const auto found = std::ranges::find(cost, good, &rules::Payment::good);
    (found == cost.end() ? cost.emplace_back(rules::Payment{good}) : *found).count = count;
    std::erase_if(cost, [](const rules::Payment& payment) { return payment.count == 0; });
}

std::vector<Purchase> purchasesIn(const Scenario& scenario, Contents contents) {
    Contents usual = contents;
    if (!scenario.prices.empty()) {
        Scenario unchanged = scenario;
        unchanged.prices.clear();
        usual = contentsOf(unchanged);
    }
    const auto usualPrices = own::pricedIn(usual);
    std::vector<Purchase> purchases;
    for (std::size_t index = 0; const auto& [key, price] : own::pricedIn(contents)) {
        const Price& before = *usualPrices[index++].second;
        const std::optional<PieceId> piece = contents.pieces.find(key);
        const DeckFacts& cards = contents.decks[Deck::Development];
        const bool isInPlay =
            piece ? contents.pieces[contents.stockOf(*piece)].stock > 0 : price != &cards.price || cards.isInPlay;
        if ((isInPlay && !before.empty()) || !costTheSame(before, *price)) {
            std::string words = key;
            std::ranges::replace(words, '-', ' ');
            purchases.push_back({key, piece ? contents.pieces[*piece].name : Text(words.c_str()), before, *price});
        }
    }
    return purchases;
}

void setPrice(Scenario& scenario, const Purchase& purchase, const std::string& good, int count) {
    const Contents contents = contentsOf(scenario);
    auto change = std::ranges::find(scenario.prices, purchase.key, &PriceChange::item);
    if (change == scenario.prices.end()) {
        change = scenario.prices.insert(change, {purchase.key});
        for (const Price::Part& part : purchase.usual) {
            change->cost.push_back({own::nameInPrices(contents.goods[part.good]), part.count});
        }
    }
    setCount(change->cost, good, count);
    const auto isKnown = [&](const rules::Payment& part) { return own::goodNamed(contents, part.good).has_value(); };
    if (std::ranges::all_of(change->cost, isKnown) &&
        costTheSame(own::priceFrom(contents, change->cost), purchase.usual)) {
        scenario.prices.erase(change);
    }
}

} // namespace tilewright::catan
