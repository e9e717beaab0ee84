#include "model/carcassonne/modules/own/own.h"
#include "tests/support/rules_driver.h"
#include "views/carcassonne/table/carcassonne_table.h"

#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

using namespace tilewright;
using namespace testing;

namespace {

const QByteArray baseGame = "format: 1\ngame: carcassonne\nsets: [base]\n";
const QByteArray withMills = baseGame +
                             "symbols: [{id: mill, feature: road}]\n"
                             "tiles: [{id: mill, count: 30, features: [{kind: road, edges: [W, E], marks: [mill]}]}]\n";

using TileRules = RulesDriver<carcassonne::Scenario, views::CarcassonneTable, Qt::Key_4>;

} // namespace

class OwnRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void theMillAndItsSacksTakeAtMost25Gestures() {
        TileRules driver(baseGame);
        driver.fromGallery("reward for finishing");
        driver.clickWords("…");
        driver.pickNew("New symbol…", "mill");
        driver.clickWords("…");
        driver.pickNew("New counter…", "sack");
        driver.push("Add a tile with it");
        QCOMPARE(driver.textOf("printed"), "When you finish a road with a mill: take 1 sack.");
        driver.selectRow("sack");
        driver.type("Points for each", "3");
        QVERIFY2(driver.gestures <= 25, qPrintable(QString::number(driver.gestures)));

        QCOMPARE(driver.window.document().findings().size(), 0U);
        const carcassonne::Scenario byHand =
            tileSetFrom("played_rules: [{name: A reward for finishing, when: {finished: road}, if: {any: mill, at: "
                        "this-feature}, do: {take: sack}}]");
        QVERIFY(driver.scenario().own.sentences.front()->body == byHand.own.sentences.front()->body);
        QCOMPARE(driver.scenario().own.things.front()->worth.steps, std::vector{3});
        QCOMPARE(driver.scenario().tiles.size(), 1U);
    }

    void aBlankOffersOnlyWhatFitsAndAChoiceIsOneUndoStep() {
        TileRules driver(withMills +
                         "things: [{id: sack, kind: counter}, {id: coin, kind: counter}, {id: ghost, kind: figure}]\n"
                         "played_rules: [{name: A, when: tile-laid, do: {take: sack}}]");
        const carcassonne::Scenario before = driver.scenario();
        driver.clickWords("sack");
        QVERIFY(!TileRules::entries().contains("ghost") && !TileRules::entries().contains("mill"));
        driver.pickEntry("coin");
        QCOMPARE(driver.textOf("printed"), "When you lay a tile: take 1 coin.");
        driver.undo();
        QVERIFY(driver.scenario() == before);
    }

    void aNumberIsTypedAndPlacesArePickedOnAGrid() {
        TileRules driver(withMills + "played_rules: [{name: A, when: tile-laid, do: [{score: 2}, {remove: {all: "
                                     "follower, at: {around: new-tile}}}]}]");
        driver.clickWords("2");
        QTest::keyClicks(TileRules::menu().findChild<QSpinBox*>(), "14\r");
        driver.clickWords("8 cells");
        // The grid has seven cells to a row.
        QTest::mouseClick(TileRules::menu().findChildren<QToolButton*>().at(2 * 7 + 2), Qt::LeftButton);
        TileRules::menu().close();
        const QByteArray saved = textOf(driver);
        QVERIFY2(saved.contains("score: 14") && saved.contains(".xx/x.x/xxx"), saved.constData());
    }

    void aPacksRuleComesWithAllThatItNames() {
        TileRules driver(baseGame);
        driver.fromGallery("witch's curse");
        QCOMPARE(driver.scenario().own.things.size(), 1U);
        QCOMPARE(driver.scenario().own.things.front()->id, "witch");
        QVERIFY(driver.hasProblem("thing-never-enters"));
    }

    void tryThisRuleOpensTheGameWhereItFiresAndItsChoiceIsMadeByMouse() {
        TileRules driver(
            withMills +
            "things: [{id: ghost, kind: figure}]\n"
            "played_rules: [{name: Haunting, when: {tile-laid: mill}, do: [{put: ghost, at: tile}, {score: 6}]}]");
        driver.push("Try this rule");
        QVERIFY(driver.table().isVisible());
        QVERIFY2(driver.textOf("prompt").contains("put the ghost down for “Haunting”"),
                 qPrintable(driver.textOf("prompt")));
        const int before = driver.pointsOf(0) + driver.pointsOf(1);
        driver.clickSpot("put the ghost on the tile at 0,0");
        QCOMPARE(driver.pointsOf(0) + driver.pointsOf(1), before + 6);
        QVERIFY2(driver.log().contains("“Haunting”: put the ghost on the tile at 0,0"), qPrintable(driver.log()));
    }

    void tryThisRuleSaysSoIfNoGameGetsThere() {
        TileRules driver(baseGame +
                         "played_rules: [{name: A, when: game-ends, if: {count: tile, at-least: 99}, do: {score: 1}}]");
        driver.push("Try this rule");
        QVERIFY(!driver.table().isVisible());
        QVERIFY(!driver.textOf("try-notice").isEmpty());
    }

    void aLongSearchForARuleCanBeCancelled() {
        // Bots would take many minutes over B.
        TileRules driver(
            baseGame + "played_rules:\n"
                       "- {name: A, when: game-ends, do: {score: 1}}\n"
                       "- {name: B, may: turn-ends, limit: 999, do: [{choose: tile}, {choose: feature}, {score: 1}]}");
        whenAsked<QProgressDialog>(
            [](QProgressDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); });
        driver.push("Try this rule");
        QVERIFY(!driver.table().isVisible());
        QCOMPARE(driver.textOf("try-notice"), "");
    }

private:
    static QByteArray textOf(const TileRules& driver) { return testing::textOf(driver.window.document().file()); }
};

QTEST_MAIN(OwnRulesTest)
#include "own_rules_test.moc"
