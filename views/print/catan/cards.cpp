#include "model/catan/modules/base/base.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/modules/texts.h"
#include "views/art/catan/looks.h"
#include "views/art/strokes.h"
#include "views/print/catan/supplies.h"
#include "views/print/sheets/counters.h"

namespace tilewright::print {
namespace {

using Faces = std::vector<std::pair<CardFace, int>>;

/// The red die and the yellow one, side by side.
Illustration dicePicture(int red, int yellow, bool lowInk) {
    // A bit for each of the nine places on a face.
    static constexpr std::array pips{0020, 0401, 0421, 0505, 0525, 0555};
    return {[=](QPainter& painter) {
                for (const auto& [value, x, colour] :
                     {std::tuple{red, -9.0, art::palette::crimson}, {yellow, 9.0, art::palette::wheat}}) {
                    QPainterPath die;
                    die.addRoundedRect(centred({15, 15}).translated(x, 0), 2.5, 2.5);
                    painter.fillPath(die, lowInk ? Qt::white : colour);
                    painter.strokePath(die, QPen(lowInk ? colour : art::palette::ink, 0.5));
                    for (int place = 0; place < 9; ++place) {
                        const std::div_t cell = std::div(place, 3);
                        if ((pips[static_cast<std::size_t>(value - 1)] >> place & 1) != 0) {
                            painter.fillPath(art::disc(1.4, {x + 4 * (cell.rem - 1), 4.0 * (cell.quot - 1)}),
                                             x < 0 && !lowInk ? art::palette::ivory : art::palette::ink);
                        }
                    }
                }
            },
            centred({34, 16})};
}

std::vector<Cutout> diceCards(const Island& island, int count) {
    const bool lowInk = island.settings.lowInk;
    Faces cards;
    for (int red = 1; red <= 6; ++red) {
        for (int yellow = 1; yellow <= 6; ++yellow) {
            cards.push_back({{QObject::tr("A roll of %1").arg(red + yellow), dicePicture(red, yellow, lowInk),
                              QObject::tr("Red %1, yellow %2").arg(red).arg(yellow)},
                             count / catan::base::throws});
        }
    }
    return cardsOf({QObject::tr("Dice card"), art::palette::slate, dicePicture(3, 4, lowInk)}, cards, island.settings);
}

/// The cards of every kind share a back, since they make one hand.
DeckStyle goodsStyle(const Island& island) {
    return {QObject::tr("Goods"), art::palette::timber, motifPicture("gold-cart", island.settings.lowInk), true};
}

std::vector<Cutout> goodsCards(Island& island, const catan::Contents& contents, catan::Extra kind, int count) {
    const auto kinds = static_cast<int>(std::ranges::count(contents.goods.all(), kind, &catan::GoodFacts::boxedAs));
    Faces cards;
    for (const catan::GoodFacts& good : contents.goods.all()) {
        if (good.boxedAs == kind) {
            cards.push_back({{capitalised(good.name), island.closeUpOf(good.look), translated(good.remark)},
                             (count + kinds - 1) / kinds});
        }
    }
    return cardsOf(goodsStyle(island), cards, island.settings);
}

std::vector<Cutout> deckCards(Island& island, const catan::Contents& contents, const catan::DeckFacts& deck) {
    const Illustration emblem = island.closeUpOf(deck.look, 0, spokenWords(deck.name));
    Faces cards;
    for (const catan::Card id : deck.cards) {
        const catan::CardFacts& card = contents.cards[id];
        const bool hasLook = !std::holds_alternative<std::monostate>(card.look);
        cards.push_back(
            {{capitalised(card.name), hasLook ? island.closeUpOf(card.look, 0, spokenWords(card.name)) : emblem,
              translated(cardText(island.scenario, card))},
             card.copies});
    }
    return cardsOf({capitalised(deck.name), art::colourOf(deck.tint), emblem}, cards, island.settings);
}

} // namespace

std::vector<Cutout> ownCardCutouts(Island& island, const catan::Contents& contents, const rules::Thing& thing) {
    const std::string key = catan::own::keyFor(thing);
    if (const auto id = contents.goods.find(key)) {
        const catan::GoodFacts& good = contents.goods[*id];
        const CardFace face{capitalised(good.name), island.closeUpOf(good.look, 0, nameOf(thing)),
                            translated(catan::own::rulesAbout(island.scenario, thing))};
        return cardsOf(goodsStyle(island), {{face, good.supply.value_or(0)}}, island.settings);
    }
    const auto deck = contents.decks.find(key);
    return deck ? deckCards(island, contents, contents.decks[*deck]) : std::vector<Cutout>();
}

std::vector<Cutout> cardCutouts(Island& island, catan::Extra kind, int count) {
    if (count <= 0) {
        return {};
    }
    if (kind == catan::Extra::DiceCard) {
        return diceCards(island, count);
    }
    const catan::Contents contents = contentsOf(island.scenario);
    std::vector<Cutout> cards = goodsCards(island, contents, kind, count);
    for (const catan::DeckFacts& deck : contents.decks.all()) {
        if (deck.boxedAs == kind) {
            std::ranges::move(deckCards(island, contents, deck), std::back_inserter(cards));
        }
    }
    return cards;
}

} // namespace tilewright::print
