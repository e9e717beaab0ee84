#include "model/catan/modules/base/base.h"

#include "model/catan/modules/base/parts.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/texts.h"

#include <string>
#include <utility>
#include <vector>

namespace tilewright::catan::base {
namespace {

void addGoods(const Options& chosen, Contents& contents) {
    const auto add = [&](Resource resource, const char* motif, Tint tint, double usefulness) {
        contents.goods[goodOf(resource)] = {.key = std::string(keyOf(resource)),
                                            .name = Text(tilewright::labelOf(resource)),
                                            .look = Motif{motif},
                                            .tint = tint,
                                            .supply = chosen[bank],
                                            .boxedAs = Extra::ResourceCard,
                                            .usefulness = usefulness};
    };
    add(Resource::Lumber, "logs", Tint::Pine, 1);
    add(Resource::Brick, "bricks", Tint::Roof, 1);
    add(Resource::Wool, "sheep", Tint::Meadow, 0.85);
    add(Resource::Grain, "sheaf", Tint::Wheat, 1.1);
    add(Resource::Ore, "ore", Tint::Slate, 1.1);
}

void addPieces(const Options& chosen, Contents& contents) {
    using enum Good;
    contents.pieces[PieceId::Road] = {.key = "road",
                                      .name = Text("road"),
                                      .several = "{} roads",
                                      .look = PieceKind::Road,
                                      .place = SpotKind::Edge,
                                      .stock = chosen[roads],
                                      .price = {{Lumber, 1}, {Brick, 1}},
                                      .boxedAs = PieceKind::Road,
                                      .rank = 10,
                                      .way = Way::Land};
    contents.pieces[PieceId::Bridge] = {.key = "bridge",
                                        .name = Text("bridge"),
                                        .several = "{} bridges",
                                        .look = PieceKind::Road,
                                        .place = SpotKind::Edge,
                                        .stock = chosen[bridges],
                                        .price = {{Lumber, 1}, {Brick, 1}, {Wool, 1}},
                                        .boxedAs = Extra::Bridge,
                                        .rank = 11,
                                        .way = Way::Land};
    contents.pieces[PieceId::Settlement] = {.key = "settlement",
                                            .name = Text("settlement"),
                                            .several = "{} settlements",
                                            .look = PieceKind::Settlement,
                                            .stock = chosen[settlements],
                                            .price = {{Lumber, 1}, {Brick, 1}, {Wool, 1}, {Grain, 1}},
                                            .boxedAs = PieceKind::Settlement,
                                            .rank = 20,
                                            .building = Building{.growsInto = PieceId::City}};
    contents.pieces[PieceId::City] = {
        .key = "city",
        .name = Text("city"),
        .several = "{} cities",
        .look = PieceKind::City,
        .stock = chosen[cities],
        .price = {{Grain, 2}, {Ore, 3}},
        .boxedAs = PieceKind::City,
        .rank = 22,
        .building = Building{.yield = 2, .points = 2, .source = ScoreSource::Cities, .growsFrom = PieceId::Settlement}};
    contents.pieces[PieceId::Wall] = {.key = "wall",
                                      .name = Text("wall"),
                                      .several = "{} walls",
                                      .look = PieceKind::Wall,
                                      .stock = chosen[walls],
                                      .price = {{Brick, 2}},
                                      .boxedAs = PieceKind::Wall,
                                      .rank = 40};
    contents.figures[FigureId::Robber] = {.key = "robber",
                                          .name = Text("the robber"),
                                          .look = Motif{"robber"},
                                          .isInPlay = chosen[robber],
                                          .boxedAs = Extra::Robber};
}

Text knightEffect(const Scenario& scenario) {
    return sentences({when(scenario.options[knightsRob], robberyText(scenario)),
                      when(hasLargestArmy(scenario), Text("It counts towards the largest army."))});
}

void addCards(const Options& chosen, Contents& contents) {
    contents.decks[Deck::Development] = {.key = "development",
                                         .name = Text("Development"),
                                         .unseen = Text("a development card"),
                                         .look = Motif{"windmill"},
                                         .boxedAs = Extra::DevelopmentCard,
                                         .price = {{Good::Wool, 1}, {Good::Grain, 1}, {Good::Ore, 1}},
                                         .reshuffles = false};
    const auto add = [&](Card card, const char* key, const char* name, int copies, Look look, auto effect) {
        contents.cards[card] = {key, Text(name), Deck::Development, copies, effect, std::move(look)};
        contents.decks[Deck::Development].cards.push_back(card);
    };
    add(Card::Knight, "knight", "Knight", chosen[knightCards], PieceKind::Knight, knightEffect);
    add(Card::RoadBuilding, "road-building", "Road Building", chosen[roadCards], PieceKind::Road, freeRoutesText);
    add(Card::YearOfPlenty, "year-of-plenty", "Year of Plenty", chosen[plentyCards], Motif{"sheaf"},
        always("Take any two resources from the bank."));
    add(Card::Monopoly, "monopoly", "Monopoly", chosen[monopolyCards], Motif{"coins"},
        always("Name a resource, and take all of it from the other players."));
    add(Card::VictoryPoint, "victory-point", "Victory Point", pointCards(chosen), PieceKind::Citadel,
        always("One point, hidden until it wins the game."));
}

void addContents(const Scenario& scenario, Contents& contents) {
    addGoods(scenario.options, contents);
    addPieces(scenario.options, contents);
    addCards(scenario.options, contents);
    contents.scores[ScoreSource::Settlements] = {"settlements", Text("settlements"), false};
    contents.scores[ScoreSource::Cities] = {"cities", Text("cities"), false};
    contents.scores[ScoreSource::LongestRoute] = {"longest_route", Text("the longest road")};
    contents.scores[ScoreSource::LargestArmy] = {"largest_army", Text("the largest army")};
    contents.scores[ScoreSource::PointCards] = {"point_cards", Text("point cards")};
    contents.scores[ScoreSource::Islands] = {"islands", Text("new islands")};
    contents.scores[ScoreSource::Regions] = {"regions", Text("new regions")};
    contents.longestRoute = {scenario.options[roadPoints], scenario.options[roadLength]};
    contents.largestArmy = {scenario.options[armyPoints], scenario.options[armySize]};
}

void install(Rulebook& book) {
    for (int round = 0; round < book[startingBuildings]; ++round) {
        book.draft.push_back(
            {round == 1 ? book.secondBuilding : PieceId::Settlement, paysAtStart(book.scenario.options, round)});
    }
    book.robberSteals = book[robberSteals];
    book.robberBlocks = book[robberBlocks];
    book.handLimit = book.lowestHandLimit = book[handLimit];
    book.cardsForWall = cardsForWall;
    book.winsAtTurnEnd = book[winAtTurnEnd];
    for (const auto part : {installEvents, installBuilding, installDraft, installTurn, installRoll, installRobber,
                            installTrade, installDevelopment, installGoals, installRefereeing}) {
        part(book);
    }
}

void addComponents(const Scenario& scenario, Inventory& needed) {
    needed[Extra::DiceCard] = scenario.options[diceDeck] ? throws * scenario.options[diceDecks] : 0;
}

void addPoints(const Scenario& scenario, int, std::vector<PointSource>& sources) {
    const Contents contents = contentsOf(scenario);
    int routes = 0;
    for (const PieceFacts& piece : contents.pieces.all()) {
        routes += piece.way ? piece.stock : 0;
    }
    if (routes >= contents.longestRoute.least) {
        sources.push_back({Text("the longest road"), contents.longestRoute.points});
    }
    if (contents.decks[Deck::Development].isInPlay) {
        const Award army = contents.largestArmy;
        sources.push_back(
            {Text("the largest army"), contents.cards[Card::Knight].copies >= army.least ? army.points : 0});
        sources.push_back({Text("point cards"), contents.cards[Card::VictoryPoint].copies});
    }
}

} // namespace

RuleModule rules() {
    return {
        .facts = {.word = {moduleKey, "Base game"},
                  .summary = "Each player's pieces, the bank, the development cards, the dice, the draft, the robber "
                             "and the two titles.",
                  .options = {&roads,          &settlements,     &cities,       &bridges,          &walls,
                              &bank,           &knightCards,     &roadCards,    &plentyCards,      &monopolyCards,
                              &chapelCards,    &universityCards, &hallCards,    &libraryCards,     &marketCards,
                              &handLimit,      &sevens,          &playersTrade, &strictTrade,      &winAtTurnEnd,
                              &shuffleTerrain, &diceDeck,        &diceDecks,    &diceCardsRemoved, &startingBuildings,
                              &secondBuilding, &startingCards,   &robber,       &robberBlocks,     &robberSteals,
                              &knightsRob,     &roadPoints,      &roadLength,   &armyPoints,       &armySize}},
        .addContents = addContents,
        .install = install,
        .explain = explain,
        .checkPlacement = checkPlacement,
        .checkSetUp = checkResources,
        .addComponents = addComponents,
        .addPoints = addPoints};
}

} // namespace tilewright::catan::base
