#include "model/catan/modules/in_play.h"
#include "model/catan/modules/volcano/volcano.h"
#include "views/print/catan/supplies.h"

#include <algorithm>

namespace tilewright::print {
namespace {

using catan::ComponentGroup;

Card cardOfSupply(const Island& island, const Supply& supply) {
    Card card{supply.picture,
              translated(supply.shared ? Text("{} each", supply.count / island.scenario.players.most)
                                       : Text("{} ×", supply.count)),
              supply.group == ComponentGroup::Tokens ? QString() : capitalised(supply.name)};
    int printed = 0;
    for (const Cutout& cutout : supply.cutouts) {
        printed += std::max(cutout.copies, 0);
    }
    if (printed > 0 && (island.settings.onlyMissing || supply.boxed)) {
        card.note += translated(Text(card.note.isEmpty() ? "{} printed" : "\n({} printed)", printed));
    }
    return card;
}

/// Their names have commas.
Text namesOfBoxes(const std::vector<const catan::Box*>& boxes) {
    Text names;
    for (const catan::Box* box : boxes) {
        names = names.empty() ? Text::verbatim(box->name) : Text("{}; {}", names, box->name);
    }
    return names;
}

Text boxesText(const Island& island) {
    std::vector<const catan::Box*> needed;
    std::vector<const catan::Box*> useful;
    for (const catan::Box& box : island.boxes) {
        const bool hasNoCopy =
            std::ranges::any_of(box.contents, [&](const auto& each) { return island.isBoxed(each.first); });
        (hasNoCopy || island.usesOwnedBoxes() ? needed : useful).push_back(&box);
    }
    if (island.usesOwnedBoxes()) {
        return when(!needed.empty(), Text("Take what is not printed from these boxes: {}.", namesOfBoxes(needed)));
    }
    return sentences({when(!needed.empty(), Text("Take the wooden pieces and the usual cards from these boxes: {}.",
                                                 namesOfBoxes(needed))),
                      useful.empty() ? Text("The rest can come from your boxes or from this kit.")
                                     : Text("This kit has all the rest. Some of that can also come from those boxes, "
                                            "and from {}.",
                                            namesOfBoxes(useful))});
}

/// What is never counted or printed.
Text fittingsText(const catan::Scenario& scenario) {
    const Text only("Pieces that are not named here or shown below stay in their boxes.");
    const bool hasRoad = contentsOf(scenario).longestRoute.points > 0;
    const Text titles = hasLargestArmy(scenario) ? Text(hasRoad ? "the cards for the longest road and the largest army"
                                                                : "the card for the largest army")
                                                 : when(hasRoad, Text("the card for the longest road"));
    // Dice cards replace only the roll for resources.
    const bool rollsDice = !scenario.options[catan::base::diceDeck] || scenario.uses(catan::Module::Districts) ||
                           scenario.uses(catan::Module::Volcano);
    const Text common = !rollsDice ? titles : titles.empty() ? Text("the dice") : Text("the dice and {}", titles);
    if (!scenario.uses(catan::Module::CitiesAndKnights)) {
        return sentences({when(!common.empty(), Text("You also need {}.", common)), only});
    }
    std::vector<Text> fittings{Text("the event die"), Text("the charts of city improvements"), Text("the merchant")};
    if (!catan::volcano::hasCapitals(scenario)) {
        fittings.emplace_back("the metropolis gates");
    }
    if (hasBarbarianShip(scenario)) {
        fittings.emplace_back("the barbarian ship with its track");
    }
    if (hasCornerKnights(scenario)) {
        fittings.emplace_back("the Defender of Catan cards");
    }
    return sentences({common.empty()
                          ? Text("From Cities & Knights you also need {}.", Text::list(fittings))
                          : Text("You also need {}, and from Cities & Knights {}.", common, Text::list(fittings)),
                      only});
}

/// The rules set no limit to these.
Text endlessText(const Island& island) {
    return sentences({when(island.needed.contains(catan::Extra::Barbarian),
                           Text("There is no limit to barbarians: if they run out, use any other counters.")),
                      when(island.needed.contains(catan::Extra::Coin),
                           Text("There is no limit to gold: if the coins run out, note it on paper."))});
}

void writeStandIns(Flow& flow, const Island& island) {
    const auto tell = [&](const catan::Component& component, const Text& text) {
        flow.paragraph(headed(capitalised(shortNameOf(component)), translated(text)));
    };
    const catan::Terrain sea = catan::Terrain::Sea;
    if (island.settings.onlyMissing && std::ranges::count(hexesNeeded(island.scenario), catan::HexKind{sea},
                                                          &catan::Hex::kind) > countIn(island.needed, sea)) {
        tell(sea, Text("The plain sea round the rim is not printed: the frame stands in for it."));
    }
    for (const auto& [component, count] : island.needed) {
        if (const Text standIn = island.standInFor(component); !standIn.empty()) {
            tell(component, Text("Not printed: use {} as a stand-in.", standIn));
        }
    }
}

} // namespace

std::vector<Card> hexCards(Island& island) {
    std::vector<Card> cards;
    for (const Supply& supply : hexSupplies(island)) {
        cards.push_back(cardOfSupply(island, supply));
    }
    return cards;
}

void writeComponents(Flow& flow, Island& island) {
    std::vector<Card> numbers;
    std::vector<Card> others;
    for (const Supply& supply : pieceSupplies(island)) {
        (supply.group == ComponentGroup::Tokens ? numbers : others).push_back(cardOfSupply(island, supply));
    }
    flow.paragraph(translated(sentences({boxesText(island), fittingsText(island.scenario), endlessText(island)})));
    flow.keepWithNext();
    flow.gallery(hexCards(island), 15, 17.5);
    flow.gallery(numbers, 9, 17.5);
    flow.gallery(others, 10, 17.5);
    writeStandIns(flow, island);
}

} // namespace tilewright::print
