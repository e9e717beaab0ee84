#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/texts.h"
#include "model/catan/modules/volcano/volcano.h"

namespace tilewright::catan::districts {
namespace {

Text barbarianCount(int count) {
    return Text::counted(count, "{} barbarian", "{} barbarians");
}

bool hasHarbourDistricts(const Scenario& scenario) {
    return scenario.options[harbourDistricts] > 0;
}

void explainDistricts(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    const bool harbours = hasHarbourDistricts(scenario);
    text.say("Building a district",
             {Text("A district stands on a forest, hills, pasture, fields or mountains hex that touches one of your "
                   "cities, or borders a hex with an active district of yours.† Settlements do not count."),
              harbours
                  ? Text("A harbour district stands on a sea hex, on the same terms.† You may have one district on "
                         "a hex, and in all {} on land and {} at sea.",
                         chosen[resourceDistricts], chosen[harbourDistricts])
                  : Text("You may have one district on a hex, and {} in all.", chosen[resourceDistricts]),
              Text("They give no points, and cannot go on an overrun hex.")});
    text.say("What every district gives",
             {Text("When its number is rolled you take {} more: the hex's resource or its commodity, as you choose.† "
                   "You trade that resource with the bank at {}:1, or at {}:1 with two districts on that terrain.",
                   cardCount(chosen[districtYield]), chosen[districtRate], chosen[pairRate])});
    text.say("Forest, pasture and mountains",
             {Text("When you build there, draw {} of that commodity's colour.",
                   Text::counted(chosen[progressCards], "{} progress card", "{} progress cards"))});
    text.say("Fields",
             {when(hasEdgeKnights(scenario),
                   Text("Your knights have {} more movement for the rest of the game, come what may. A second "
                        "district on fields adds nothing.†",
                        chosen[fieldsMovement]))});
    text.say("Hills", {chosen[protectedCards]
                           ? Text("On a 7, set {} aside for each such district before you count and halve your hand.",
                                  cardCount(chosen[hillsCards]))
                           : Text("Each district on hills raises your hand limit by {}.", chosen[hillsCards])});
    if (harbours) {
        text.say(
            "Harbour districts",
            {Text("You trade anything at {}:1.", chosen[harbourRate]),
             when(hasFishingHexes(scenario), Text("On a fishing hex it yields {} more fish.", chosen[districtYield])),
             when(hasShips(scenario),
                  Text("It joins your roads to your ships without a settlement{}.",
                       when(hasEdgeKnights(scenario), Text(", both for building and for knights"))))});
    }
    text.say("Walls",
             {Text("Walls go on districts, one each, and not on cities. Each raises your hand limit by {}. "
                   "With the fortress, at level 3 of politics, all your districts have a free wall, later ones too.†",
                   chosen[wallCards])});
}

void explainBarbarians(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    const Text founding =
        chosen[campRoll] > 6
            ? Text("No new camps are founded.")
            : Text("Then roll a die. On {} or more, put a new camp with {} on a land hex that has no district and "
                   "touches no building. There are never more than {}.",
                   chosen[campRoll], barbarianCount(chosen[campBarbarians]),
                   Text::counted(chosen[campLimit], "{} camp", "{} camps"));
    text.say("Barbarians spread",
             {Text("When you roll a 7, and after the discards and the theft, add {} for each camp: on a hex next to "
                   "that camp, or next to an unbroken line of hexes with barbarians that reaches it. Sea hexes are "
                   "allowed, but camps are not. A hex holds {} at most.",
                   barbarianCount(chosen[barbariansPerCamp]), chosen[barbarianLimit]),
              founding});
    text.say(
        "Overrun hexes",
        {Text("A hex with a camp or {} pays no cards, gold or fish.† If you have a walled district there, it goes "
              "on paying you until there are {}. When a hex stops paying you, turn your district on it over: it is no "
              "longer active, and gives nothing. Once all barbarians have left the hex, you may pay to revive it.",
              barbarianCount(chosen[blockYield]), chosen[blockWalled])});
    text.say(
        "Pillage",
        {Text(
            "Nothing may be built on the edges or corners of a hex with a camp or {}. When a hex gains a camp or that "
            "many, turn the {} round it crosswise. They do not count for the longest road{}. Once all barbarians have "
            "left, you may repair them.",
            barbarianCount(chosen[blockBuilding]), routesName(scenario),
            Text(hasEdgeKnights(scenario) ? ", cannot be built from, and are empty edges to a knight"
                                          : " and cannot be built from"))});
    text.inTurn(Moment::AfterMain,
                {Text("On a 7, next add {} for each camp.", barbarianCount(chosen[barbariansPerCamp])),
                 when(chosen[campRoll] <= 6, Text("Roll a die: {} or more founds a camp.", chosen[campRoll]))});
    text.remind("Barbarians",
                {Text("{} stop a hex and its districts ({} with a wall). {}, or a camp, pillage roads and "
                      "stop building.",
                      chosen[blockYield], chosen[blockWalled], chosen[blockBuilding])});
}

void explainKnights(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    text.say("Raising knights",
             {Text("Knights stand on edges, one to an edge. Buy any number of knight cards, and carry each out at "
                   "once; shuffle them when they run out. Knighthood puts a knight on a free edge beside one of your "
                   "buildings or active districts, and {}. Treason pays 2 gold and moves two barbarians, from "
                   "different hexes to two others. This deck's Intrigue removes one barbarian. Neither touches a "
                   "camp's hex.† You may also spend any progress card as a Knighthood, in place of its effect.",
                   Text(chosen[swiftKnightAnywhere] ? "Swift Knight on any free edge" : "so does Swift Knight"))});
    text.say(
        "Moving knights",
        {Text("In your turn each of your knights has {} movement. Entering an edge with a {} costs {}, "
              "and an empty edge {}. One grain gives one knight {} more. To use another player's roads, pay them {} in "
              "gold or resources of your choice. That opens their roads to all your knights for the turn;† pillaged "
              "roads are free.",
              chosen[movement], routeName(scenario), chosen[roadStep], chosen[openStep], chosen[grainMovement],
              chosen[toll]),
         hasShips(scenario)
             ? Text("A knight passes between land and a ship only at a building{}, and enters an edge between two sea "
                    "hexes only if a ship is on it.†",
                    when(hasHarbourDistricts(scenario), Text(", unless you have a harbour district")))
             : when(hasTerrain(scenario, Terrain::Sea), Text("A knight never enters an edge between two sea hexes."))});
    text.stage = Stage::Third;
    text.say("Battles",
             {Text("At the end of each turn, every hex with more knights round it, of all players, than barbarians in "
                   "it is a battle, and its barbarians are removed. A camp has strength {} whatever its barbarians, so "
                   "it takes {} knights; then remove the camp too.† After each battle roll a die. Its knights on two "
                   "opposite edges are lost, and go back to their owners: on 1 or 4 those on the north-east and "
                   "south-west edges, on 2 or 5 east and west, on 3 or 6 south-east and north-west.",
                   chosen[campStrength], chosen[campStrength] + 1)});
    text.say("Spoils",
             {Text("Each barbarian killed puts {} gold in a pot, which the players in the battle share equally. What "
                   "is left goes to the one with most knights there; roll for a tie. A defeated camp also pays {} gold "
                   "for each of your knights in the battle, and each knight that you lose pays you {}.",
                   chosen[barbarianGold], chosen[campGold], chosen[lostKnightGold])});
    text.inTurn(Moment::AfterAction, {Text("Move knights: {} movement each. A road costs {}, an empty edge {}.",
                                           chosen[movement], chosen[roadStep], chosen[openStep])});
    text.inTurn(Moment::Closing, {Text("Fight where knights outnumber barbarians; a camp takes {} knights. Roll for "
                                       "losses, and share the gold.",
                                       chosen[campStrength] + 1)});
}

void listCosts(RuleText& text, const Scenario& scenario, const Contents& contents, const Text& limit) {
    const Options& chosen = scenario.options;
    const Text each(chosen[districtCost] == 1 ? "brick, lumber, wool, grain, ore" : "{} of each resource",
                    chosen[districtCost]);
    const bool harbours = hasHarbourDistricts(scenario);
    const Text cleared("Once the barbarians have left");
    text.rows = {{Text("District"), Text("{}, and {} more of the hex's resource", each, chosen[districtSurcharge]),
                  Text("More cards, better trade and a power")}};
    if (harbours) {
        text.rows.push_back({Text("Harbour district"), Text("{}, and {} fish", each, chosen[harbourSurcharge]),
                             Text("Trade anything at {}:1", chosen[harbourRate])});
    }
    text.rows.push_back({Text("District wall"), contents.inWords(contents.pieces[PieceId::Wall].price),
                         Text("Hand limit +{}; holds out longer", chosen[wallCards])});
    text.rows.push_back({Text("Revive a district"),
                         harbours ? Text("{} of its resource; {} fish at sea", chosen[reviveCards], chosen[reviveFish])
                                  : Text("{} of its resource", chosen[reviveCards]),
                         cleared});
    text.rows.push_back({Text("Repair a road"), Text("{} brick, lumber or gold", chosen[repairCost]), cleared});
    if (hasShips(scenario)) {
        text.rows.push_back({Text("Repair a ship"), Text("{} lumber, wool or gold", chosen[repairCost]), cleared});
    }
    text.rows.push_back({Text("Knight card"), contents.inWords(contents.decks[contents.decks.at("knight-cards")].price),
                         Text(hasEdgeKnights(scenario) ? "Mostly a new knight" : "May move or remove barbarians")});
    text.rows.push_back({Text("Remove a barbarian"), Text("{} fish", chosen[bribeFish]),
                         Text("From a hex with fewer than {}", chosen[barbarianLimit])});
    text.rows.push_back({Text("Any resource"), Text("{} gold", chosen[goldPerCard]), Text("Up to {}", limit)});
}

} // namespace

void explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    const Options& chosen = scenario.options;
    const Text limit = scenario.players.most < 5 ? Text("{} a turn", chosen[purchases])
                                                 : Text("{} a turn, or {} with five or more players", chosen[purchases],
                                                        chosen[largeGamePurchases]);
    text.prepare(
        {Text("Put the camps and barbarians on the hexes where the map shows them, and keep the rest by the "
              "bank with the gold. Shuffle the knight cards: the Barbarian Attack cards of Traders & Barbarians.")});
    text.stage = Stage::First;
    text.say(
        "A roll that pays you nothing",
        {Text(
            "When a roll other than 7 pays you no resource or commodity,† take {} gold. Gold is no part of your hand, "
            "and is not the commodity coin.",
            chosen[consolationGold])});
    explainBarbarians(text, scenario);
    text.stage = Stage::Second;
    explainDistricts(text, scenario);
    if (hasEdgeKnights(scenario)) {
        explainKnights(text, scenario);
    } else {
        text.say("Knight cards", {Text("Carry each out at once. Treason pays 2 gold and moves two barbarians, from "
                                       "different hexes to two others. Intrigue removes one barbarian. Neither touches "
                                       "a camp's hex, and the rest do nothing.")});
    }
    text.stage = Stage::Second;
    text.say("Gold and fish",
             {Text("In your own turn, and never when you build after another player's, {} gold "
                   "buys a resource,† up to {}. In your turn you may also pay {} fish to remove a barbarian from a hex "
                   "with fewer than {}.",
                   chosen[goldPerCard], limit, chosen[bribeFish], chosen[barbarianLimit])});
    text.stage = Stage::End;
    text.say("When nobody can gain a point",
             {when(chosen[endWhenIdle],
                   Text("After {1} running the game ends, and the player with most points wins; roll off a tie.† A "
                        "round is idle if the highest score did not rise in it, and at its end no cards could buy "
                        "anyone a point. That means no pieces or no place for a settlement, a city, {0} or the longest "
                        "road; no Printer or Constitution left to draw; and no Merchant that would win.†",
                        Text(volcano::hasCapitals(scenario) ? "a capital" : "a metropolis"),
                        Text::counted(chosen[idleRounds], "{} idle round", "{} idle rounds")))});
    text.stage = Stage::WithOthers;
    text.say(
        "If you change the map",
        {Text("Make one large island with much water, fish on some sea hexes and no harbours. Start with about {} for "
              "every three players,† on deserts and gold fields. Districts give no points, so play to at least {}.†",
              Text::counted(chosen[campsPerThree], "{} camp", "{} camps"), pointCount(chosen[advisedTarget]))});
    text.remind("No cards from a roll", {Text("Take {} gold, unless it was a 7.", chosen[consolationGold])});
    listCosts(text, scenario, contents, limit);
}

} // namespace tilewright::catan::districts
