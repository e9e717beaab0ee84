#include "model/catan/contents.h"

#include "model/common/game_words.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace tilewright::catan {

Card Contents::addCard(CardFacts card) {
    const Deck deck = card.deck;
    return decks[deck].cards.emplace_back(cards.add(std::move(card)));
}

int Contents::copiesIn(Deck deck) const {
    int copies = 0;
    for (const Card card : decks[deck].cards) {
        copies += decks[deck].isInPlay ? cards[card].copies : 0;
    }
    return copies;
}

int Contents::countOf(PieceKind kind) const {
    const std::optional<PieceId> piece = pieces.find(keyOf(kind));
    return piece ? pieces[*piece].stock : 0;
}

Text Contents::inWords(const Price& price) const {
    const bool singly = std::ranges::all_of(price, [](const Price::Part& part) { return part.count == 1; });
    Text words;
    for (const auto& [good, count] : price) {
        const Text part = singly ? goods[good].name : amountOf(count, goods[good].name);
        words = words.empty() ? part : Text("{}, {}", words, part);
    }
    return words.empty() ? Text("nothing") : words;
}

Text Contents::inWords(const Goods& held) const {
    std::vector<Text> parts;
    for (const Good good : goods.ids()) {
        if (held[good] != 0) {
            parts.push_back(amountOf(held[good], goods[good].name));
        }
    }
    return parts.empty() ? Text("nothing") : Text::list(parts);
}

void Contents::addTo(Inventory& needed, int players) const {
    const auto add = [&](const auto& boxedAs, int count) {
        if (boxedAs) {
            needed[*boxedAs] += count;
        }
    };
    for (const GoodFacts& good : goods.all()) {
        add(good.boxedAs, good.supply.value_or(0));
    }
    for (const PieceFacts& piece : pieces.all()) {
        add(piece.boxedAs, piece.stock * players);
    }
    for (const FigureFacts& figure : figures.all()) {
        add(figure.boxedAs, figure.isInPlay ? 1 : 0);
    }
    for (const CardFacts& card : cards.all()) {
        // Among tokens, one that is worth nothing is listed by itself.
        const DeckFacts& deck = decks[card.deck];
        add(deck.boxedAs, deck.isInPlay && (deck.unit.empty() || card.worth > 0) ? card.copies : 0);
    }
}

} // namespace tilewright::catan
