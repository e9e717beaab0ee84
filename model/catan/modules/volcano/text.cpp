#include "model/catan/dealt_places.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/texts.h"
#include "model/catan/modules/volcano/volcano.h"

namespace tilewright::catan::volcano {
namespace {

Text metropolisText(const Options& chosen) {
    return Text("A metropolis loses only its tower, and the city stays.† Its owner may buy it back, for any of their "
                "cities, with {} of its track.† Until then a rival who reaches a higher level takes it.†",
                Text::counted(chosen[towerPrice], "{} commodity", "{} commodities"));
}

void explainLava(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    const bool knights = scenario.uses(Module::CitiesAndKnights);
    std::vector<Text> unharmed{Text("Roads")};
    for (const auto& [kind, name] : {std::pair{PieceKind::Ship, translatable("ships")},
                                     {PieceKind::Knight, translatable("knights")},
                                     {PieceKind::District, "districts"}}) {
        if (hasPiece(scenario, kind)) {
            unharmed.emplace_back(name);
        }
    }
    const Text die =
        chosen[lavaDie] == LavaDie::Red ? Text("the red die of that same roll†") : Text("a fresh roll of one die");
    text.say("Lava",
             {Text("After the gold is paid, lava flows to the corner of the volcano whose number matches {}. A "
                   "building there drops one step, and the old piece returns to its owner:",
                   die),
              chosen[towns]
                  ? Text("a city becomes a town, a town a settlement, and a settlement is lost.")
                  : Text(hasPiece(scenario, PieceKind::City) ? "a city becomes a settlement, and a settlement is lost."
                                                             : "a settlement is lost."),
              when(hasPiece(scenario, PieceKind::City),
                   Text(chosen[towns] ? "If its owner has no piece left for that step, it drops one more."
                                      : "If its owner has no settlement left to put there, a city is lost too.")),
              when(hasCityWalls(scenario), Text("A city with a wall loses only the wall.")),
              Text("{} are never harmed.", Text::list(unharmed))});
    text.say("Lava and the metropolis", {when(knights && !chosen[capitals], metropolisText(chosen))});
    text.say("After a settlement is lost",
             {Text("You may still build from the roads that it leaves behind, and settle anywhere legal along them."),
              when(hasShips(scenario),
                   Text("The same goes for ships, but a road and a ship that met there no longer join, so count the "
                        "longest road again.")),
              when(!scenario.islandBonus.empty(), Text("You keep any points for reaching that island."))});
    text.say("The robber on a volcano",
             {when(hasRobber(scenario),
                   Text("He steals as usual, but stops neither gold nor lava. While he stays, each player with a "
                        "building on that volcano needs {} more† to win.",
                        pointCount(chosen[robberPenalty])))});
    text.remind("The robber on a volcano",
                {when(hasRobber(scenario), Text("It still pays and erupts, and its neighbours need {} more to win.",
                                                pointCount(chosen[robberPenalty])))});
    text.inTurn(Moment::AfterMain,
                {Text("A volcano pays gold. Then lava strikes the corner that matches {}, and a building there drops a "
                      "step.",
                      die)});
}

Text citadelText(const Scenario& scenario) {
    const Text tower(hasCapitals(scenario) ? "tower" : "metropolis");
    return sentences(
        {Text("When you build a city you may make it a citadel, at the same cost: put a citadel marker under it.†"),
         hasBarbarianShip(scenario)
             ? Text("Barbarians never take it, and it cannot hold a {}.", tower)
             : when(scenario.uses(Module::CitiesAndKnights), Text("It cannot hold a {}.", tower)),
         when(hasCityWalls(scenario), Text("It may have a wall.")),
         Text(hasTerrain(scenario, Terrain::Volcano) ? "It is a city in every other way, for lava too."
                                                     : "It is a city in every other way.")});
}

void settleTowns(RuleText& text, const Scenario& scenario, const Contents& contents) {
    const Options& chosen = scenario.options;
    const Text cost = contents.inWords(contents.pieces[PieceId::City].price);
    if (chosen[towns]) {
        text.settle("Towns", {Text("A settlement grows into a town, which is the usual game's city. A city is built on "
                                   "a town, is worth {} and takes {} from each hex.†",
                                   pointCount(chosen[cityPoints]), cardCount(chosen[cityCards]))});
        text.rows.push_back(
            {Text("City, on a town"), cost,
             Text("{}; {} from each hex", pointCount(chosen[cityPoints]), cardCount(chosen[cityCards]))});
    }
    text.settle("Citadels", {when(chosen[citadels], citadelText(scenario))});
}

void settleCapitals(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    const Text knights(hasCornerKnights(scenario) ? " then the most active knights," : " then the most knights,");
    const Text price = Text::counted(chosen[towerPrice], "{} commodity", "{} commodities");
    text.settle("Capitals",
                {Text("The first player to reach level {0} of a track puts its capital "
                      "token under a city, with a free tower worth 2 points. Both pass to whoever exceeds that "
                      "player's level. At level {0} you may also buy towers for other cities, each for {1} of that "
                      "track.†",
                      chosen[capitalLevel], price)});
    text.settle(
        "Lava on a capital",
        {when(hasTerrain(scenario, Terrain::Volcano),
              Text("The city stays,† but loses its tower and token. A rival with level {} or more and a city free "
                   "for a tower may take the capital: the highest level first,{} then "
                   "the higher roll. If there is none, the loser may at once move it to another of their cities, "
                   "but not one beside that volcano.† A bought tower that is struck may be bought again.",
                   chosen[capitalLevel], when(hasPiece(scenario, PieceKind::Knight), knights)))});
    text.rows.push_back({Text("Tower"), price, Text("2 points; needs level {}", chosen[capitalLevel])});
}

Text turningText(const Scenario& scenario) {
    const auto isDealtOne = [](const Scenario& plain) {
        return DealtPlaces(plain).terrains.contains(Terrain::Volcano);
    };
    return Text(
        inAnySetUp(scenario, isDealtOne)
            ? "Turn each volcano so that its corner 1 points a random way if it was dealt, and else as on the map. Put "
              "the gold by the bank."
            : "Turn each volcano so that its corner 1 points as on the map, and put the gold by the bank.");
}

void explainGold(RuleText& text, const Scenario& scenario, bool volcanoes) {
    const Options& chosen = scenario.options;
    const bool coinFields = chosen[goldFields] == GoldPay::Coins && hasTerrain(scenario, Terrain::Gold);
    const bool districts = scenario.uses(Module::Districts);
    const Text goods = scenario.uses(Module::CitiesAndKnights) ? Text("resource or commodity") : Text("resource");
    text.say("Gold", {Text("When a {}'s number is rolled, each building on it takes gold in place of cards: 1 for a "
                           "settlement, and for a larger building as many as it takes cards.",
                           volcanoes ? Terrain::Volcano : Terrain::Gold),
                      when(coinFields && volcanoes, Text("Gold fields pay in the same way.†")),
                      Text("Gold is no part of your hand, so it is never discarded or stolen."),
                      when(scenario.uses(Module::CitiesAndKnights), Text("It is not the commodity coin.")),
                      districts ? Text("It buys cards as the rules for districts say, and may buy commodities too.")
                                : Text("In your turn {} gold buys any {}, up to {} a turn.†", chosen[coinsPerCard],
                                       goods, cardCount(chosen[cardsPerTurn]))});
    if (!districts) {
        text.rows.push_back({Text("Any {}", goods), Text("{} gold", chosen[coinsPerCard]),
                             Text("Up to {} a turn", chosen[cardsPerTurn])});
    }
}

Text stormText(const Scenario& scenario, bool volcanoes) {
    return sentences(
        {hasRobber(scenario) ? Text("Whoever may move the robber may move the storm to any hex instead.†")
                             : Text("On a 7 you may move the storm to any hex instead of stealing.†"),
         Text("All {} on that hex's edges go back to their owners.", routesName(scenario)),
         when(volcanoes, Text("On a volcano it harms nothing, and stops both gold and lava while it stays."))});
}

/// Of the expansions that are not in play, and of other maps.
void explainOthers(RuleText& text, const Scenario& scenario) {
    text.stage = Stage::WithOthers;
    if (!scenario.uses(Module::Seafarers)) {
        text.say(
            "Seafarers",
            {when(scenario.options[goldFields] == GoldPay::Coins,
                  Text("Gold fields pay as volcanoes do, with no lava.†")),
             Text("Lava never harms a ship. When a settlement is lost you keep any points for reaching its island, "
                  "but a road and a ship that met there no longer join, so count the longest route again.")});
    }
    if (!scenario.uses(Module::CitiesAndKnights)) {
        text.say("Cities & Knights",
                 {Text("A volcano pays no commodity, not even coin, but gold buys commodities too. Lava never harms a "
                       "knight. A city with a wall loses only the wall."),
                  metropolisText(scenario.options)});
    }
    text.say("On another map", {Text("Volcanoes may take the place of deserts. Give each a different number.")});
}

} // namespace

void explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    const Options& chosen = scenario.options;
    const bool volcanoes = hasTerrain(scenario, Terrain::Volcano);
    const bool coins = paysCoins(scenario);
    text.prepare({volcanoes ? turningText(scenario) : when(coins, Text("Put the gold by the bank.")),
                  when(volcanoes && chosen[lavaDie] == LavaDie::Red, Text("One of the two dice must be red.")),
                  when(chosen[storm], Text("The storm starts beside the board."))});
    text.stage = Stage::First;
    if (coins) {
        explainGold(text, scenario, volcanoes);
    }
    if (volcanoes) {
        explainLava(text, scenario);
    }
    text.settle("The storm", {when(chosen[storm], stormText(scenario, volcanoes))});
    text.stage = Stage::Second;
    settleTowns(text, scenario, contents);
    if (hasCapitals(scenario)) {
        settleCapitals(text, scenario);
    }
    if (volcanoes) {
        explainOthers(text, scenario);
    }
}

} // namespace tilewright::catan::volcano
