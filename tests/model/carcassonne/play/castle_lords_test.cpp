#include "tests/support/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

CarcassonneTable tableWith(const QByteArray& others = {}, const QByteArray& keys = {}, int players = 2) {
    return CarcassonneTable({"castle-lords" + others,
                             "id: castle, features: [{kind: road, edges: [W], marks: [lord-castle]}]\n"
                             "id: inn, features: [{kind: road, edges: [W, E], marks: [inn]}]\n"
                             "id: portal, marks: [portal]",
                             keys, players});
}

void layRoad(CarcassonneTable& table, std::initializer_list<int> columns) {
    for (const int x : columns) {
        table.turn(table.decider(), QString("road %1,0").arg(x));
    }
}

} // namespace

class CastleLordsTest : public QObject {
    Q_OBJECT

private slots:
    void fourDifferentTilesHaveACastleThatEndsItsRoad() {
        const auto& tiles = files::carcassonneLibrary().find({"castle-lords"})->tiles;
        QCOMPARE(tiles.size(), 4U);
        for (const Shared<Tile>& tile : tiles) {
            QCOMPARE(tile->count, 1);
            QCOMPARE(std::ranges::count_if(tile->features,
                                           [](const Feature& road) {
                                               return has(road.marks, Mark::LordCastle) && road.sides.size() == 1;
                                           }),
                     1);
        }
    }

    void theCastleTileTakesALordOrAFarmerButNoHighwayman() {
        auto table = tableWith();
        table.lay(1, "castle 0,0 180");
        QVERIFY(table.offers("as Lord"));
        QVERIFY(table.offers("on the field"));
        QVERIFY(!table.offers("on the road"));
    }

    void aLordNeedsAFreeRoadAndOccupiesIt() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        table.lay(2, "road 1,0");
        QVERIFY(!table.offers("on the road"));
        table.turn(1, "road 5,0", "on the road");
        table.lay(2, "castle 6,0");
        QVERIFY(!table.offers("as Lord"));
    }

    void aLordScoresFifteenForFiveTiles() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        layRoad(table, {1, 2, 3});
        table.turn(2, "end 4,0");
        QCOMPARE(table.scores(), (Scores{15, 0}));
        QCOMPARE(table.supply(1), 7);
    }

    void lordAndHighwaymanWeighTheSameAndEachScoresInHisOwnWay() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        table.turn(2, "end 3,0", "on the road");
        layRoad(table, {1, 2});
        QCOMPARE(table.scores(), (Scores{10, 4}));
    }

    void aLordWithoutTheMajorityScoresNothing() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        table.turn(2, "road 2,0", "on the road");
        table.turn(2, "end 4,0", "on the road");
        layRoad(table, {1, 3});
        QCOMPARE(table.scores(), (Scores{0, 5}));
    }

    void twoLordsOfOnePlayerScoreOnce() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        table.turn(1, "castle 2,0", "as Lord");
        layRoad(table, {1});
        QCOMPARE(table.scores(), (Scores{6, 0}));
    }

    void aFriendlyGameCapsTheRoadAtFiftyAfterTheInn() {
        for (const auto& [friendly, points] : {std::pair{"false", 56}, {"true", 50}}) {
            auto table =
                tableWith(", inns-and-cathedrals", "options: {castle-lords: {friendly: " + QByteArray(friendly) + "}}");
            table.turn(1, "castle 0,0 180", "as Lord");
            layRoad(table, {1, 2, 3, 4});
            table.turn(1, "inn 5,0");
            table.turn(2, "end 6,0");
            QCOMPARE(table.scores(), (Scores{points, 0}));
        }
    }

    void anUnfinishedCastleRoadIsAnOrdinaryRoad() {
        auto table = tableWith();
        table.turn(1, "castle 0,0 180", "as Lord");
        table.turn(2, "road 3,0", "on the road");
        layRoad(table, {1, 2});
        QCOMPARE(table.finalScores(), (Scores{4, 4}));
    }

    void anInnDoublesBothWaysOfScoringAndVoidsAnUnfinishedRoad() {
        auto table = tableWith(", inns-and-cathedrals");
        table.turn(1, "castle 0,0 180", "follower as Lord");
        table.turn(2, "inn 2,0", "follower on the road");
        layRoad(table, {1});
        QCOMPARE(table.finalScores(), (Scores{0, 0}));
        table.turn(2, "end 3,0");
        QCOMPARE(table.scores(), (Scores{2 + 4 + 6 + 8, 8}));
    }

    void aPortalSeatsALordOnlyOnAFreeRoad() {
        auto table = tableWith(", princess-and-dragon");
        table.turn(1, "castle 0,0 180");
        table.turn(2, "castle 4,0 180");
        table.turn(1, "road 5,0", "on the road");
        table.lay(2, "portal 8,0");
        QVERIFY(!table.offers("as Lord on the castle at 4,0"));
        table.choose("as Lord on the castle at 0,0");
        table.turn(1, "end 1,0");
        QCOMPARE(table.scores(), (Scores{0, 3}));
    }

    void aBarnMayStandOnACastleTile() {
        auto table = tableWith(", abbey-and-mayor");
        table.turn(1, "field 1,0");
        table.lay(2, "castle 0,0");
        QVERIFY(table.offers("barn on the north-west corner of 1,1"));
    }

    void aWagonThatMovesToAFreeEntranceIsALord() {
        for (const bool occupied : {false, true}) {
            auto table = tableWith(", abbey-and-mayor");
            table.turn(1, "end 0,0 180", "wagon on the road");
            table.turn(2, "castle 0,-1 180", occupied ? "follower as Lord" : "");
            table.lay(1, "end 1,0");
            table.choose("Pass");
            QCOMPARE(table.offers("wagon to the road at 0,-1"), !occupied);
            if (!occupied) {
                table.choose("wagon to the road at 0,-1");
                table.turn(2, "end 1,-1");
                QCOMPARE(table.scores(), (Scores{2 + 3, 0}));
            }
        }
    }

    void theWorkedExampleOfSevenTilesComesOut() {
        constexpr int blue = 1, yellow = 2, green = 3, red = 4, black = 5;
        auto table = tableWith(", bridges-castles-bazaars", {}, 5);
        table.turn(blue, "castle 0,0 180", "as Lord");
        table.turn(yellow, "castle 6,0", "as Lord");
        table.turn(green, "road 3,0", "on the road");
        table.turn(red, "cap 6,-1 180", "on the city");
        table.turn(black, "cap 3,-1", "on the city");
        table.turn(blue, "cap 7,-1", "into a castle");
        table.turn(yellow, "cap 2,-1 180", "into a castle");
        layRoad(table, {1, 2, 4, 5});
        QCOMPARE(table.scores(), (Scores{28, 28, 7, 28, 7}));
    }

    void aCastleTakesTheValueOfALordWhoLacksTheMajority() {
        auto table = tableWith(", bridges-castles-bazaars", {}, 3);
        table.turn(1, "castle 4,0", "as Lord");
        table.turn(2, "end 0,0 180", "on the road");
        table.turn(3, "cap 4,-1 180", "on the city");
        table.turn(1, "cap 5,-1", "into a castle");
        table.turn(2, "road 2,0", "on the road");
        layRoad(table, {1, 3});
        QCOMPARE(table.scores(), (Scores{0, 5, 15}));
    }
};

QTEST_GUILESS_MAIN(CastleLordsTest)
#include "castle_lords_test.moc"
