#include "tests/support/referee_driver.h"
#include "views/catan/table/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// Both have two settlements and two roads. Player 1 holds an ore, and is about to roll.
QByteArray landslide() {
    return contentsOf("frozen/catan-4-referee.yaml");
}

struct Referee : RefereeDriver<views::CatanTable> {
    Referee() : RefereeDriver(landslide(), Qt::Key_2) {}

    const catan::play::State& state() const { return table().now().state(); }
    int ore(int seat) const { return state().hands[static_cast<engine::Seat>(seat)][catan::Good::Ore]; }
};

} // namespace

class CatanRefereePanelTest : public QObject {
    Q_OBJECT

private slots:
    void cardsAndPointsAreGivenTakenAndUndoneOneStepAtATime() {
        Referee user;
        user.pickIn("referee-whose", "Player 2");
        QVERIFY(!user.panelButton("Take 1 ore from Player 2")->isEnabled());
        user.setCount(3);
        user.push("Give 3 ore to Player 2");
        user.push("Give 3 points to Player 2");
        QCOMPARE(user.ore(1), 3);
        QCOMPARE(user.pointsOf(1), 5);
        QCOMPARE(user.table().now().scoreOf(1).back().reason, "The referee");
        QVERIFY(user.log().contains("The referee gives 3 ore to Player 2."));
        user.undo();
        QCOMPARE(user.pointsOf(1), 2);
        QCOMPARE(user.ore(1), 3);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.pointsOf(1), 5);
    }

    void aPieceIsPutMovedAndRemovedOnTheBoard() {
        Referee user;
        user.pickIn("referee-piece", "City");
        // Seven hexes have 24 corners. Four are taken, but two of those by Player 1's own settlements.
        QCOMPARE(user.spots().size(), 22U);
        user.clickSpot("Put Player 1's city on 1,0 NE");
        QCOMPARE(user.pointsOf(0), 4);
        user.push("Move");
        user.clickSpot("Move the robber");
        QCOMPARE(user.spots().size(), 6U);
        user.clickSpot("to 2,2");
        QVERIFY(user.log().contains("The referee moves the robber from 1,1 to 2,2."));
        user.push("Remove");
        user.clickSpot("Remove Player 2's settlement");
        QCOMPARE(user.pointsOf(1), 1);
    }

    void escapePutsALiftedPieceBack() {
        Referee user;
        user.push("Move");
        user.clickSpot("Move the robber");
        user.press(Qt::Key_Escape);
        // Four settlements, four roads and the robber.
        QCOMPARE(user.spots().size(), 9U);
        QCOMPARE(user.table().match().history().count(), 0);
    }

    void theKeyboardAloneGivesAndPuts() {
        Referee user;
        user.tabTo("Give 1 ore to Player 1");
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Space);
        QCOMPARE(user.ore(0), 3);
        user.tabTo("Put", Qt::Key_Backtab);
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Return);
        QCOMPARE(user.pointsOf(0), 3);
    }

    void botsAndTheSpaceBarWaitUntilTheRefereeIsDone() {
        Referee user;
        user.press(Qt::Key_Space);
        QCOMPARE(user.state().now.roll(), 0U);
        user.table().match().setController(0, views::Controller::GreedyBot);
        QVERIFY(!user.table().match().isBotThinking());
        user.push("Give 1 ore to Player 1");
        QVERIFY(!user.table().match().isBotThinking());
        user.push("Back to the game");
        QVERIFY(user.table().match().isBotThinking());
    }

    void pointsThatWinEndTheGameAndTheRefereesWork() {
        Referee user;
        user.setCount(4);
        user.push("Give 4 points to Player 1");
        QVERIFY(user.textOf("referee-prompt").startsWith("The game is over"));
        QVERIFY(!user.panelButton("Put")->isEnabled());
    }

    void aKeptExampleSaysThatItHasRefereeSteps() {
        Referee user;
        user.push("Give 1 ore to Player 1");
        user.keepAsExample("A gift");
        QCOMPARE(user.examples().mid(0, 2), (QStringList{"A landslide (6 referee steps)", "A gift (1 referee step)"}));
        user.openExample("A landslide (6 referee steps)");
        QCOMPARE(user.textOf("notice"), "This example has 6 referee steps, made by hand and not by the rules in play.");
        QCOMPARE(user.ore(0), 4);
        QCOMPARE(user.pointsOf(0), 4);
    }
};

QTEST_MAIN(CatanRefereePanelTest)
#include "referee_test.moc"
