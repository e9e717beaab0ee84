#include "model/catan/modules/base.h"
#include "views/art/strokes.h"
#include "views/print/catan/island.h"
#include "views/print/sheets/counters.h"

namespace tilewright::print {
namespace {

std::vector<Cutout> knightCards(Island& island) {
    const Illustration shield = island.closeUpOf({catan::PieceKind::Knight, 0});
    const Illustration barbarian = pictureOf(island, catan::Extra::Barbarian);
    return cardsOf(
        {QObject::tr("Knight card"), art::palette::crimson.darker(120), shield},
        {{{QObject::tr("Knighthood"), shield,
           QObject::tr("Put one of your knights on a free edge beside one of your buildings or active districts.")},
          14},
         {{QObject::tr("Swift Knight"), shield, QObject::tr("Put one of your knights on any free edge.")}, 4},
         {{QObject::tr("Treason"), pictureOf(island, catan::Extra::Coin),
           QObject::tr("Take 2 gold. Move two barbarians, from different hexes to two others. Leave camps alone.")},
          4},
         {{QObject::tr("Intrigue"), barbarian, QObject::tr("Remove one barbarian from a hex without a camp.")}, 4}},
        island.settings);
}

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

std::vector<Cutout> diceCards(const Island& island) {
    const bool lowInk = island.settings.lowInk;
    std::vector<std::pair<CardFace, int>> cards;
    for (int red = 1; red <= 6; ++red) {
        for (int yellow = 1; yellow <= 6; ++yellow) {
            cards.push_back({{QObject::tr("A roll of %1").arg(red + yellow), dicePicture(red, yellow, lowInk),
                              QObject::tr("Red %1, yellow %2").arg(red).arg(yellow)},
                             island.scenario.options[catan::base::diceDecks]});
        }
    }
    return cardsOf({QObject::tr("Dice card"), art::palette::slate, dicePicture(3, 4, lowInk)}, cards, island.settings);
}

} // namespace

std::vector<Cutout> cardCutouts(Island& island) {
    std::vector<Cutout> cards;
    if (island.missing(catan::Extra::BarbarianAttackCard) > 0) {
        cards = knightCards(island);
    }
    if (island.scenario.options[catan::base::diceDeck]) {
        std::ranges::move(diceCards(island), std::back_inserter(cards));
    }
    return cards;
}

} // namespace tilewright::print
