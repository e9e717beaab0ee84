#include "model/carcassonne/play/referee.h"
#include "tests/support/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

QString wordsOf(const Text& text) {
    return QString::fromStdString(text.str());
}

/// Makes one step as a file has it, and gives its line in the log, or else why it is refused.
QString rule(CarcassonneTable& table, const QByteArray& step) {
    const Scenario file = tileSetFrom("examples: [{title: x, turns: [{unplaced: true, choices: [{" + step + "}]}]}]");
    const tl::expected<Move, Text> move = refereeMoveFor(table.game, file.examples[0]->turns[0].choices[0]);
    if (!move) {
        return wordsOf(move.error());
    }
    const Text line = describe(table.state(), *move);
    table.heard.events.clear();
    table.game.play(*move, &table.heard);
    return wordsOf(line);
}

Account replayOf(const QByteArray& turns) {
    const CarcassonneTable table({});
    return replay(table.game.sharedRules(), *tileSetFrom("examples: [{title: x, turns: [" + turns + "]}]").examples[0]);
}

} // namespace

class CarcassonneRefereeTest : public QObject {
    Q_OBJECT

private slots:
    void pointsHaveTheRefereeAsTheirSource() {
        CarcassonneTable table({});
        QCOMPARE(rule(table, "referee: take, what: points, count: 4, player: 2"),
                 "The referee takes 4 points from Player 2");
        QCOMPARE(table.scores(), (Scores{0, -4}));
        QCOMPARE(table.game.rules().sources[table.heard.events.at(0).source].key, "referee");
    }

    void aFollowerJoinsAHeldRoadAndSharesIt() {
        CarcassonneTable table({});
        table.turn(1, "end 1,0 180", "follower on the road");
        table.turn(2, "road 2,0");
        QCOMPARE(rule(table, "referee: put, what: follower, player: 2, to: {at: [2, 0], feature: road}"),
                 "The referee puts Player 2's follower on the road at 2,0");
        QCOMPARE(table.supply(2), 6);
        table.turn(1, "end 3,0");
        QCOMPARE(table.scores(), (Scores{3, 3}));
        QCOMPARE(table.supply(2), 7);
    }

    void removingAFollowerFreesItsRoadForTheTileJustLaid() {
        CarcassonneTable table({});
        table.turn(1, "road 1,0", "follower on the road");
        table.lay(2, "road 2,0");
        QVERIFY(!table.offers("follower on the road"));
        rule(table, "referee: remove, what: follower");
        QVERIFY(table.offers("follower on the road"));
        QCOMPARE(table.supply(1), 7);
    }

    void aBuilderStaysWithItsFollowerOrGoesHome() {
        CarcassonneTable table({.modules = "traders-and-builders"});
        table.turn(1, "road 1,0", "follower on the road");
        table.turn(2, "road 2,0");
        rule(table, "referee: put, what: builder, player: 1, to: {at: [1, 0], feature: road}");
        rule(table, "referee: move, what: follower, to: {at: [2, 0], feature: road}");
        QCOMPARE(table.supply(1, "builder"), 0);
        rule(table, "referee: move, what: follower, to: {at: [5, 1], feature: field}");
        QCOMPARE(table.supply(1, "builder"), 1);
    }

    void aTowerBlockGoesBackToTheNamedPlayerUnlessSomeoneStandsOnIt() {
        CarcassonneTable table({.modules = "tower", .tiles = "id: base, marks: [tower]"});
        table.turn(1, "base 1,0");
        rule(table, "referee: put, what: tower-block, player: 1, to: {at: [1, 0], spot: tower}");
        rule(table, "referee: put, what: follower, player: 1, to: {at: [1, 0], spot: tower}");
        QCOMPARE(rule(table, "referee: remove, what: tower-block, player: 2"),
                 "the referee cannot remove Player 2's tower block from the tower at 1,0: a follower stands on it");
        rule(table, "referee: remove, what: follower");
        rule(table, "referee: remove, what: tower-block, player: 2");
        QCOMPARE(table.supply(1, "tower-block"), 9);
        QCOMPARE(table.supply(2, "tower-block"), 11);
    }

    void aBridgeChangesWhatFitsUntilItIsRemoved() {
        CarcassonneTable table({.modules = "bridges-castles-bazaars"});
        rule(table, "referee: take, what: bridge, count: 3, player: 1");
        table.draw(1, "field");
        QVERIFY(table.cells().split(' ').contains("4,0"));
        rule(table, "referee: put, what: bridge, player: 2, to: {at: [4, 1], spot: north-south}");
        QVERIFY(!table.cells().split(' ').contains("4,0"));
        rule(table, "referee: remove, what: bridge, player: 2");
        QVERIFY(table.cells().split(' ').contains("4,0"));
    }

    void aDesignersCounterScoresAtTheEndButNoWhenFires() {
        CarcassonneTable table({.keys = R"(things: [{id: coin, kind: counter, worth: 2}]
played_rules: [{name: Tithe, when: {gains: points}, do: [{take: coin}]}])"});
        rule(table, "referee: give, what: coin, count: 3, player: 2");
        rule(table, "referee: give, what: points, player: 1");
        QCOMPARE(table.finalScores(), (Scores{1, 6}));
    }

    void aStepIsMadeAtTheMomentThatItNames() {
        const QByteArray turn = "{tile: road, at: [1, 0], turn: 0, choices: [{referee: put, what: follower, player: 2, "
                                "to: {at: [1, 0], feature: road}, during: ";
        QCOMPARE(replayOf(turn + "act}]}").game.state().figures.size(), 1U);
        QCOMPARE(wordsOf(replayOf(turn + "place}]}").misplay.value().reason),
                 "the referee cannot put “follower”: there is no tile at 1,0");
        QCOMPARE(wordsOf(replayOf(turn + "wagon}]}").misplay.value().reason),
                 "the referee's step is made during “wagon”, which does not come at that point of the turn");
    }

    void stepsAfterTheLastTileAreToldAndOnlyTheLastTurnIsUnplaced() {
        const QByteArray unplaced = "{unplaced: true, choices: [{referee: give, what: points, count: 3, player: 1}]}";
        const Account account = replayOf("{tile: road, at: [1, 0], turn: 0}, " + unplaced);
        QCOMPARE(account.turns.size(), 1U);
        QCOMPARE(wordsOf(account.unplaced.value().log.at(0)), "The referee gives 3 points to Player 1");
        QCOMPARE(account.finalScores, (Scores{3, 0}));
        QCOMPARE(wordsOf(replayOf(unplaced + ", " + unplaced).misplay.value().reason),
                 "only the last turn may be unplaced");
    }
};

QTEST_GUILESS_MAIN(CarcassonneRefereeTest)
#include "carcassonne_steps_test.moc"
