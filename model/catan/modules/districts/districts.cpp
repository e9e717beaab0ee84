#include "model/catan/modules/districts/districts.h"

#include "model/catan/modules/gold/gold.h"
#include "model/catan/modules/in_play.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace tilewright::catan::districts {
namespace {

constexpr int playersInLargeGame = 5;

void addPieces(const Options& chosen, Contents& contents) {
    const int stock = chosen[resourceDistricts] + chosen[harbourDistricts];
    Price price;
    for (const Good good : resources) {
        price.add(good, chosen[districtCost]);
    }
    contents.pieces.add({.key = "district",
                         .name = Text("district"),
                         .several = "{} districts",
                         .look = PieceKind::District,
                         .place = SpotKind::Hex,
                         .stock = stock,
                         .price = price,
                         .boxedAs = PieceKind::District,
                         .rank = 30,
                         .turnsOver = true,
                         .nameOfCopy = [onLand = chosen[resourceDistricts]](int copy) {
                             return Text(copy < onLand ? "District" : "Harbour");
                         }});
    contents.pieces[PieceId::Wall].place = SpotKind::Hex;
    contents.pieces[PieceId::Wall].stock = stock;
    // These knights are the figures of Barbarian Attack, and take the place of any others.
    PieceFacts knight{.key = "knight",
                      .name = Text("knight"),
                      .several = "{} knights",
                      .look = PieceKind::Knight,
                      .place = SpotKind::Edge,
                      .stock = chosen[knights],
                      .boxedAs = Extra::EdgeKnight,
                      .rank = 50};
    const std::optional<PieceId> earlier = contents.pieces.find(knight.key);
    contents.pieces[earlier ? *earlier : contents.pieces.add({})] = std::move(knight);
}

void addKnightCards(const Options& chosen, Contents& contents) {
    const int each = chosen[knightCardCost];
    const Deck deck = contents.decks.add({.key = "knight-cards",
                                          .name = Text("Knight card"),
                                          .look = PieceKind::Knight,
                                          .tint = Tint::Wine,
                                          .boxedAs = Extra::BarbarianAttackCard,
                                          .price = {{Good::Wool, each}, {Good::Grain, each}, {Good::Ore, each}}});
    const auto add = [&](const char* key, const char* name, int copies, const char* effect, Look look = {}) {
        contents.addCard({.key = key,
                          .name = Text(name),
                          .deck = deck,
                          .copies = copies,
                          .effect = always(effect),
                          .look = std::move(look),
                          .isShown = true});
    };
    const bool hasKnights = chosen[knights] > 0;
    const char* nearby =
        hasKnights ? "Put one of your knights on a free edge beside one of your buildings or active districts." : "";
    add("knighthood", "Knighthood", 14, nearby);
    add("swift-knight", "Swift Knight", 4,
        hasKnights && chosen[swiftKnightAnywhere] ? "Put one of your knights on any free edge." : nearby);
    add("treason", "Treason", 4,
        "Take 2 gold. Move two barbarians, from different hexes to two others. Leave camps alone.", Motif{"coins"});
    add("barbarian-intrigue", "Intrigue", 4, "Remove one barbarian from a hex without a camp.", Motif{"barbarian"});
}

// A point is shown at once, so it is never in a hand to be spent.
void letCardsMuster(Contents& contents) {
    for (const Card id : contents.cards.ids()) {
        if (CardFacts& card = contents.cards[id];
            contents.decks[card.deck].boxedAs == Extra::ProgressCard && !card.isShown) {
            card.effect = [usual = std::move(card.effect)](const Scenario& scenario) {
                const Text muster(
                    "put one of your knights on a free edge beside one of your buildings or active districts");
                const Text effect = usual(scenario);
                return sentences({effect, Text(effect.empty() ? "Spend it to {}." : "Or spend it to {}.", muster)});
            };
        }
    }
}

void addContents(const Scenario& scenario, Contents& contents) {
    gold::addCoins(contents);
    contents.figures[FigureId::Robber].isInPlay = false;
    addPieces(scenario.options, contents);
    addKnightCards(scenario.options, contents);
    if (scenario.options[knights] > 0) {
        letCardsMuster(contents);
    }
}

void install(play::Rulebook& book) {
    gold::Gold& market = book.need<gold::Gold>();
    for (const Good good : resources) {
        market.prices[good] = book[goldPerCard];
    }
    market.purchases =
        std::max(market.purchases, book[book.seating.players >= playersInLargeGame ? largeGamePurchases : purchases]);
    installPlay(book);
}

void addComponents(const Scenario& scenario, Inventory& needed) {
    // The rules set no limit. Games between bots, for three to six, never had more on the board than so many raids
    // bring.
    constexpr int raids = 24;
    const Options& chosen = scenario.options;
    int camps = 0;
    int barbarians = 0;
    int room = 0;
    for (const Hex& hex : scenario.hexes) {
        const int drawn = std::clamp(hex.barbarians, 0, smallRange.highest);
        camps += hex.camp ? 1 : 0;
        barbarians += drawn;
        room += std::max(drawn, chosen[barbarianLimit]);
    }
    const bool sevens = chosen[base::sevens] != base::Sevens::Never;
    const int founded = sevens && chosen[campRoll] <= 6 ? std::max(0, chosen[campLimit] - camps) : 0;
    barbarians +=
        founded * chosen[campBarbarians] + (sevens ? (camps + founded) * chosen[barbariansPerCamp] * raids : 0);
    needed[Extra::Camp] = camps + founded;
    needed[Extra::Barbarian] = std::min(barbarians, room);
    needed[Extra::Coin] = gold::coinSupply;
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Districts"},
                      .summary = "Cities build districts on their hexes, while barbarians spread from camps and "
                                 "knights ride out against them.",
                      .credit = "Districts is a fan variant by redwings1340, for personal use only.",
                      .options = {&campsPerThree,
                                  &advisedTarget,
                                  &campBarbarians,
                                  &campLimit,
                                  &barbarianLimit,
                                  &barbariansPerCamp,
                                  &campRoll,
                                  &campStrength,
                                  &blockYield,
                                  &blockWalled,
                                  &blockBuilding,
                                  &resourceDistricts,
                                  &harbourDistricts,
                                  &districtCost,
                                  &districtSurcharge,
                                  &harbourSurcharge,
                                  &districtYield,
                                  &districtRate,
                                  &pairRate,
                                  &harbourRate,
                                  &progressCards,
                                  &fieldsMovement,
                                  &hillsCards,
                                  &protectedCards,
                                  &wallCards,
                                  &reviveCards,
                                  &reviveFish,
                                  &repairCost,
                                  &knights,
                                  &knightCardCost,
                                  &swiftKnightAnywhere,
                                  &movement,
                                  &roadStep,
                                  &openStep,
                                  &grainMovement,
                                  &toll,
                                  &lostKnightGold,
                                  &campGold,
                                  &barbarianGold,
                                  &bribeFish,
                                  &consolationGold,
                                  &goldPerCard,
                                  &purchases,
                                  &largeGamePurchases,
                                  &endWhenIdle,
                                  &idleRounds}},
            .needs = {Module::CitiesAndKnights, Module::Fishermen},
            .addContents = addContents,
            .install = install,
            .explain = explain,
            .checkPlacement = checkPlacement,
            .checkSetUp = checkAdvice,
            .addComponents = addComponents};
}

} // namespace tilewright::catan::districts
