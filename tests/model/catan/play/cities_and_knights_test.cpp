#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray knightsOn = "modules: [cities-and-knights]\n";

CatanTable knightsTable(const QString& pieces) {
    return CatanTable({.keys = knightsOn, .pieces = pieces});
}

/// Player 1 has rolled, and holds these things.
CatanTable holding(const QString& things, const QString& pieces = {}) {
    CatanTable table = knightsTable(pieces);
    table.give(1, things);
    table.roll();
    return table;
}

void landBarbarians(CatanTable& table) {
    table.bringFleetNear();
    table.roll();
}

void freeRobber(CatanTable& table) {
    table.edit([](State& state) { state.robberWaits = false; });
}

} // namespace

class CitiesAndKnightsTest : public QObject {
    Q_OBJECT

private slots:
    void theSecondBuildingIsACityThatStartsWithResourcesOnly() {
        CatanTable table({.keys = knightsOn, .players = 1, .drafts = true});
        table.play("settlement 3,4 N; road 3,4 NE; city 2,2 N; road 2,2 NE");
        QCOMPARE(table.hand(1), "1 lumber, 1 brick and 1 ore");
        const Rulebook& rules = table.game.rules();
        QCOMPARE(supplyOf(table.state(), Deck::Development), 0);
        for (const char* track : {"science", "trade", "politics"}) {
            QCOMPARE(supplyOf(table.state(), rules.decks.at(track)), 18);
        }
    }

    void citiesTakeCommoditiesFromForestPastureAndMountains() {
        CatanTable table = knightsTable("1 city 2,2 N 2,2 S");
        for (const auto& [red, yellow] : {std::pair(3, 3), {2, 3}, {4, 4}, {4, 6}, {5, 6}}) {
            table.roll(red, yellow);
            table.play("end-turn");
        }
        QCOMPARE(table.hand(1), "1 lumber, 2 brick, 1 wool, 2 grain, 2 ore, 1 paper, 1 cloth and 2 coin");
    }

    void eachLevelCostsOneMoreCommodityAndNeedsACity() {
        CatanTable table = holding("5 paper", "1 city 2,2 N");
        table.play("improve paper; improve paper");
        QCOMPARE(table.hand(1), "2 paper");
        QVERIFY(!table.allows("improve paper"));
        QVERIFY(!holding("5 paper", "1 settlement 2,2 N").allows("improve paper"));
    }

    void aGateDealsCardsByTheRedDie() {
        CatanTable table = knightsTable("");
        table.setLevel(2, "paper", 1);
        table.setLevel(3, "paper", 2);
        table.roll(3, 1, "gate paper");
        QCOMPARE(table.decider(), 3);
        table.play("draw printer");
        QCOMPARE(table.points(3), 1);
        QCOMPARE(table.step(), "turn");
    }

    void aFifthProgressCardGoesBackAtOnceOrAtTheEndOfOnesTurn() {
        CatanTable table = knightsTable("");
        for (const int player : {1, 2}) {
            table.setLevel(player, "coin", 1);
        }
        table.give(1, "4 merchant");
        table.give(2, "4 resource-monopoly");
        table.roll(1, 1, "gate coin");
        table.play("draw spy; draw spy; return-card spy; end-turn; return-card merchant");
        QCOMPARE(table.count(1, "merchant"), 3);
        QCOMPARE(table.count(2, "spy"), 0);
    }

    void theThirdLevelsGiveTheAqueductAndTheTradingHouse() {
        CatanTable table = knightsTable("1 city 2,2 N");
        table.setLevel(1, "paper", 3);
        table.setLevel(1, "cloth", 2);
        table.give(1, "3 cloth 2 coin");
        table.roll();
        table.play("take ore");
        QVERIFY(!table.allows("bank-trade coin wool"));
        table.play("improve cloth; bank-trade coin wool; end-turn");
        table.roll(3, 3);
        QCOMPARE(table.step(), "turn");
    }

    void aMetropolisGoesToTheFirstAtFourAndThenToTheFirstAtFive() {
        CatanTable table = holding("4 paper", "1 city 2,2 N; 2 city 2,2 S");
        table.setLevel(1, "paper", 3);
        table.setLevel(2, "paper", 3);
        table.play("improve paper; metropolis 2,2 N; end-turn");
        table.give(2, "9 paper");
        table.roll(4, 4);
        table.play("improve paper");
        QCOMPARE(table.points(1), 4);
        table.play("improve paper; metropolis 2,2 S");
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.points(2), 4);
    }

    void aWallCostsTwoBrickAndAPlayerHasThree() {
        CatanTable table = holding("8 brick", "1 city 1,1 N 2,1 N 3,1 N 2,2 S");
        table.play("wall 1,1 N; wall 2,1 N; wall 3,1 N");
        QCOMPARE(table.options("wall"), 0);
        QCOMPARE(handLimitOf(table.state(), 0), 13);
    }

    void knightsAreRaisedActivatedAndPromotedOnceATurn() {
        CatanTable table = holding("3 wool 3 ore 1 grain", "1 city 2,2 N; 1 road 2,2 NE 2,2 E");
        QCOMPARE(table.options("recruit"), 2);
        table.play("recruit 2,2 NE; activate 2,2 NE; promote 2,2 NE");
        QCOMPARE(table.options("move-knight"), 0);
        table.goRound();
        QVERIFY(!table.allows("promote 2,2 NE"));
        table.setLevel(1, "coin", 3);
        table.play("promote 2,2 NE; move-knight 2,2 NE 2,2 SE");
        QCOMPARE(table.knight("2,2 SE").strength, 3);
        QVERIFY(!table.knight("2,2 SE").active);
    }

    void aKnightBreaksARoadAndIsDisplacedOnlyByAStrongerOne() {
        CatanTable table =
            holding("1 wool 1 ore", "1 road 2,2 NW 2,2 NE 2,2 E; 1 knight 2,2 N; 2 road 2,1 SE; 2 knight 2,2 NE");
        table.activate("2,2 N");
        QCOMPARE(table.player(1).longestRoute, 2);
        QCOMPARE(table.options("move-knight"), 1);
        table.play("promote 2,2 N; move-knight 2,2 N 2,2 NE; retreat 2,1 SE");
        QCOMPARE(table.site("2,1 SE").owner, Seat{1});
        QCOMPARE(table.player(1).longestRoute, 3);
    }

    void theRobberWaitsForTheFirstLandingAndCanThenBeChased() {
        CatanTable table = knightsTable("1 knight 3,2 N");
        table.activate("3,2 N");
        table.roll(3, 4);
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.options("chase"), 0);
        freeRobber(table);
        table.play("chase 3,2 N 3,2; robber 1,1");
        QVERIFY(!table.knight("3,2 N").active);
    }

    void theShipLandsAfterSevenStepsAndSacksTheWeakest() {
        CatanTable table = knightsTable("1 city 2,2 N; 1 knight 3,2 N; 2 city 2,2 S; 2 wall 2,2 S; 3 settlement 1,1 N");
        table.activate("3,2 N");
        table.roll();
        table.goRound();
        table.goRound();
        table.play("lose-city 2,2 S");
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.points(2), 1);
        QVERIFY(!table.site("2,2 S").wall && !table.knight("3,2 N").active && !table.state().robberWaits);
    }

    void theBestDefenderGainsAPointAndEqualsDrawCards() {
        CatanTable table = knightsTable("1 city 2,2 N; 1 knight 3,2 N; 2 knight 3,2 S");
        table.activate("3,2 N");
        CatanTable tied = table;
        landBarbarians(table);
        QCOMPARE(table.points(1), 3);
        tied.activate("3,2 S");
        landBarbarians(tied);
        tied.play("pile coin; draw spy; pile paper; draw crane");
        QCOMPARE(tied.points(1), 2);
        QCOMPARE(tied.count(2, "crane"), 1);
    }

    void theBestDefenderStillScoresWhenTheCardsHaveRunOut() {
        CatanTable table = knightsTable("1 city 2,2 N; 1 knight 3,2 N");
        for (int landing = 0; landing < 7; ++landing) {
            table.activate("3,2 N");
            landBarbarians(table);
            table.play("end-turn");
        }
        QCOMPARE(table.points(1), 2 + 7);
    }

    void aCityOnItsSideIsRebuiltBeforeAnyOtherSettlement() {
        for (const int stock : {1, 2}) {
            CatanTable table({.keys = knightsOn + "options: {base: {settlements: " + QByteArray::number(stock) + "}}",
                              .pieces = "1 city 2,2 N; 1 settlement 3,2 S"});
            table.give(1, "4 grain 6 ore 1 medicine");
            landBarbarians(table);
            table.play("lose-city 2,2 N");
            QCOMPARE(table.points(1), 2);
            // With a second settlement in the stock, the city is simply replaced.
            QCOMPARE(table.allows("city 3,2 S"), stock == 2);
            table.play("play medicine");
            QCOMPARE(table.allows("city 3,2 S"), stock == 2);
            table.play("city 2,2 N; city 3,2 S");
        }
    }

    void theCommercialHarbourServesAllThroughTheTurnOnceForEachRival() {
        CatanTable table = holding("1 commercial-harbour 4 paper");
        table.give(2, "2 cloth");
        table.give(3, "2 coin");
        table.play("play commercial-harbour; bank-trade paper wool; harbour-trade 3; done");
        table.play("harbour-trade 3; give wool; give coin");
        table.give(1, "1 ore");
        QCOMPARE(table.hand(1), "1 ore and 1 coin");
        QVERIFY(table.allows("harbour-trade 2") && !table.allows("harbour-trade 3"));
        table.goRound();
        QCOMPARE(table.options("harbour-trade"), 0);
    }

    void theAlchemistChoosesTheDiceBeforeTheRoll() {
        CatanTable table = knightsTable("1 settlement 2,2 N");
        table.give(1, "2 alchemist 1 merchant");
        QVERIFY(!table.allows("play merchant"));
        table.play("play alchemist");
        QVERIFY(!table.game.isChance());
        table.play("dice 4 4; barbarian-ship");
        QCOMPARE(table.hand(1), "1 ore");
        QVERIFY(!table.allows("play alchemist"));
    }

    void theCraneEngineerAndMedicineMakeBuildingCheaper() {
        CatanTable table = holding("1 crane 1 engineer 1 medicine 2 ore 1 grain", "1 settlement 2,2 N");
        QVERIFY(!table.allows("play crane") && !table.allows("play engineer"));
        table.play("play medicine; city 2,2 N; play engineer; wall 2,2 N; play crane; improve coin");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.level(1, "coin"), 1);
    }

    void theInventorSwapsTwoMiddlingNumbers() {
        CatanTable table = holding("1 inventor", "1 settlement 2,2 N");
        table.play("play inventor");
        QVERIFY(!table.allows("token 1,1") && !table.allows("token 3,3"));
        table.play("token 2,1; token 4,2; end-turn");
        table.roll(1, 2);
        QCOMPARE(table.hand(1), "1 brick");
        QCOMPARE(standingOf(table.state()).map.hexes.find({4, 2})->number, Number{5});
    }

    void irrigationAndMiningPayTwoForEachHex() {
        CatanTable table = holding("1 irrigation 1 mining", "1 city 2,2 NW; 1 settlement 2,2 S");
        table.play("play irrigation; play mining");
        QCOMPARE(table.hand(1), "4 grain and 2 ore");
    }

    void roadBuildingAndTheSmithWorkForFree() {
        CatanTable table = holding("1 progress-road-building 1 smith", "1 city 2,2 N; 1 knight 3,2 N 3,2 S");
        table.play("play progress-road-building; road 2,2 NE; road 2,2 E; play smith; promote 3,2 N");
        QVERIFY(!table.allows("promote 3,2 N"));
        table.play("promote 3,2 S");
        QCOMPARE(table.state()[table.part<cities_and_knights::Knights>().stock][0], (std::array{0, 2, 0, 2}));
    }

    void theCommercialHarbourSwapsResourcesForCommodities() {
        CatanTable table = holding("1 commercial-harbour 2 wool");
        table.give(2, "1 ore");
        table.give(3, "1 paper 1 coin");
        table.play("play commercial-harbour; give wool; give wool; give coin");
        QCOMPARE(table.hand(1), "1 wool and 1 coin");
        QCOMPARE(table.hand(2), "1 ore");
    }

    void theMasterMerchantAndTheWeddingTakeFromThoseAhead() {
        CatanTable table = holding("1 master-merchant 1 wedding", "2 settlement 2,2 N");
        table.give(2, "3 ore 2 cloth");
        table.give(3, "3 wool");
        table.play("play master-merchant");
        QVERIFY(!table.allows("choose 3"));
        table.play("choose 2; take cloth; take cloth; play wedding; give ore; give ore");
        QCOMPARE(table.hand(1), "2 ore and 2 cloth");
        QCOMPARE(table.step(), "turn");
    }

    void theMerchantGivesAPointAndARateUntilHeMovesOn() {
        CatanTable table = holding("1 merchant 2 ore", "1 settlement 2,2 N; 2 settlement 2,2 S");
        table.play("play merchant; merchant 2,2; bank-trade ore wool; end-turn");
        QCOMPARE(table.points(1), 2);
        table.give(2, "1 merchant");
        table.roll();
        table.play("play merchant; merchant 2,3");
        QCOMPARE(table.points(1), 1);
        QCOMPARE(table.rate(1, "ore"), 4);
    }

    void theMerchantFleetLastsOneTurn() {
        CatanTable table = holding("1 merchant-fleet 4 paper");
        table.play("play merchant-fleet; name paper; bank-trade paper ore");
        table.goRound();
        QVERIFY(!table.allows("bank-trade paper ore"));
    }

    void monopoliesTakeTwoResourcesOrOneCommodityFromEach() {
        CatanTable table = holding("1 resource-monopoly 1 trade-monopoly");
        table.give(2, "3 ore 2 coin");
        table.give(3, "1 ore 1 coin");
        table.play("play resource-monopoly; name ore; play trade-monopoly; name coin");
        QCOMPARE(table.hand(1), "3 ore and 2 coin");
    }

    void theBishopRobsEveryoneOnTheHex() {
        CatanTable table = holding("1 bishop", "2 settlement 2,2 N; 3 settlement 2,2 S");
        table.give(2, "1 ore");
        table.give(3, "1 coin");
        QVERIFY(!table.allows("play bishop"));
        freeRobber(table);
        table.play("play bishop; robber 2,2; stolen ore; stolen coin");
    }

    void aDeserterChangesSidesAsHeIs() {
        CatanTable table = holding("1 deserter", "1 road 2,2 NE; 2 knight 3,2 S");
        table.activate("3,2 S");
        table.play("play deserter; choose 2; remove-knight 3,2 S; recruit 2,2 N");
        QVERIFY(table.knight("2,2 N").active);
        QVERIFY(table.player(2).pawns.empty());
    }

    void theDiplomatRemovesAnOpenRoadOrMovesOnesOwn() {
        CatanTable table = holding("2 diplomat", "1 city 2,2 N; 1 road 2,2 NE; 2 city 3,4 N; 2 road 3,4 NE 3,4 E");
        table.play("play diplomat");
        QVERIFY(!table.allows("remove-road 3,4 NE"));
        table.play("remove-road 3,4 E; play diplomat; remove-road 2,2 NE; road 2,2 NW");
        QCOMPARE(table.stock(2, "road"), 14);
    }

    void intrigueRemovesAKnightWithNowhereToGo() {
        CatanTable table = holding("1 intrigue", "1 road 2,2 NE; 2 knight 2,2 N 3,2 S");
        table.play("play intrigue");
        QCOMPARE(table.options("remove-knight"), 1);
        table.play("remove-knight 2,2 N");
        QCOMPARE(table.stock(2, "knight"), 5);
    }

    void theSaboteurHalvesTheHandsOfEqualsAndBetters() {
        CatanTable table = holding("1 saboteur", "1 settlement 2,2 N; 2 settlement 2,2 S");
        table.give(2, "5 ore");
        table.give(3, "5 wool");
        table.play("play saboteur; discard ore; discard ore");
        QCOMPARE(table.step(), "turn");
    }

    void theSpyTakesACardAndTheWarlordWakesAllKnights() {
        CatanTable table = holding("1 spy", "1 knight 3,2 N 3,2 S");
        table.give(3, "1 warlord");
        table.play("play spy; choose 3; take-card warlord; play warlord");
        QVERIFY(table.knight("3,2 N").active && table.knight("3,2 S").active);
    }

    void theConstitutionIsAPointAndSevenFishBuyAProgressCard() {
        CatanTable table({.keys = "modules: [cities-and-knights, fishermen]"});
        table.give(1, "3 three-fish");
        table.roll();
        table.play("fish-card; spend three-fish; spend three-fish; spend three-fish; pile coin; draw constitution");
        QCOMPARE(table.points(1), 1);
    }
};

QTEST_GUILESS_MAIN(CitiesAndKnightsTest)
#include "cities_and_knights_test.moc"
