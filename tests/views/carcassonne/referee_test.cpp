#include "tests/support/referee_driver.h"
#include "views/carcassonne/table/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// The start tile lies at 0,0 with a city, a road and two fields, and Player 1 has drawn a tile.
struct Referee : RefereeDriver<views::CarcassonneTable> {
    explicit Referee(const QByteArray& keys = {})
        : RefereeDriver("format: 1\ngame: carcassonne\ntitle: Toll\nplayers: 2\nsets: [base]\n" + keys, Qt::Key_3) {}

    const carcassonne::State& state() const { return table().now().state(); }
    int followers(engine::Seat seat) const { return state().supply(seat, carcassonne::PieceKind::Follower); }
};

} // namespace

class CarcassonneRefereePanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFollowerIsPutMovedAndRemovedWhileATileIsInHand() {
        Referee user;
        user.pickIn("referee-whose", "Player 2");
        user.push("Put");
        QCOMPARE(user.spots().size(), 4U);
        user.clickSpot("Put Player 2's follower on the city at 0,0");
        QCOMPARE(user.followers(1), 6);
        user.push("Move");
        user.clickSpot("Move Player 2's follower");
        user.clickSpot("to the road at 0,0");
        QVERIFY(user.log().contains("The referee moves Player 2's follower from the city at 0,0 to the road at 0,0"));
        user.push("Remove");
        user.clickSpot("Remove Player 2's follower");
        QCOMPARE(user.followers(1), 7);
        user.push("Back to the game");
        QVERIFY(user.textOf("prompt").startsWith("Player 1: place "));
    }

    void stepsWithATileInHandSurviveKeepingAndEachIsUndoneByItself() {
        Referee user;
        const carcassonne::TileKind held = user.state().held;
        user.setCount(5);
        user.push("Give 5 points to Player 1");
        user.setCount(2);
        user.push("Take 2 points from Player 1");
        user.keepAsExample("A toll");
        user.press(Qt::Key_F2);
        QCOMPARE(user.pointsOf(0), 0);
        user.openExample("A toll (2 referee steps)");
        QCOMPARE(user.pointsOf(0), 3);
        QCOMPARE(user.state().held, held);
        QCOMPARE(user.table().now().scoreOf(0).at(1).reason, "The referee");
        user.undo();
        QCOMPARE(user.pointsOf(0), 5);
    }

    void turningTheTileInHandLeavesTheRefereesPlacesAlone() {
        Referee user;
        user.push("Put");
        user.press(Qt::Key_Right);
        user.press(Qt::Key_R);
        QTest::mouseClick(user.table().canvas(), Qt::RightButton);
        QCOMPARE(user.spots().size(), 4U);
    }

    void aDesignersCounterAndOwnerlessTokenAreOffered() {
        Referee user("things: [{id: storm, kind: counter, for: table}, {id: chest, kind: token, count: 1}]\n");
        user.push("Give 1 storm to the table");
        QVERIFY(user.panelButton("Take 1 storm from the table")->isEnabled());
        user.pickIn("referee-whose", "Nobody's");
        user.pickIn("referee-piece", "Chest");
        user.clickSpot("Put the chest on the city at 0,0");
        QCOMPARE(user.textOf("referee-prompt"), "No chest is left to put. Move one that is on the table");
    }
};

QTEST_MAIN(CarcassonneRefereePanelTest)
#include "referee_test.moc"
