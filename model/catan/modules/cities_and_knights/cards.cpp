#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/in_play.h"

#include <functional>
#include <span>
#include <vector>

namespace tilewright::catan::cities_and_knights {
namespace {

struct ProgressCard {
    const char* deck;
    const char* key;
    const char* name;
    int copies;
    std::function<Text(const Scenario&)> effect;
    /// Whether the piece that it acts on is in play.
    bool (*applies)(const Scenario&) = nullptr;
    bool isPoint = false;
};

Text engineerEffect(const Scenario& scenario) {
    return Text("Build a wall for free, on one of your {}.", Text(hasCityWalls(scenario) ? "cities" : "districts"));
}

Text inventorEffect(const Scenario& scenario) {
    return Text(hasTerrain(scenario, Terrain::Volcano)
                    ? "Swap two number tokens, but no 2, 6, 8 or 12, and no volcano's."
                    : "Swap two number tokens, but no 2, 6, 8 or 12.");
}

Text medicineEffect(const Scenario& scenario) {
    const Contents contents = contentsOf(scenario);
    return Text("Enlarge a settlement for {}.", contents.inWords(contents.priceOf("medicine").times(1)));
}

Text diplomatEffect(const Scenario& scenario) {
    return sentences({Text("Remove a {} with an open end. If it is yours, lay it again.", routeName(scenario)),
                      when(hasShips(scenario) && hasEdgeKnights(scenario), Text("A ship with a knight stays."))});
}

bool hasWalls(const Scenario& scenario) {
    return hasPiece(scenario, PieceKind::Wall);
}

std::span<const ProgressCard> progressCards() {
    static const std::vector<ProgressCard> cards{
        {"science", "alchemist", "Alchemist", 2, always("Choose both number dice in place of rolling them.")},
        {"science", "crane", "Crane", 2, always("One city improvement costs a commodity less.")},
        {"science", "engineer", "Engineer", 1, engineerEffect, hasWalls},
        {"science", "inventor", "Inventor", 2, inventorEffect},
        {"science", "irrigation", "Irrigation", 2, always("Take two grain for each fields hex beside your buildings.")},
        {"science", "medicine", "Medicine", 2, medicineEffect},
        {"science", "mining", "Mining", 2, always("Take two ore for each mountains hex beside your buildings.")},
        {"science", "printer", "Printer", 1, always("One point, shown at once."), nullptr, true},
        {"science", "progress-road-building", "Road Building", 2, freeRoutesText},
        {"science", "smith", "Smith", 2, always("Promote two knights for free."), hasCornerKnights},
        {"trade", "commercial-harbour", "Commercial Harbour", 2,
         always("At any time this turn, offer each player a resource; whoever has a commodity must give one for it.")},
        {"trade", "master-merchant", "Master Merchant", 2,
         always("Look at the hand of a player with more points, and take two cards.")},
        {"trade", "merchant", "Merchant", 6,
         always("Put the merchant beside one of your buildings: one point, and 2:1 for that hex's resource.")},
        {"trade", "merchant-fleet", "Merchant Fleet", 2,
         always("Trade one kind of card at 2:1 for the rest of the turn.")},
        {"trade", "resource-monopoly", "Resource Monopoly", 4,
         always("Name a resource, and take two of it from each player.")},
        {"trade", "trade-monopoly", "Trade Monopoly", 2,
         always("Name a commodity, and take one of it from each player.")},
        {"politics", "bishop", "Bishop", 2, always("Move the robber, and steal a card from everyone on his hex."),
         hasRobber},
        {"politics", "constitution", "Constitution", 1, always("One point, shown at once."), nullptr, true},
        {"politics", "deserter", "Deserter", 2,
         always("A player of your choice gives up a knight, and you place one as strong."), hasCornerKnights},
        {"politics", "diplomat", "Diplomat", 2, diplomatEffect},
        {"politics", "intrigue", "Intrigue", 2, always("Displace a knight who stands on one of your routes."),
         hasCornerKnights},
        {"politics", "saboteur", "Saboteur", 2,
         always("Everyone with at least your points discards half their cards.")},
        {"politics", "spy", "Spy", 3, always("Look at a player's progress cards, and take one.")},
        {"politics", "warlord", "Warlord", 2, always("Activate all your knights for free."), hasCornerKnights},
        {"politics", "wedding", "Wedding", 2, always("Everyone with more points gives you two cards.")},
    };
    return cards;
}

bool isIdle(const ProgressCard& card, const Scenario& scenario) {
    return card.applies != nullptr && !card.applies(scenario);
}

} // namespace

void addProgressCards(Contents& contents) {
    for (const ProgressCard& card : progressCards()) {
        contents.addCard(
            {.key = card.key,
             .name = Text(card.name),
             .deck = contents.decks.at(card.deck),
             .copies = card.copies,
             .effect =
                 [&card](const Scenario& scenario) { return isIdle(card, scenario) ? Text() : card.effect(scenario); },
             .isShown = card.isPoint});
    }
}

Text changedCardsText(const Scenario& scenario) {
    std::vector<Text> idle;
    for (const ProgressCard& card : progressCards()) {
        if (isIdle(card, scenario)) {
            idle.emplace_back(card.name);
        }
    }
    return sentences(
        {when(!idle.empty(), Text(hasEdgeKnights(scenario) ? "{} can only be spent as a Knighthood."
                                                           : "These have no effect in this game: {}.",
                                  Text::list(idle))),
         when(hasWalls(scenario) && !hasCityWalls(scenario), Text("The Engineer's wall goes on a district."))});
}

} // namespace tilewright::catan::cities_and_knights
