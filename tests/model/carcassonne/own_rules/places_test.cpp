// How rules count, what they can say of places, and the features that a designer declares.
#include "tests/support/own_rules_table.h"

using namespace tilewright;
using namespace tilewright::testing;

class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    // Row 0 is, from 2,0: player 1's road end, a mill, a road with player 2's farmer south of it, an empty cell, the
    // star, player 2's cloister, and a town with a pennant. Rows 1 and 2 hold only fields, and row 2 ends at 0,2.
    void aNumberIsWhatItsWordsSay_data() {
        QTest::addColumn<QByteArray>("number");
        QTest::addColumn<int>("value");
        const auto row = [](const char* number, int value) { QTest::newRow(number) << QByteArray(number) << value; };
        row("{count: follower}", 3);
        row("{count: follower, of: rivals}", 2);
        row("{count: follower, at: road}", 1);
        row("{count: follower, at: {around: new-tile}}", 1);
        row("{count: follower, at: {around: new-tile, cells: large-square}}", 2);
        row("{count: tile, at: {around: new-tile}}", 4);
        row("{count: tile, at: {around: new-tile, cells: .../..x/..x}}", 2);
        row("{count: tile, at: road}", 3);
        row("{count: tile, at: {tiles-of: cloister}}", 6);
        row("{count: [road, city]}", 2);
        row("{count: road, where: {any: mill, at: it}}", 1);
        row("{count: road, where: {finished: it}}", 0);
        row("{count: [mill, star, pennant]}", 3);
        row("{count: pennant, at: {bordering: field}}", 1);
        row("{count: tile, at: {line: new-tile, towards: east}}", 2);
        row("{count: tile, at: {line: new-tile, towards: west}}", 0);
        row("{count: mill, at: {away: new-tile, towards: west, cells: 3}}", 1);
        row("{count: follower, at: {quarter: new-tile, towards: south-west}}", 2);
        row("{count: tile, at: {corners: new-tile}}", 4);
        row("{count: player, where: {is: it, among: {majority: road}}}", 1);
        row("{count: follower, of: {highest: player, by: {count: follower, of: it}}}", 2);
        row("{count: follower, of: {lowest: player, by: {count: follower, of: it}}}", 1);
        row("{count: follower, where: {not: {any: [road, cloister], at: it}}}", 1);
        row("{count: tile, where: {any-of: [{any: mill, at: it}, {any: star, at: it}]}}", 2);
        row("{worth: road}", 3);
        row("{sections: [road, city]}", 4);
        row("{count: field, at: {adjoining: cloister}}", 1);
        row("{open-ends: [road, city]}", 2);
        row("{in-hand: follower, of: rivals}", 5);
        row("turn-number", 7);
        row("{sum: [1, 2, {product: [3, 4]}]}", 15);
        row("{difference: [9, {largest: [2, 5]}, {smallest: [1, 3]}]}", 3);
        row("{quotient: 7, by: 2, round: up}", 4);
        row("{quotient: 7, by: 0}", 0);
    }

    void aNumberIsWhatItsWordsSay() {
        QFETCH(QByteArray, number);
        OwnRulesTable table({"id: sack, kind: counter",
                             "when: {tile-laid: star}, do: {take: sack, amount: " + number + "}",
                             "id: town, features: [{kind: city, edges: [E], pennants: 1}]"});
        table.turn(1, "end 2,0 180", "a follower on the road");
        table.turn(2, "cloister 7,0", "a follower on the cloister");
        table.turn(1, "mill 3,0");
        table.turn(2, "road 4,0", "a follower on the field");
        table.turn(1, "town 8,0");
        table.turn(1, "star 6,0");
        QTEST(table.count(1, "sack"), "value");
    }

    void aShapeTurnsWithItsTile() {
        OwnRulesTable table(
            {.rules =
                 "when: {tile-laid: star}, do: {score: {count: tile, at: {around: new-tile, cells: .x./.../...}}}"});
        table.turn(1, "star 3,0");
        table.turn(2, "star 7,0 180");
        QCOMPARE(table.scores(), (Scores{0, 1}));
    }

    void aQuestArrowIsADirection() {
        OwnRulesTable table(
            {.rules =
                 "when: tile-laid, do: {score: {count: mill, at: {line: new-tile, towards: {arrow-on: new-tile}}}}",
             .tiles = "id: quest, quest: E",
             .modules = "arrows-and-pairs"});
        table.turn(1, "mill 3,0");
        table.turn(2, "end 4,0");
        table.turn(1, "quest 5,0 180");
        QCOMPARE(table.scores(), (Scores{1, 0}));
    }

    void aDeclaredFeatureIsFinishedByItsCells() {
        OwnRulesTable table(
            {.things =
                 "id: orchard, kind: feature, at: star, cells: .../xxx/..., points: {finished: 3, unfinished: 1}"});
        table.turn(1, "star 3,0", "follower on the orchard");
        table.turn(2, "field 2,0");
        QCOMPARE(table.finalScores(), (Scores{2, 0}));
        table.turn(1, "field 4,0");
        QCOMPARE(table.scores(), (Scores{9, 0}));
        QCOMPARE(table.supply(1), 7);
    }

    void twoTokensOfAPlayerJoinTheirFeaturesUntilOneLeaves() {
        OwnRulesTable table({"id: raft, kind: token, stock: 2, joins: same-player",
                             "when: {tile-laid: mill}, do: {put: raft, at: {all: mill, at: new-tile}}\n"
                             "when: {tile-laid: star}, do: {remove: {all: raft, at: {around: new-tile}}}"});
        table.turn(1, "mill 2,0", "a follower on the road");
        table.turn(2, "road 7,0");
        table.turn(1, "mill 8,0");
        QCOMPARE(table.finalScores(), (Scores{3, 0}));
        table.turn(2, "star 8,-1");
        QCOMPARE(table.finalScores(), (Scores{1, 0}));
        QCOMPARE(table.supply(1, "raft"), 1);
    }

    void aMovedPieceKeepsItsOwner() {
        OwnRulesTable table({.rules = "when: {tile-laid: cloister}, do: {move: {all: follower, of: rivals}, to: {all: "
                                      "cloister, at: new-tile}}"});
        table.turn(1, "road 2,0", "a follower on the road");
        table.turn(2, "cloister 7,0");
        QCOMPARE(table.finalScores(), (Scores{4, 0}));
    }

    void aPieceThatIsSafeFromRulesIsNotOfferedToBeMoved() {
        OwnRulesTable table({.rules = "never: {taken: follower, by: rule}\n"
                                      "when: {tile-laid: cloister}, do: {move: follower, to: cloister}"});
        table.turn(1, "road 2,0", "a follower on the road");
        table.lay(2, "cloister 7,0");
        QCOMPARE(table.step(), "act");
    }

    void twoCitiesThatShareASideJoinWhenItIsCovered() {
        CarcassonneTable table(
            {.tiles = "id: split, features: [{kind: city, edges: [W]}, {kind: city, edges: [N], shares: [W]}]"});
        table.turn(1, "split 3,0", "a follower on the city");
        table.turn(2, "cap 3,-1 270");
        QCOMPARE(table.scores(), (Scores{0, 0}));
        table.turn(1, "cap 2,0 180");
        QCOMPARE(table.scores(), (Scores{6, 0}));
    }

    void aBridgeIsARoadToRules() {
        OwnRulesTable table({.rules = "when: {after-follower: road}, do: {score: {count: road, at: new-tile}}",
                             .modules = "bridges-castles-bazaars"});
        table.turn(1, "field 3,0", "bridge");
        QCOMPARE(table.scores(), (Scores{1, 0}));
    }
};

QTEST_GUILESS_MAIN(PlacesTest)
#include "places_test.moc"
