#include "model/catan/modules/volcano/volcano.h"

#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/gold/gold.h"
#include "model/catan/placement.h"
#include "model/catan/set_ups.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace tilewright::catan::volcano {
namespace {

/// A town is the ordinary game's city, and a citadel is a city that comes out of the same stock.
void addBuildings(const Options& chosen, Contents& contents) {
    PieceFacts town = contents.pieces[PieceId::City];
    town.key = "town";
    town.name = Text("town");
    town.several = "{} towns";
    town.look = PieceKind::Town;
    town.boxedAs = PieceKind::Town;
    town.stock = chosen[towns] ? chosen[townStock] : 0;
    town.rank -= 1;
    town.building->source = contents.scores.add({"towns", Text("towns"), false});
    town.building->growsInto = PieceId::City;
    const PieceId id = contents.pieces.add(std::move(town));
    PieceFacts& city = contents.pieces[PieceId::City];
    if (chosen[towns]) {
        city.stock = chosen[cityStock];
        city.price = {{Good::Grain, chosen[cityGrain]}, {Good::Ore, chosen[cityOre]}};
        city.building = {
            .yield = chosen[cityCards], .points = chosen[cityPoints], .source = ScoreSource::Cities, .growsFrom = id};
        contents.pieces[PieceId::Settlement].building->growsInto = id;
        contents.secondBuilding = contents.secondBuilding == PieceId::City ? id : contents.secondBuilding;
    }
    PieceFacts citadel{.key = "citadel",
                       .name = Text("citadel"),
                       .look = PieceKind::Citadel,
                       .price = city.price,
                       .building = city.building,
                       .stockedAs = PieceId::City};
    citadel.building->standsFast = true;
    contents.pieces.add(std::move(citadel));
}

void addContents(const Scenario& scenario, Contents& contents) {
    gold::addCoins(contents);
    addBuildings(scenario.options, contents);
    contents.figures.add({.key = "storm",
                          .name = Text("the storm"),
                          .look = Motif{"storm"},
                          .isInPlay = scenario.options[storm],
                          .boxedAs = Extra::Storm,
                          .bearing = -35});
}

void install(play::Rulebook& book) {
    gold::Gold& market = book.need<gold::Gold>();
    market.prices.values.fill(book[coinsPerCard]);
    market.purchases = book[cardsPerTurn];
    for (play::HexFacts& facts : book.hexes.values) {
        const Terrain terrain = facts.hex.terrain;
        if (terrain == Terrain::Volcano || (terrain == Terrain::Gold && book[goldFields] == GoldPay::Coins)) {
            facts.yield = play::Yield::Coins;
        }
        facts.defiesRobber = facts.keepsToken = terrain == Terrain::Volcano;
    }
    installBuildings(book);
    installLava(book);
    installStorm(book);
}

void addComponents(const Scenario& scenario, Inventory& needed) {
    const int cities = needed[PieceKind::City];
    needed[Extra::Coin] = paysCoins(scenario) ? gold::coinSupply : 0;
    needed[Extra::CitadelMarker] = scenario.options[citadels] ? cities : 0;
    if (hasCapitals(scenario)) {
        needed[Extra::CapitalToken] = cities_and_knights::trackCount;
        needed[Extra::Tower] = cities + needed[PieceKind::Town];
    }
}

void addUnplayed(const Scenario& scenario, std::vector<Text>& settings) {
    if (scenario.options[capitals] && !hasCapitals(scenario)) {
        settings.emplace_back("Capitals need the city improvements of Cities & Knights, which is off.");
    }
}

} // namespace

bool paysCoins(const Scenario& scenario) {
    const bool fields = scenario.options[goldFields] == GoldPay::Coins;
    return scenario.uses(Module::Volcano) && std::ranges::any_of(hexesNeeded(scenario), [&](const Hex& hex) {
               return hex.terrain == Terrain::Volcano || (fields && hex.terrain == Terrain::Gold);
           });
}

double lavaChance(const Hex& volcano, CornerName corner, LavaDie die) {
    const auto number = workingNumber(volcano);
    if (!number) {
        return 0;
    }
    if (die == LavaDie::Reroll) {
        return number->pips() / 216.0;
    }
    const int otherDie = number->value - faceOf(volcano, corner);
    return otherDie >= 1 && otherDie <= 6 ? 1 / 36.0 : 0;
}

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Volcano"},
                      .summary = "Volcanoes pay gold, and then their lava knocks a building down a step.",
                      .credit = "The volcano is a fan variant by CatanFusion, for personal use only.",
                      .options = {&goldFields, &coinsPerCard, &cardsPerTurn, &lavaDie, &robberPenalty, &towns,
                                  &townStock, &cityStock, &cityOre, &cityGrain, &cityPoints, &cityCards, &citadels,
                                  &capitals, &capitalLevel, &towerPrice, &storm}},
            .addContents = addContents,
            .install = install,
            .explain = explain,
            .checkPlacement = checkPlacement,
            .checkSetUp = checkSetUp,
            .addComponents = addComponents,
            .addUnplayed = addUnplayed};
}

} // namespace tilewright::catan::volcano
