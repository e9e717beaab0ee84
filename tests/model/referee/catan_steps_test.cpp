#include "model/catan/play/record.h"
#include "model/catan/play/referee.h"
#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// Makes the steps as a file has them, and gives the log, or else why one is refused.
QString rule(CatanTable& table, const QByteArray& steps) {
    EventLog heard;
    const Scenario file = mapFrom("examples: [{title: x, moves: [" + steps + "]}]");
    for (const RecordedMove& recorded : file.examples[0]->moves) {
        const tl::expected<Move, Text> move = moveFor(table.game, recorded);
        if (!move) {
            return CatanTable::text(move.error());
        }
        table.game.play(*move, &heard);
    }
    QStringList lines;
    for (const Event& event : heard.events) {
        lines << CatanTable::text(describe(table.game.rules(), event));
    }
    return lines.join(' ').trimmed();
}

} // namespace

class CatanRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void cardsComeFromTheBankAndCanBeSpent() {
        CatanTable table({.pieces = "1 settlement 2,2 N"});
        table.roll();
        QVERIFY(!table.allows("city 2,2 N"));
        QCOMPARE(rule(table,
                      "{referee: give, what: ore, count: 4, player: 1}, "
                      "{referee: give, what: grain, count: 2, player: 1}, {referee: take, what: ore, player: 1}"),
                 "The referee gives 4 ore to Player 1. The referee gives 2 grain to Player 1. "
                 "The referee takes 1 ore from Player 1.");
        QCOMPARE(table.state().bank[Good::Ore], 16);
        QVERIFY(table.allows("city 2,2 N"));
    }

    void aDevelopmentCardComesOffItsPileAndCanBePlayedAtOnce() {
        CatanTable table({});
        rule(table, "{referee: give, what: monopoly, player: 1}");
        QCOMPARE(table.state().piles[Card::Monopoly], 1);
        QVERIFY(table.allows("play monopoly"));
        rule(table, "{referee: take, what: monopoly, player: 1}");
        QCOMPARE(table.state().piles[Card::Monopoly], 2);
        QVERIFY(!table.allows("play monopoly"));
    }

    void pointsAreItemisedAndWinOnTheirHoldersTurn() {
        CatanTable table({.pieces = "2 city 2,2 N"});
        rule(table, "{referee: give, what: points, count: 9, player: 2}, {referee: take, what: points, player: 2}");
        const std::vector<ScoreLine> lines = scoreOf(table.state(), 1);
        QCOMPARE(table.game.rules().scores[lines.back().source].key, "referee");
        QCOMPARE(lines.back().points, 8);
        QVERIFY(!table.game.isOver());
        QCOMPARE(rule(table, "{referee: give, what: points, count: 10, player: 1}"),
                 "The referee gives 10 points to Player 1. Player 1 wins with 10 points.");
        QCOMPARE(rule(table, "{referee: take, what: points, player: 1}"),
                 "the referee's step comes after the end: Player 1 has won");
    }

    void aBuildingNeedsNoRoadOrDistanceAndProducesWhereItStands() {
        CatanTable table({.pieces = "2 settlement 1,4 N"});
        rule(table, "{referee: put, what: city, player: 1, corner: [1, 4, NE]}, "
                    "{referee: move, what: settlement, to_corner: [2, 2, N]}");
        QCOMPARE(table.stock(1, "city"), 3);
        QCOMPARE(table.points(1), 2);
        table.roll();
        QCOMPARE(table.hand(1), "2 ore");
        QCOMPARE(table.hand(2), "nothing");
    }

    void theLongestRoadFollowsWhatIsPutAndRemoved() {
        CatanTable table({.pieces = "1 road 2,2 NE 2,2 E 2,2 SE 2,2 SW"});
        QCOMPARE(rule(table, "{referee: put, what: road, player: 1, edge: [2, 2, W]}").section(". ", 1),
                 "Player 1 gains 2 points for the longest road.");
        rule(table, "{referee: put, what: settlement, player: 2, corner: [2, 2, S]}");
        QCOMPARE(table.points(1), 0);
        rule(table, "{referee: remove, what: settlement}");
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.stock(2, "settlement"), 5);
    }

    void theLargestArmyFollowsPlayedKnights() {
        CatanTable table({});
        rule(table,
             "{referee: give, what: army, count: 3, player: 1}, {referee: give, what: army, count: 3, player: 2}");
        QCOMPARE(table.points(1), 2);
        rule(table, "{referee: take, what: army, player: 1}");
        QCOMPARE(table.points(1), 0);
        QCOMPARE(table.points(2), 2);
    }

    void aCityTakesItsWallAndMetropolisAlong() {
        CatanTable table({.keys = "modules: [cities-and-knights]", .pieces = "1 city 2,2 N; 1 wall 2,2 N"});
        rule(table, "{referee: put, what: trade-metropolis, player: 1, corner: [2, 2, N]}");
        QCOMPARE(rule(table, "{referee: move, what: city, to_corner: [2, 3, S]}").count('.'), 1);
        QVERIFY(table.site("2,3 S").wall && !table.site("2,2 N").wall);
        QCOMPARE(table.points(1), 4);
        rule(table, "{referee: remove, what: city}");
        QCOMPARE(table.points(1), 0);
        QCOMPARE(table.stock(1, "wall"), 3);
    }

    void aKnightKeepsHisStrengthAndHelmetWhenMoved() {
        CatanTable table({.keys = "modules: [cities-and-knights]"});
        rule(table, "{referee: put, what: mighty-knight, player: 2, corner: [2, 2, N]}, "
                    "{referee: put, what: helmet, player: 2, corner: [2, 2, N]}, "
                    "{referee: move, what: mighty-knight, to_corner: [2, 2, S]}");
        QVERIFY(table.knight("2,2 S").strength == 3 && table.knight("2,2 S").active);
        QCOMPARE(table.stock(2, "knight"), 5);
    }

    void barbariansStopAHexUntilTheyAreRemoved() {
        CatanTable table({.keys = "modules: [districts, cities-and-knights, fishermen]", .pieces = "1 road 1,4 NE"});
        rule(table, "{referee: put, what: camp, at: [1, 4]}, {referee: put, what: barbarian, at: [1, 4]}");
        QVERIFY(table.lane("1,4 NE").broken && table.horde("1,4").barbarians == 1);
        rule(table, "{referee: remove, what: camp}");
        QCOMPARE(table.site("1,4 N").barred, 0);
    }

    void aDesignersTitleAndPointsFollowButNoWhenFires() {
        CatanTable table({.keys = R"(things:
  - {id: fame, kind: counter, cap: 5, worth: 1}
  - {id: hero, kind: title, goes_to: {most: fame, worth: 2}}
  - {id: flag, kind: token, stock: 1, lies_on: hex}
played_rules:
  - {name: Housewarming, when: {built: settlement}, do: [{take: fame}]}
)"});
        rule(table, "{referee: give, what: own-fame, count: 3, player: 2}");
        QCOMPARE(table.points(2), 5);
        rule(table, "{referee: put, what: settlement, player: 2, corner: [2, 2, N]}");
        QCOMPARE(table.points(2), 6);
        QCOMPARE(rule(table, "{referee: give, what: own-fame, count: 3, player: 2}"),
                 "the referee cannot give 3 fames to Player 2: only 2 can be given");
        QCOMPARE(rule(table, "{referee: put, what: own-flag, player: 1, at: [2, 2]}, "
                             "{referee: put, what: own-flag, player: 1, at: [3, 2]}"),
                 "the referee cannot put Player 1's flag on 3,2: none is left in the stock");
    }

    void aStepThatMakesNoSenseSaysWhy_data() {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QString>("why");
        const auto row = [](const char* step, const char* why) { QTest::newRow(step) << QByteArray(step) << why; };
        row("referee: give, what: oer, player: 1", "give “oer”: the game has no “oer” to give; the nearest is “ore”");
        row("referee: give, what: ore, count: 20, player: 1", "give 20 ore to Player 1: only 19 can be given");
        row("referee: give, what: ore, player: 257", "give “ore”: the game has no player 257");
        row("referee: give, what: ore", "give “ore”: it names no player");
        row("referee: take, what: ore, player: 2", "take 1 ore from Player 2: Player 2 has none");
        row("referee: put, what: road, player: 1", "put “road”: it does not say where the piece goes");
        row("referee: put, what: city, player: 1, at: [2, 2]",
            "put Player 1's city on 2,2: that place is taken, or is of the wrong sort");
        row("referee: put, what: city, player: 1, corner: [40, 2, N]", "put “city”: 40,2 N is not on the map");
        row("referee: move, what: robber, to: [0, 0]",
            "move the robber from 3,2 to 0,0: that place is taken, or is of the wrong sort");
        row("referee: remove, what: settlement",
            "remove “settlement”: several such pieces fit, so it must name the player and the place");
        row("referee: remove, what: settlement, player: 2, corner: [1, 1, SE]",
            "remove Player 2's settlement from 1,1 SE: no such piece stands there");
    }

    void aStepThatMakesNoSenseSaysWhy() {
        QFETCH(const QByteArray, step);
        QFETCH(const QString, why);
        CatanTable table({.pieces = "1 settlement 2,2 N; 2 settlement 2,3 S"});
        QCOMPARE(rule(table, '{' + step + '}'), "the referee cannot " + why);
    }
};

QTEST_GUILESS_MAIN(CatanRefereeTest)
#include "catan_steps_test.moc"
