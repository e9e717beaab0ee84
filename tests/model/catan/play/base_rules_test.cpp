#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// Nine roads along the north of row 4 and down its east side, from 1,4 SW.
const QString nineRoads = "1,4 W 1,4 NW 1,4 NE 2,4 NW 2,4 NE 3,4 NW 3,4 NE 4,4 NW 4,4 NE";

} // namespace

class BaseRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theDraftGoesThereAndBackAndTheSecondSettlementPays() {
        CatanTable table({.players = 2, .drafts = true});
        table.play("settlement 2,2 N");
        QCOMPARE(table.options("road"), 3);
        table.play("road 2,2 NE");
        QVERIFY(!table.allows("settlement 2,2 NE"));
        QVERIFY(!table.allows("settlement 0,0 N"));
        table.play("settlement 2,2 SE; road 2,2 SE");
        QCOMPARE(table.decider(), 2);
        table.play("settlement 2,2 SW; road 2,2 W; settlement 3,4 N; road 3,4 NE");
        QCOMPARE(table.hand(1), "1 brick and 2 grain");
        QCOMPARE(table.hand(2), "1 wool, 1 grain and 1 ore");
        QCOMPARE(table.step(), "before-roll");
        QCOMPARE(table.decider(), 1);
    }

    void playersDraftOnlyWhatTheyLack() {
        CatanTable table({.keys = "no_start: [[3, 4, N]]",
                          .pieces = "1 settlement 2,2 N 2,2 S; 1 road 2,2 NE 2,2 SE; 2 settlement 4,2 N",
                          .players = 2,
                          .drafts = true});
        QCOMPARE(table.decider(), 2);
        table.play("road 4,2 NE");
        QVERIFY(!table.allows("settlement 3,4 N"));
        table.play("settlement 3,4 S; road 3,4 SE");
        QCOMPARE(table.hand(1), "1 wool, 1 grain and 1 ore");
        QCOMPARE(table.state().turn, 1);
    }

    void aSettlementTakesOneCardAndACityTwoUnlessRobbed() {
        CatanTable table({.keys = "robber: [2, 1]", .pieces = "1 settlement 2,2 N; 2 city 2,2 S"});
        table.roll(4, 4);
        table.play("end-turn");
        table.roll(1, 4);
        QCOMPARE(table.hand(1), "1 ore");
        QCOMPARE(table.hand(2), "2 ore");
    }

    void aShortBankPaysNobodyUnlessOnlyOneIsOwed() {
        CatanTable table({.pieces = "1 settlement 2,2 N; 2 city 2,2 S"});
        table.give(3, "17 ore 18 grain");
        table.roll(4, 4);
        table.play("end-turn");
        table.roll(4, 6);
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.hand(2), "1 grain");
    }

    void aSevenHalvesLargeHandsAndMovesTheRobber() {
        CatanTable table({.pieces = "2 settlement 2,2 N; 3 settlement 2,2 S"});
        table.give(2, "7 wool");
        table.give(3, "6 ore 3 brick");
        table.roll(3, 4);
        QCOMPARE(table.decider(), 3);
        table.play("discard ore; discard ore; discard ore; discard brick");
        QCOMPARE(table.options("robber"), 14);
        QVERIFY(!table.allows("robber 3,2"));
        table.play("robber 2,2; choose 3");
        QCOMPARE(table.game.chanceOf(0), 0.4);
        table.play("stolen ore");
        QCOMPARE(table.hand(1), "1 ore");
        QCOMPARE(table.hand(2), "7 wool");
        QCOMPARE(table.hand(3), "2 brick and 2 ore");
    }

    void buildingCostsCardsAndNeedsAConnection() {
        CatanTable table({.pieces = "1 settlement 2,2 N; 1 road 2,2 NE"});
        table.give(1, "2 lumber 2 brick 1 wool 3 grain 3 ore");
        table.roll();
        QVERIFY(!table.allows("road 2,2 SE"));
        QCOMPARE(table.options("settlement"), 0);
        table.play("road 2,2 E; settlement 2,2 SE; city 2,2 N");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.points(1), 3);
        QCOMPARE(table.stock(1, "settlement"), 4);
    }

    void anEmptyStockStopsBuilding() {
        CatanTable table({.keys = "options: {base: {roads: 2, settlements: 1, cities: 0}}",
                          .pieces = "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E"});
        table.give(1, "3 lumber 3 brick 3 wool 3 grain 3 ore");
        table.roll();
        QCOMPARE(table.options("road") + table.options("settlement") + table.options("city"), 0);
    }

    void aRoadDoesNotGoOnPastARivalsSettlement() {
        CatanTable table({.pieces = "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E; 2 settlement 2,2 SE"});
        table.give(1, "1 lumber 1 brick");
        table.roll();
        QVERIFY(!table.allows("road 2,2 SE"));
        QVERIFY(table.allows("road 2,1 SE"));
    }

    void aDesertCoastTakesRoadsBesideSeaAndFrame() {
        CatanTable table({.hexes = {{{4, 4}, Terrain::Desert}}, .pieces = "1 settlement 4,4 SE"});
        table.give(1, "2 lumber 2 brick");
        table.roll();
        QVERIFY(!table.allows("road 5,4 SW"));
        table.play("road 4,4 E; road 4,4 SE");
    }

    void harboursLowerTheBanksRate() {
        CatanTable table({.keys = "harbours: [{edge: [1, 1, NE], trade: any}, {edge: [3, 1, NE], trade: ore}]",
                          .pieces = "1 settlement 1,1 N 3,1 N"});
        table.give(1, "3 wool 2 ore 2 brick");
        table.give(2, "4 wool 3 ore 19 grain");
        table.roll();
        QVERIFY(!table.allows("bank-trade brick ore"));
        QVERIFY(!table.allows("bank-trade wool grain"));
        table.play("bank-trade wool lumber; bank-trade ore lumber; end-turn");
        QCOMPARE(table.hand(1), "2 lumber and 2 brick");
        table.roll();
        QVERIFY(!table.allows("bank-trade ore lumber"));
        QVERIFY(table.allows("bank-trade wool lumber"));
    }

    void playersTradeByOfferAndAnswer() {
        CatanTable table({});
        table.give(1, "2 wool");
        table.give(2, "1 ore");
        table.roll();
        table.play("offer 2; give wool");
        QVERIFY(!table.allows("done") && !table.allows("ask wool"));
        table.play("ask brick; done");
        QVERIFY(!table.allows("accept"));
        table.play("decline; offer 2; give wool; give wool; ask ore; done; accept");
        QCOMPARE(table.hand(1), "1 ore");
        QCOMPARE(table.hand(2), "2 wool");
    }

    void oneDevelopmentCardIsPlayedATurnAndNotOnTheTurnItIsBought() {
        CatanTable table({});
        table.give(1, "1 wool 1 grain 1 ore 1 monopoly");
        table.give(2, "2 brick");
        table.give(3, "3 brick");
        table.roll();
        table.play("buy-card");
        QCOMPARE(table.game.chanceOf(0), 14 / 24.0);
        table.play("draw year-of-plenty");
        QVERIFY(!table.allows("play year-of-plenty"));
        table.goRound();
        table.play("play monopoly; name brick");
        QVERIFY(!table.allows("play year-of-plenty"));
        table.goRound();
        table.play("play year-of-plenty; take ore; take ore");
        QCOMPARE(table.hand(1), "5 brick and 2 ore");
    }

    void roadBuildingLaysTwoRoadsEvenBeforeTheRoll() {
        CatanTable table({.pieces = "1 settlement 2,2 N"});
        table.give(1, "1 road-building");
        table.play("play road-building; road 2,2 NE; road 2,2 E");
        QCOMPARE(table.step(), "before-roll");
        QCOMPARE(table.player(1).longestRoute, 2);
    }

    void theLargestArmyTakesThreeKnightsAndMustBeExceeded() {
        CatanTable table({.players = 2});
        table.give(1, "3 knight");
        table.give(2, "4 knight");
        for (int round = 1; round <= 3; ++round) {
            QCOMPARE(table.points(1), 0);
            table.play(
                "play knight; robber 1,1; roll; dice 1 1; end-turn; play knight; robber 2,1; roll; dice 1 1; end-turn");
        }
        QCOMPARE(table.points(1), 2);
        table.play("roll; dice 1 1; end-turn; play knight");
        QCOMPARE(table.points(1), 0);
        QCOMPARE(table.points(2), 2);
    }

    void rivalSettlementsAtBothEndsDoNotShortenARoad() {
        CatanTable table({.pieces = "1 road " + nineRoads + "; 1 settlement 2,1 N; 2 settlement 1,4 SW 4,4 NE"});
        QCOMPARE(table.player(1).longestRoute, 9);
        table.give(1, "1 lumber 1 brick");
        table.roll();
        table.play("road 2,1 NE");
        QCOMPARE(table.player(1).longestRoute, 9);
        QCOMPARE(table.points(1), 3);
    }

    void aLoopCountsEachRoadOnce() {
        const CatanTable table({.pieces = "1 road 2,2 NE 2,2 E 2,2 SE 2,2 SW 2,2 W 2,2 NW 1,1 E 2,3 W"});
        QCOMPARE(table.player(1).longestRoute, 7);
    }

    void aBrokenRoadLosesTheAwardAndATieSetsItAside() {
        CatanTable table(
            {.pieces = "2 road " + nineRoads + "; 1 road 2,3 W; 3 road 1,1 NW 1,1 NE 2,1 NW 2,1 NE 3,1 NW"});
        table.give(1, "1 lumber 1 brick 1 wool 1 grain");
        QCOMPARE(table.points(2), 2);
        table.roll();
        table.play("settlement 2,4 N");
        QCOMPARE(table.player(2).longestRoute, 5);
        QCOMPARE(table.points(2), 2);

        CatanTable tied(
            {.pieces = "2 road " + nineRoads.section(' ', 0, 15) +
                       "; 1 road 2,3 W 2,2 SW 2,2 W 2,2 NW 2,2 NE; 3 road 1,1 NW 1,1 NE 2,1 NW 2,1 NE 3,1 NW"});
        tied.give(1, "1 lumber 1 brick 1 wool 1 grain");
        tied.roll();
        tied.play("settlement 2,4 N");
        QCOMPARE(tied.state().longestRoute, nobody);
    }

    void aPlayerWinsOnlyInTheirOwnTurnWithHiddenCardsCounted() {
        CatanTable table({.keys = "victory_points: 3", .pieces = "2 city 2,2 N"});
        table.give(2, "1 victory-point");
        table.roll();
        QVERIFY(!table.game.isOver());
        table.play("end-turn");
        QCOMPARE(table.state().winner, Seat{1});
        QVERIFY(table.game.moves().empty());
    }

    void withFivePlayersOthersBuildBetweenTurnsButDoNotTrade() {
        CatanTable table({.keys = "victory_points: 2", .pieces = "3 settlement 2,2 N", .players = 5});
        table.give(3, "2 grain 3 ore 5 lumber 1 brick 1 knight");
        table.roll();
        table.play("end-turn");
        QCOMPARE(table.decider(), 3);
        QCOMPARE(table.options("bank-trade") + table.options("play"), 0);
        table.play("city 2,2 N; done");
        QVERIFY(!table.game.isOver());
        QCOMPARE(table.decider(), 2);
    }

    void sevensCanBeRerolledAtFirstOrAlways() {
        CatanTable early({.keys = "options: {base: {sevens: reroll-early}}", .players = 2});
        for (int turn = 1; turn <= 4; ++turn) {
            early.play("roll");
            QCOMPARE(early.options("dice"), 30);
            early.play("dice 1 1; end-turn");
        }
        early.play("roll; dice 3 4");
        CatanTable never({.keys = "options: {base: {sevens: reroll}}"});
        never.roll();
        never.goRound();
        never.goRound();
        never.play("end-turn; roll");
        QVERIFY(!never.allows("dice 3 4"));
    }

    void aDeckOfDiceRunsDownAndIsShuffledAgain() {
        CatanTable table({.keys = "options: {base: {dice_deck: true, dice_decks: 1, dice_cards_removed: 34}}"});
        table.play("roll; dice 1 1; end-turn; roll");
        QVERIFY(!table.allows("dice 1 1"));
        table.play("dice 1 2; end-turn; roll; dice 1 1");
    }

    void strictTradeEndsWithTheFirstPurchase() {
        CatanTable table({.keys = "options: {base: {strict_trade: true}}", .pieces = "1 settlement 2,2 N"});
        table.give(1, "5 lumber 1 brick");
        table.roll();
        QVERIFY(table.allows("bank-trade lumber ore"));
        table.play("road 2,2 NE");
        QVERIFY(!table.allows("bank-trade lumber ore"));
    }

    void victoryCanWaitForTheEndOfTheTurn() {
        CatanTable table(
            {.keys = "victory_points: 2\noptions: {base: {win_at_turn_end: true}}", .pieces = "1 city 2,2 N"});
        table.roll();
        QVERIFY(!table.game.isOver());
        table.play("end-turn");
        QCOMPARE(table.state().winner, Seat{0});
    }

    void bridgesSpanWaterAndWallsRaiseTheHandLimit() {
        CatanTable table({.keys = "options: {base: {bridges: 1, walls: 1}}", .pieces = "1 city 3,1 NE"});
        table.give(1, "2 lumber 4 brick 2 wool");
        table.roll();
        QVERIFY(!table.allows("bridge 3,1 E"));
        table.play("bridge 4,1 NW; wall 3,1 NE");
        QCOMPARE(table.options("bridge"), 0);
        QCOMPARE(handLimitOf(table.state(), 0), 9);
    }

    void anIllegalScenarioOrAWrongNumberOfPlayersIsNotPlayed() {
        Scenario scenario = CatanTable({.keys = "options: {base: {shuffle_terrain: true}}"}).scenario;
        scenario.players = {3, 4};
        QVERIFY(play::legalGame(scenario, {.players = 3}));
        QCOMPARE(play::legalGame(scenario, {.players = 5}).error(),
                 std::vector{Text("The scenario is for 3 to 4 players, not 5")});
        scenario.hexes.put({{1, 1}, Terrain::Forest});
        QCOMPARE(play::legalGame(scenario, {.players = 3}).error(),
                 std::vector{Text("The forest hex at 1,1 has no number")});
    }

    void theLogHidesAStolenCardFromThirdParties() {
        CatanTable table({.pieces = "2 settlement 2,2 N"});
        table.give(2, "1 ore");
        table.roll(3, 4);
        table.play("robber 2,2; stolen ore");
        const auto readBy = [&](Seat seat) {
            return CatanTable::text(describe(table.game.rules(), table.log.events.back(), seat));
        };
        QCOMPARE(readBy(1), "Player 1 steals 1 ore from Player 2.");
        QCOMPARE(readBy(2), "Player 1 steals a card from Player 2.");
    }

    void aResampleDealsTheUnseenCardsAnewAndNoOthers() {
        CatanTable table({});
        table.give(1, "2 wool 1 monopoly");
        table.give(2, "1 ore 1 knight");
        table.give(3, "2 brick");
        constexpr int guesses = 2400;
        int withOre = 0;
        int withKnight = 0;
        Random random(1);
        for (int guess = 0; guess < guesses; ++guess) {
            table.game.resample(0, random);
            QCOMPARE(table.hand(1), "2 wool");
            QCOMPARE(table.count(1, "monopoly"), 1);
            QCOMPARE(table.state().cardsOf(1), 1);
            QCOMPARE(table.count(2, "ore") + table.count(3, "ore"), 1);
            QCOMPARE(table.count(2, "brick") + table.count(3, "brick"), 2);
            QCOMPARE(table.count(2, "knight") + table.state().piles[Card::Knight], 14);
            withOre += table.count(2, "ore");
            withKnight += table.count(2, "knight");
        }
        // One of the three unseen goods is ore, and 14 of the 24 unseen cards are knights. 100 is four deviations.
        QCOMPARE_LT(std::abs(withOre - guesses / 3), 100);
        QCOMPARE_LT(std::abs(withKnight - guesses * 14 / 24), 100);
    }

    void aRefusalNamesItsCause() {
        CatanTable table({.pieces = "1 settlement 2,2 N; 1 road 2,2 NE"});
        const auto reason = [&](const RecordedMove& move) {
            return CatanTable::text(moveFor(table.game, move).error()).section(": ", 1);
        };
        const RecordedMove road{.action = {"road"}, .edge = Edge{{2, 2}, Side::E}};
        QCOMPARE(reason(road), "the next thing to do is to roll, or play a card first");
        table.give(1, "1 lumber");
        table.roll();
        QCOMPARE(reason(road), "it costs 1 lumber and 1 brick, and the hand lacks 1 brick");
        QCOMPARE(reason({.action = {"road"}, .edge = Edge{{3, 4}, Side::E}}),
                 "it would not be joined to the player's own pieces");
        QCOMPARE(reason({.action = {"settlement"}, .corner = Corner{{2, 2}, CornerName::NE}}),
                 "a building stands on a neighbouring corner");
        QCOMPARE(reason({.action = {"city"}, .corner = Corner{{20, 2}, CornerName::N}}), "20,2 N is not on the map");
        QCOMPARE(reason({.action = {"play"}, .card = {{"knight"}}}), "the player does not hold that card");
    }
};

QTEST_GUILESS_MAIN(BaseRulesTest)
#include "base_rules_test.moc"
