#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray seafarers = "modules: [seafarers]\n";
const QByteArray withFish = "modules: [fishermen]\n";
const Hex lake{{3, 2}, Terrain::Lake};
const Hex shoal{.at = {4, 1}, .fish = Number{6}};

} // namespace

class SeaAndFishTest : public QObject {
    Q_OBJECT

private slots:
    void aShipCostsLumberAndWoolAndNeedsSea() {
        CatanTable table({.keys = seafarers, .pieces = "1 settlement 3,1 NE 3,4 S"});
        table.give(1, "1 lumber 1 wool");
        table.roll();
        QCOMPARE(table.options("ship"), 3);
        table.play("ship 4,1 NW");
        QCOMPARE(table.hand(1), "nothing");
    }

    void aCoastalStartMayLeadAShip() {
        CatanTable table({.keys = seafarers, .drafts = true});
        table.play("settlement 3,1 NE; ship 4,1 NW");
        QVERIFY(table.lane("4,1 NW").way == Way::Water);
    }

    void roadsAndShipsJoinOnlyAtABuilding() {
        CatanTable table({.keys = seafarers,
                          .pieces = "1 road 1,1 W 1,1 NW 1,1 NE; 1 ship 2,1 NW 2,1 NE 3,1 NW; "
                                    "2 road 1,4 NW 1,4 NE 2,4 NW 2,4 NE 3,4 NW"});
        table.give(1, "2 lumber 2 brick 2 wool 1 grain");
        table.roll();
        QCOMPARE(table.player(1).longestRoute, 3);
        QCOMPARE(table.points(2), 2);
        QVERIFY(!table.allows("road 3,1 NE") && table.allows("ship 3,1 NE"));
        QVERIFY(!table.allows("ship 1,0 E"));
        table.play("settlement 1,1 NE");
        QCOMPARE(table.player(1).longestRoute, 6);
        QCOMPARE(table.points(1), 3);
        QCOMPARE(table.points(2), 0);
    }

    void onlyTheLastShipOfAnOpenRouteMovesAndOnlyOnceATurn() {
        CatanTable table({.keys = seafarers, .pieces = "1 settlement 3,1 NE; 1 ship 4,1 NW 4,1 NE"});
        table.roll();
        QVERIFY(!table.allows("move-ship 4,1 NW 3,1 E"));
        QVERIFY(!table.allows("move-ship 4,1 NE 4,1 E"));
        table.play("move-ship 4,1 NE 3,1 E");
        QCOMPARE(table.options("move-ship"), 0);
        QCOMPARE(table.lane("4,1 NE").owner, nobody);
    }

    void aNewShipStaysForThatTurn() {
        CatanTable table({.keys = seafarers, .pieces = "1 settlement 3,1 NE"});
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 NW");
        QCOMPARE(table.options("move-ship"), 0);
        table.goRound();
        QCOMPARE(table.options("move-ship"), 2);
    }

    void aRouteBetweenTwoBuildingsIsClosed() {
        CatanTable table({.keys = seafarers, .pieces = "1 settlement 3,1 NE 5,1 NW; 1 ship 4,1 NW 4,1 NE"});
        table.roll();
        QCOMPARE(table.options("move-ship"), 0);
    }

    void aRingOfShipsOpensAtItsSettlement() {
        CatanTable table(
            {.keys = seafarers, .pieces = "1 settlement 4,1 NW; 1 ship 4,1 NW 4,1 NE 4,1 E 4,1 SE 4,1 SW 4,1 W"});
        table.roll();
        QVERIFY(table.allows("move-ship 4,1 NW 3,1 NE") && table.allows("move-ship 4,1 W 3,1 NE"));
        QVERIFY(!table.allows("move-ship 4,1 E 3,1 NE"));
    }

    void aRingIsClosedOnceItJoinsTwoBuildingsOrKnights() {
        const QString ring = "1 ship 4,1 NW 4,1 NE 4,1 E 4,1 SE 4,1 SW 4,1 W 5,1 NW; 1 settlement 5,1 N; ";
        for (const char* other : {"1 settlement 4,1 NW", "1 ship 3,1 NE; 1 settlement 3,1 N", "1 knight 4,1 SW"}) {
            CatanTable table({.keys = "modules: [seafarers, cities-and-knights]\n", .pieces = ring + other});
            table.roll();
            QVERIFY2(table.options("move-ship") == 0, other);
        }
    }

    void aRingThatJoinsNoTwoBuildingsIsOpenAtEveryShip() {
        // The closed route from 5,1 N to 5,1 SE does not need the ring that hangs from it.
        CatanTable table({.keys = seafarers,
                          .pieces = "1 ship 4,1 NW 4,1 NE 4,1 E 4,1 SE 4,1 SW 4,1 W 5,1 NW 5,1 NE 5,1 E; "
                                    "1 settlement 5,1 N 5,1 SE"});
        table.roll();
        for (const QString side : {"NW", "NE", "E", "SE", "SW", "W"}) {
            QVERIFY(table.allows("move-ship 4,1 " + side + " 5,1 SE"));
        }
        QVERIFY(!table.allows("move-ship 5,1 NW 5,1 SE") && !table.allows("move-ship 5,1 NE 5,1 SE"));
    }

    void thePirateMayGoToTheFrameAndRobsNobodyThere() {
        CatanTable table({.keys = seafarers + "pirate: [4, 1]", .pieces = "2 settlement 3,1 NE; 2 ship 4,1 NW"});
        table.give(2, "1 lumber 1 wool");
        table.roll(3, 4);
        QVERIFY(moveFor(table.game, {.action = {"pirate"}, .at = Cell{7, 1}}) ==
                Move{.action = table.game.rules().moves.at("pirate")});
        table.play("pirate; end-turn");
        QVERIFY(table.scenario.hexes.find(standingOf(table.state()).map.pirate.value()) == nullptr);
        table.roll(3, 4);
        QVERIFY(!table.allows("pirate") && table.allows("pirate 4,1"));
        table.play("robber 1,1");
        QVERIFY(table.allows("ship 4,1 NE"));
    }

    void theSecondLakePaysOnFourAndTen() {
        const Hex second{.at = {3, 2}, .terrain = Terrain::Lake, .lake = LakeKind::Second};
        for (const auto& [red, yellow, pays] :
             {std::tuple(2, 2, true), {5, 5, true}, {1, 1, false}, {1, 2, false}, {5, 6, false}, {6, 6, false}}) {
            CatanTable table({.keys = withFish, .hexes = {second}, .pieces = "1 settlement 3,2 N"});
            table.roll(red, yellow);
            QCOMPARE(table.step() == "draw-fish", pays);
        }
        CatanTable start({.keys = withFish, .hexes = {second}, .players = 1, .drafts = true});
        start.play("settlement 1,4 N; road 1,4 NE; settlement 3,2 N; road 3,2 NE; draw one-fish");
        QCOMPARE(start.step(), "before-roll");
    }

    void thePirateRobsShipsAndStopsThem() {
        CatanTable table({.keys = seafarers, .pieces = "2 settlement 3,1 NE; 2 ship 4,1 NW"});
        table.give(2, "1 lumber 1 wool 1 ore");
        table.roll(3, 4);
        QVERIFY(!table.allows("pirate 3,1"));
        table.play("pirate 4,1; stolen ore; end-turn");
        table.roll();
        QCOMPARE(table.hand(1), "1 ore");
        QVERIFY(!table.allows("ship 4,1 NE") && table.allows("ship 4,0 E"));
        QCOMPARE(table.options("move-ship"), 0);
    }

    void aGoldFieldPaysResourcesOfChoice() {
        CatanTable table({.keys = seafarers, .pieces = "2 city 5,1 N; 3 settlement 5,1 S"});
        table.roll(4, 6);
        table.play("take ore; take wool; take brick");
        QCOMPARE(table.hand(2), "1 wool and 1 ore");
        QCOMPARE(table.hand(3), "1 brick");
    }

    void eachNewIslandPaysItsBonusOnce() {
        CatanTable table({.keys = seafarers + "island_bonus: [2]",
                          .pieces = "1 settlement 3,1 NE; 1 ship 4,1 NW 4,1 NE 5,1 NW 5,1 NE; 2 settlement 5,1 S"});
        table.give(1, "2 lumber 2 brick 2 wool 2 grain");
        table.roll();
        table.play("settlement 5,1 NW");
        QCOMPARE(table.points(1), 4);
        table.play("settlement 5,1 NE");
        QCOMPARE(table.points(1), 5);
        QCOMPARE(table.points(2), 1);
    }

    void fishingHexesGroundsAndTheLakePayTokens() {
        CatanTable table({.keys = withFish + "fishing_grounds: [{corner: [1, 1, NE], number: 6}]",
                          .hexes = {lake, shoal},
                          .pieces = "1 city 3,1 NE; 2 settlement 2,1 N 3,2 S"});
        table.roll(3, 3);
        QCOMPARE(table.game.chanceOf(0), 11 / 30.0);
        table.play("draw one-fish; draw three-fish; draw two-fish; end-turn");
        table.roll(5, 6);
        table.play("draw two-fish");
        QCOMPARE(table.fish(1), 4);
        QCOMPARE(table.count(2, "two-fish"), 2);
    }

    void theRobberStopsTheLake() {
        CatanTable table({.keys = withFish + "robber: [3, 2]", .hexes = {lake}, .pieces = "1 settlement 3,2 S"});
        table.roll();
        QCOMPARE(table.step(), "turn");
    }

    void aSecondSettlementBesideFishStartsWithAToken() {
        CatanTable table({.keys = withFish,
                          .hexes = {lake},
                          .pieces = "1 settlement 1,1 N 3,2 S; 1 road 1,1 NE 3,2 SE",
                          .players = 1,
                          .drafts = true});
        table.play("draw two-fish");
        QCOMPARE(table.step(), "before-roll");
    }

    void aShortSupplyPaysNobody() {
        CatanTable table(
            {.keys = withFish + "options: {fishermen: {one_fish_tokens: 1, two_fish_tokens: 0, three_fish_tokens: 0}}",
             .hexes = {lake},
             .pieces = "1 city 3,2 S; 2 settlement 3,2 N"});
        table.roll();
        QCOMPARE(table.step(), "turn");
    }

    void aFullHandMaySwapOneToken() {
        CatanTable table({.keys = withFish, .hexes = {lake}, .pieces = "1 city 3,2 S"});
        table.give(1, "7 one-fish");
        table.roll();
        table.play("spend one-fish; draw three-fish");
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.fish(1), 9);
    }

    void fishBuyFiveFavoursWithoutChange() {
        CatanTable table({.keys = withFish, .pieces = "1 settlement 2,2 N"});
        table.give(1, "1 one-fish 2 two-fish 6 three-fish");
        table.give(2, "1 wool");
        table.roll();
        table.play("fish-robber; spend three-fish");
        QCOMPARE(table.state().robber(), noHex);
        table.play("fish-steal 2; spend three-fish; stolen wool");
        table.play("fish-resource ore; spend two-fish; spend two-fish");
        table.play("fish-road; spend three-fish; spend three-fish; road 2,2 NE");
        table.play("fish-card; spend three-fish; spend three-fish; spend one-fish; draw knight");
        QCOMPARE(table.hand(1), "1 wool and 1 ore");
        QCOMPARE(table.count(1, "knight"), 1);
        QCOMPARE(table.options("fish-resource"), 0);
    }

    void twoFishSendThePirateAway() {
        CatanTable table({.keys = "modules: [seafarers, fishermen]\npirate: [4, 1]"});
        table.give(1, "1 two-fish");
        table.roll();
        table.play("fish-pirate; spend two-fish");
        QVERIFY(!standingOf(table.state()).map.pirate);
    }

    void theOldBootRaisesTheTargetAndGoesToNobodyWithFewerPoints() {
        CatanTable table({.keys = withFish, .hexes = {lake}, .pieces = "1 settlement 3,2 S; 2 settlement 1,1 N"});
        table.roll();
        table.play("draw old-boot");
        QCOMPARE(targetOf(table.state(), 0), 11);
        QVERIFY(!table.allows("pass-boot 3"));
        table.play("pass-boot 2");
        QCOMPARE(targetOf(table.state(), 0), 10);
        QCOMPARE(targetOf(table.state(), 1), 11);
    }
};

QTEST_GUILESS_MAIN(SeaAndFishTest)
#include "sea_and_fish_test.moc"
