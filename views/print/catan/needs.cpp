#include "model/catan/modules/in_play.h"
#include "model/catan/modules/volcano/volcano.h"
#include "views/print/catan/supplies.h"

#include <algorithm>
#include <array>
#include <map>

namespace tilewright::print {
namespace {

using catan::ComponentGroup;

int printedOf(const Supply& supply) {
    int printed = 0;
    for (const Cutout& cutout : supply.cutouts) {
        printed += std::max(cutout.copies, 0);
    }
    return printed;
}

Card cardOfSupply(const Island& island, const Supply& supply) {
    Card card{supply.picture,
              translated(supply.shared ? Text("{} each", supply.count / island.scenario.players.most)
                                       : Text("{} ×", supply.count)),
              supply.group == ComponentGroup::Tokens ? QString() : capitalised(supply.name)};
    if (const int printed = printedOf(supply); printed > 0 && (island.settings.onlyMissing || supply.boxed)) {
        card.note += translated(Text(card.note.isEmpty() ? "{} in this kit" : "\n({} in this kit)", printed));
    }
    return card;
}

/// Counts only the copies that no box holds.
Card cardOfNewSupply(const Island& island, const Supply& supply) {
    const int fresh = printedOf(supply);
    const bool isAllNew = fresh >= supply.count;
    Card card{supply.picture,
              translated(supply.shared && isAllNew ? Text("{} each", fresh / island.scenario.players.most)
                                                   : Text("{} ×", fresh)),
              supply.group == ComponentGroup::Tokens ? QString() : capitalised(supply.name)};
    if (!isAllNew && supply.group > ComponentGroup::Harbours) {
        card.note += translated(Text("\n({} in all)", supply.count));
    }
    return card;
}

std::vector<Supply> suppliesOf(Island& island) {
    std::vector<Supply> all = hexSupplies(island);
    std::ranges::move(pieceSupplies(island), std::back_inserter(all));
    return all;
}

Text boxesText(const Island& island) {
    std::vector<catan::Box> needed;
    std::vector<catan::Box> useful;
    for (const catan::Box& box : island.boxes) {
        const bool hasNoCopy =
            std::ranges::any_of(box.contents, [&](const auto& each) { return island.isTakenFromBoxes(each.first); });
        (hasNoCopy ? needed : useful).push_back(box);
    }
    if (island.usesOwnedBoxes()) {
        return when(!needed.empty(), Text("Take what is not printed from these boxes: {}.", namesOfBoxes(needed)));
    }
    if (needed.empty() && island.settings.printsWoodenPieces()) {
        return Text("This kit has all that is shown here.");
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
                           Text("There is no limit to gold: if it runs out, note it on paper."))});
}

Text standInsText(const Island& island) {
    const catan::Terrain sea = catan::Terrain::Sea;
    const auto seas = std::ranges::count(hexesNeeded(island.scenario), catan::HexKind{sea}, &catan::Hex::kind);
    Text text;
    if (island.settings.noSea && seas > island.owned(sea)) {
        text = Text("Plain sea is not printed: lay the land on a blue cloth, with a hex's room for each hex of sea.");
    } else if (island.settings.onlyMissing && seas > countIn(island.needed, sea)) {
        text = Text("The plain sea round the rim is not printed. Lay the harbours beside the coast, and use the frame "
                    "only if the island fits it.");
    }
    for (const auto& [component, count] : island.needed) {
        if (const Text standIn = island.standInFor(component); !standIn.empty()) {
            text = sentences({text, Text("{}: use {} as a stand-in.", shortNameOf(component), standIn)});
        }
    }
    return text;
}

/// "36 barbarians", "4 × +2 bonus chits". A label with more than one capital is a proper name.
Text countedInSentence(int count, const Text& label) {
    const QString words = translated(label);
    const bool isCommon = spokenLanguage() == LanguageId::English && words.mid(1).isLower();
    return Text(!words.isEmpty() && words.front().isLetter() ? "{} {}" : "{} × {}", count,
                isCommon ? Text::verbatim(words.toLower().toStdString()) : label);
}

/// What the kit prints although the boxes have it.
Text copiesText(const std::vector<Supply>& printed, const std::vector<Supply>& fresh) {
    std::map<std::string, int> counts;
    for (const Supply& supply : fresh) {
        counts[supply.name.str()] += printedOf(supply);
    }
    constexpr std::array<const char*, 4> groups{"hexes", "number tokens", "harbours", "players' pieces"};
    std::vector<Text> names;
    for (const Supply& supply : printed) {
        const int copies = printedOf(supply) - counts[supply.name.str()];
        const Text name = supply.group == ComponentGroup::Other ? countedInSentence(copies, supply.name)
                                                                : Text(groups[indexOf(supply.group)]);
        if (copies > 0 && (names.empty() || names.back().str() != name.str())) {
            names.push_back(name);
        }
    }
    return when(!names.empty(), Text("In case you lack them, the kit also has {}.", Text::list(names)));
}

void writeEverything(Flow& flow, Island& island) {
    std::vector<Card> numbers;
    std::vector<Card> others;
    for (const Supply& supply : pieceSupplies(island)) {
        (supply.group == ComponentGroup::Tokens ? numbers : others).push_back(cardOfSupply(island, supply));
    }
    flow.paragraph(translated(
        sentences({boxesText(island), fittingsText(island.scenario), endlessText(island), standInsText(island)})));
    flow.keepWithNext();
    flow.gallery(hexCards(island), 15, 17.5);
    flow.gallery(numbers, 9, 17.5);
    flow.gallery(others, 10, 17.5);
}

void writeWhatIsNew(Flow& flow, Island& island) {
    Settings sparing = island.settings;
    sparing.onlyMissing = true;
    Island published(island.scenario, {}, sparing);
    Island& lacking = island.settings.onlyMissing ? island : published;
    const std::vector<Supply> fresh = suppliesOf(lacking);
    std::vector<Card> cards;
    for (const Supply& supply : fresh) {
        if (printedOf(supply) > 0) {
            cards.push_back(cardOfNewSupply(island, supply));
        }
    }
    // A card or two more than a row holds are squeezed in.
    const double share = flow.width() / (static_cast<double>(cards.size()) + 0.01);
    flow.gallery(cards, 11, share < 14 ? 17.5 : std::min(share, 17.5));
    const Text source(cards.empty() ? "Take the pieces from {}." : "Take the rest from {}.",
                      namesOfBoxes(lacking.boxes));
    flow.paragraph(translated(sentences({when(!lacking.boxes.empty(), source),
                                         island.settings.onlyMissing ? Text() : copiesText(suppliesOf(island), fresh),
                                         standInsText(island), endlessText(island)})));
}

} // namespace

Text namesOfBoxes(const std::vector<catan::Box>& boxes) {
    std::vector<Text> extended;
    Text names;
    for (const catan::Box& box : boxes) {
        if (std::ranges::count(boxes, box.id + "-5-6", &catan::Box::id) > 0) {
            extended.push_back(Text::own(box.name));
        }
        // Some names have commas.
        names = names.empty() ? Text::own(box.name) : Text("{}; {}", names, Text::own(box.name));
    }
    if (!boxes.empty() && 2 * extended.size() == boxes.size()) {
        return Text(extended.size() > 1 ? "{}, each with its extension for 5–6 players"
                                        : "{} with its extension for 5–6 players",
                    Text::list(extended));
    }
    return names;
}

std::vector<Card> hexCards(Island& island) {
    std::vector<Card> cards;
    for (const Supply& supply : hexSupplies(island)) {
        cards.push_back(cardOfSupply(island, supply));
    }
    return cards;
}

void writeComponents(Flow& flow, Island& island) {
    island.settings.fullRules ? writeEverything(flow, island) : writeWhatIsNew(flow, island);
}

} // namespace tilewright::print
