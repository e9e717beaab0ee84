#include "model/catan/modules/base/base.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/texts.h"
#include "model/catan/modules/volcano/volcano.h"

namespace tilewright::catan {
namespace {

bool hasPlainWalls(const Scenario& scenario) {
    return !scenario.uses(Module::CitiesAndKnights) && scenario.options[base::walls] > 0;
}

/// What a settlement grows into.
PieceKind upgradeIn(const Scenario& scenario) {
    return volcano::hasTowns(scenario) ? PieceKind::Town : PieceKind::City;
}

Text randomCards(int count) {
    return count == 1 ? Text("a random card") : Text("{} random cards", count);
}

Text stockText(const Contents& contents) {
    std::vector<PieceFacts> stock(contents.pieces.all().begin(), contents.pieces.all().end());
    std::ranges::stable_sort(stock, {}, &PieceFacts::rank);
    std::vector<Text> pieces;
    for (const PieceFacts& piece : stock) {
        if (piece.stock > 0) {
            pieces.push_back(piece.stock == 1        ? Text("1 {}", piece.name)
                             : !piece.plural.empty() ? Text("{} {}", piece.stock, piece.plural)
                                                     : Text(piece.several.c_str(), piece.stock));
        }
    }
    return when(!pieces.empty(),
                Text("Each player takes a colour, with {}. Nobody can build more than they have.", Text::list(pieces)));
}

Text developmentDeck(const Options& chosen, const Contents& contents) {
    std::vector<Text> cards;
    for (const auto& [option, name] : {std::pair{&base::knightCards, "Knight"},
                                       {&base::roadCards, "Road Building"},
                                       {&base::plentyCards, "Year of Plenty"},
                                       {&base::monopolyCards, "Monopoly"},
                                       {&base::chapelCards, "Chapel"},
                                       {&base::universityCards, "University"},
                                       {&base::hallCards, "Great Hall"},
                                       {&base::libraryCards, "Library"},
                                       {&base::marketCards, "Market"}}) {
        if (chosen[*option] > 0) {
            cards.emplace_back("{} {}", chosen[*option], Text(name));
        }
    }
    for (const Card card : contents.decks[Deck::Development].cards) {
        if (card >= Card::Added && contents.cards[card].copies > 0) {
            cards.emplace_back("{} {}", contents.cards[card].copies, contents.cards[card].name);
        }
    }
    return Text("Shuffle the development cards into one pile: {}.", Text::list(cards));
}

void prepareTable(RuleText& text, const Scenario& scenario, const Contents& contents) {
    const Options& chosen = scenario.options;
    text.prepare(
        {Text("Lay out the hexes and their number tokens as on the map."),
         when(hasHarbours(scenario), Text("Put each harbour in the water, at the edge that its piers "
                                          "mark.")),
         when(chosen[base::shuffleTerrain], Text("For a new game each time, first shuffle the land hexes that "
                                                 "the map does not list as fixed, and deal the numbers again too.")),
         when(chosen[base::shuffleTerrain], partingText(scenario))});
    prepareRegions(text, scenario);
    text.prepare({Text("Make the bank: {} of each resource, face up.", cardCount(chosen[base::bank])),
                  when(hasDevelopmentCards(scenario), developmentDeck(chosen, contents))});
    text.prepare({when(chosen[base::diceDeck],
                       Text("Cards replace the two dice. Shuffle {} of 36, and put {} away unseen. To roll, turn up "
                            "the top card; when none is left, shuffle all of them and start again.",
                            Text::counted(chosen[base::diceDecks], "{} set", "{} sets"),
                            cardCount(chosen[base::diceCardsRemoved])))});
    text.prepare({stockText(contents)});
    text.prepare({when(hasRobber(scenario), robberStartText(scenario))});
}

void explainRolls(RuleText& text, const Scenario& scenario) {
    const Options& chosen = scenario.options;
    const base::Sevens sevens = chosen[base::sevens];
    const bool goldIsChoice =
        !scenario.uses(Module::Volcano) || chosen[volcano::goldFields] == volcano::GoldPay::Choice;
    text.say(
        "Production",
        {Text("Start your turn by rolling two dice. Each hex with that number pays every player who has a "
              "building on one of its corners: {}. Forest pays lumber, hills brick, pasture wool, fields grain and "
              "mountains ore.",
              hasPiece(scenario, upgradeIn(scenario))
                  ? Text("1 card for a settlement and 2 for a {}", upgradeIn(scenario))
                  : Text("1 card for a settlement")),
         when(hasTerrain(scenario, Terrain::Gold) && goldIsChoice, Text("A gold field pays resources of your choice.")),
         Text("If the bank cannot pay everyone a resource, nobody gets it, unless only one player is owed.")});
    // The event die is settled between the roll and what it pays.
    if (scenario.uses(Module::CitiesAndKnights)) {
        text.inTurn(Moment::Opening, {Text("Roll the two dice and the event die.")});
        text.inTurn(Moment::Main, {Text("Hexes with the number rolled pay all players.")});
    } else {
        text.inTurn(Moment::Main, {Text("Roll. Hexes with that number pay all players.")});
    }
    if (sevens == base::Sevens::Never) {
        text.say("A roll of 7", {Text("Always roll a 7 again.")});
        return;
    }
    const int stolen = chosen[base::robberSteals];
    const Text outlaw =
        !hasRobber(scenario) ? when(stolen > 0, Text("Then take {} from any opponent.", randomCards(stolen)))
        : stolen == 0        ? Text("Then move the robber.")
                      : Text("Then move the robber, and steal {}.", stolen == 1 ? Text("a card") : cardCount(stolen));
    text.say("A roll of 7",
             {when(sevens == base::Sevens::NotAtFirst, Text("In the first two rounds, roll a 7 again.")),
              Text("No hex pays. Everyone who holds more than {} discards half, rounded down.",
                   cardCount(chosen[base::handLimit])),
              when(scenario.uses(Module::Districts), Text("That is the hand limit, which can be raised.")), outlaw});
    text.inTurn(Moment::AfterMain,
                {Text("On a 7, hands of more than {} lose half.", cardCount(chosen[base::handLimit])), outlaw});
}

void explainTrade(RuleText& text, const Scenario& scenario) {
    const bool harbours = hasHarbours(scenario);
    text.say("Trade",
             {scenario.options[base::playersTrade]
                  ? Text("After the roll you may swap cards with other players, on any terms but a gift. They may "
                         "trade only with you.")
                  : Text("Players may not trade with each other."),
              Text("The bank gives any one card for 4 alike."),
              when(harbours, Text("With a building at a 3:1 harbour it takes 3 alike, and at a 2:1 harbour 2 of the "
                                  "resource shown.")),
              scenario.options[base::strictTrade] ? Text("Once you have built, you may not trade again that turn.")
                                                  : Text("Trade and build in any order.")});
    text.remind("The bank", {harbours ? Text("4 alike for any 1; at a harbour 3:1, or 2:1 for its resource.")
                                      : Text("4 alike for any 1.")});
    text.inTurn(Moment::Action, {scenario.options[base::strictTrade] ? Text("Trade, and then build.")
                                                                     : Text("Trade and build, in any order.")});
}

void explainBuilding(RuleText& text, const Scenario& scenario, const Contents& contents) {
    const bool bridges = scenario.options[base::bridges] > 0;
    const PieceKind upgrade = upgradeIn(scenario);
    text.say("Building",
             {Text("A road goes on a free edge beside land, joined to your own road or building, and never onward "
                   "through a rival's building. A settlement goes on a land corner that your road reaches, at least "
                   "two edges from every other building."),
              when(hasPiece(scenario, upgrade), Text("A {} replaces one of your settlements.", upgrade)),
              when(bridges, Text("A bridge is a road over an edge with water on both sides.")),
              when(hasPlainWalls(scenario), Text("Each city may have one wall, which raises your hand limit by 2."))});
    text.say("Five or more players",
             {when(scenario.players.most >= 5, Text("After each turn the others, clockwise, may build. They may not "
                                                    "trade or play cards then."))});
    text.rows = {{Text("Road"), contents.inWords(contents.pieces[PieceId::Road].price), Text("Leads to new corners")},
                 {Text("Settlement"), contents.inWords(contents.pieces[PieceId::Settlement].price),
                  Text("1 point; 1 card from each hex")}};
    if (hasPiece(scenario, upgrade)) {
        text.rows.push_back({Text(upgrade == PieceKind::Town ? "Town" : "City"),
                             contents.inWords(contents.pieces[contents.firstUpgrade()].price),
                             Text("2 points; 2 cards from each hex")});
    }
    if (bridges) {
        text.rows.push_back(
            {Text("Bridge"), contents.inWords(contents.pieces[PieceId::Bridge].price), Text("A road over water")});
    }
    if (hasPlainWalls(scenario)) {
        text.rows.push_back(
            {Text("Wall"), contents.inWords(contents.pieces[PieceId::Wall].price), Text("Hand limit +2")});
    }
    text.say("The longest road",
             {when(contents.longestRoute.points > 0,
                   Text("The first unbroken line of {} roads is worth {}, until someone has a longer "
                        "one. Branches do not count, and a rival's building cuts a line.",
                        contents.longestRoute.least, pointCount(contents.longestRoute.points)))});
}

Text titlesText(const Scenario& scenario, const Contents& contents) {
    const auto [road, army] = std::pair(contents.longestRoute, contents.largestArmy);
    if (hasLargestArmy(scenario) && road.points == army.points) {
        return Text("The longest road ({} or more) and the largest army ({} or more) are {} each.", road.least,
                    army.least, road.points);
    }
    return sentences(
        {when(road.points > 0, Text("The longest road ({} or more) is worth {}.", road.least, road.points)),
         when(hasLargestArmy(scenario), Text("The largest army ({} or more) is worth {}.", army.least, army.points))});
}

Text robberText(const Scenario& scenario) {
    const int stolen = scenario.options[base::robberSteals];
    return sentences({stolen == 0
                          ? Text("Move him to another land hex. He steals nothing.")
                          : Text("Move him to another land hex, and take {} from one player with a building there.",
                                 randomCards(stolen)),
                      Text(scenario.options[base::robberBlocks] ? "His hex pays nothing while he stays."
                                                                : "His hex pays as usual.")});
}

Text draftText(const Scenario& scenario) {
    const int rounds = scenario.options[base::startingBuildings];
    const Contents contents = contentsOf(scenario);
    const bool isGrown =
        contents.secondBuilding != PieceId::Settlement && contents.pieces[contents.secondBuilding].stock > 0;
    return sentences(
        {Text("Clockwise, each player places a settlement on a land corner, with a road beside it."),
         when(rounds > 1, Text("Then, in the opposite order, each places a {} and a road.",
                               isGrown ? contents.pieces[contents.secondBuilding].name : Text("second settlement"))),
         when(rounds == 3, Text("Then, clockwise again, each places one more settlement and a road.")),
         when(rounds > 3,
              Text("Go on like that, with settlements and roads, until everyone has {} buildings.", rounds)),
         Text("Buildings must be at least two edges apart.")});
}

Text startingCardsText(const Options& chosen) {
    if (chosen[base::startingCards] == base::StartingCards::None) {
        return Text("Nobody takes any cards, and the first player begins.");
    }
    return Text("Everyone takes one resource for each hex round {}, and the first player begins.",
                Text(chosen[base::startingCards] == base::StartingCards::All ? "each of their buildings"
                     : chosen[base::startingBuildings] == 2                  ? "their second building"
                                                                             : "their last building"));
}

void explainCards(RuleText& text, const Scenario& scenario, const Contents& contents) {
    const Options& chosen = scenario.options;
    const bool roads = chosen[base::roadCards] > 0;
    const bool plenty = chosen[base::plentyCards] > 0;
    text.say(
        "Development cards",
        {Text("Keep them hidden. You may play one a turn, even before you roll, but not in the turn you bought "
              "it."),
         when(chosen[base::knightCards] > 0 && chosen[base::knightsRob],
              Text(hasRobber(scenario) ? "A Knight moves the robber." : "A Knight robs an opponent, as a 7 does.")),
         when(roads, Text(plenty ? "Road Building gives 2 free roads, and Year of Plenty any 2 resources."
                                 : "Road Building gives 2 free roads.")),
         when(plenty && !roads, Text("Year of Plenty gives any 2 resources.")),
         when(chosen[base::monopolyCards] > 0, Text("Monopoly takes all of one resource from the other players.")),
         when(base::pointCards(chosen) > 0, Text("Each of the rest is a point, shown only when you win."))});
    text.say("The largest army", {when(hasLargestArmy(scenario),
                                       Text("The first to play {} Knights has {}, until someone has played more.",
                                            contents.largestArmy.least, pointCount(contents.largestArmy.points)))});
    text.rows.push_back(
        {Text("Development card"), contents.inWords(contents.decks[Deck::Development].price), Text("Play one a turn")});
}

} // namespace

void base::explain(const Scenario& scenario, const Contents& contents, RuleText& text) {
    prepareTable(text, scenario, contents);
    const Text goal = scenario.options[base::winAtTurnEnd]
                          ? Text("The first player to end their own turn with {} wins.", targetText(scenario))
                          : Text("The first player to have {} in their own turn wins.", targetText(scenario));
    text.stage = Stage::End;
    text.say("The goal", {goal, Text("Turns pass clockwise.")});
    text.remind("To win", {goal, titlesText(scenario, contents)});
    text.stage = Stage::Throughout;
    explainMap(text, scenario);
    text.stage = Stage::First;
    explainRolls(text, scenario);
    text.say("The robber", {when(hasRobber(scenario), robberText(scenario))});
    text.stage = Stage::Second;
    explainTrade(text, scenario);
    explainBuilding(text, scenario, contents);
    if (hasDevelopmentCards(scenario)) {
        explainCards(text, scenario, contents);
    }
}

Text robberyText(const Scenario& scenario) {
    const int stolen = scenario.options[base::robberSteals];
    const Text cards = stolen == 1 ? Text("a card") : cardCount(stolen);
    const Text onLand = !hasRobber(scenario) ? when(stolen > 0, Text("Take {} from any opponent.", randomCards(stolen)))
                        : stolen == 0        ? Text("Move the robber.")
                                             : Text("Move the robber and steal {}.", cards);
    if (!hasPirate(scenario)) {
        return onLand;
    }
    // The pirate always steals one card.
    if (stolen == 1) {
        return Text(hasRobber(scenario) ? "Move the robber or the pirate, and steal a card."
                                        : "Move the pirate, or rob any opponent.");
    }
    return sentences(
        {onLand, Text(onLand.empty() ? "Move the pirate and steal a card." : "Or move the pirate and steal a card.")});
}

std::vector<Text> openingSteps(const Scenario& scenario) {
    RuleText text;
    text.prepare({Text("Roll for the first player."),
                  when(inAnySetUp(scenario, [](const Scenario& plain) { return !plain.pieces.empty(); }),
                       Text("That is player 1, and the numbers go on clockwise. Put out the numbered pieces that the "
                            "map shows. In the next step, place only what you still lack of {} buildings.",
                            scenario.options[base::startingBuildings] == 2
                                ? Text("two")
                                : Text("{}", scenario.options[base::startingBuildings])))});
    text.prepare({draftText(scenario), when(hasShips(scenario), Text("On the coast a ship may take the road's place.")),
                  startingRegionsText(scenario),
                  when(inAnySetUp(scenario, [](const Scenario& plain) { return !plain.noStart.empty(); }),
                       Text("Nobody may start on a corner that the map crosses out.")),
                  when(scenario.uses(Module::Districts), Text("Nobody may start beside a camp."))});
    text.prepare(
        {startingCardsText(scenario.options),
         when(volcano::paysCoins(scenario), Text("A hex that pays gold gives 1 gold.")),
         when(scenario.uses(Module::Fishermen), Text("Each fishing place that it touches gives one fish token."))});
    return text.setUp;
}

} // namespace tilewright::catan
