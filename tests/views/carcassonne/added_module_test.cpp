// A module that no production file knows of. Its rules are in model/carcassonne/play/added_module_test.cpp.
#include "model/carcassonne/play/scene.h"
#include "tests/support/table_driver.h"
#include "tests/support/wells.h"
#include "tests/views/print/printed.h"
#include "views/carcassonne/table/carcassonne_table.h"
#include "views/carcassonne/table/squares.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray withWells = "players: 2\nmodules: [wells]\nsets: [base]\noptions: {wells: {points: 5}}\n";

} // namespace

class AddedModuleViewsTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() {
        useHome(home_);
        carcassonne::wells::enlistWells();
    }

    void itsChoiceIsMadeWithTheMouseAndItsPieceIsDrawn() {
        TableDriver<views::CarcassonneTable> user("format: 1\ngame: carcassonne\n" + withWells, Qt::Key_3);
        user.press(Qt::Key_F3);
        user.choose("Straight road");
        user.click(views::squares::squareOf({1, 0}).center());
        QCOMPARE(user.textOf("prompt"), "Player 1: dig a well, or pass");
        QVERIFY(!user.button("Dig a well")->icon().isNull());
        views::TileBoard& board = user.table().board();
        user.choose("Pass");
        user.clickSpot("follower on the road");
        const QImage bare = board.grab().toImage();
        user.undo();
        user.undo();
        user.clickSpot("Dig a well by the road at 1,0");
        user.clickSpot("follower on the road");
        QVERIFY(user.log().contains("Dig a well by the road at 1,0"));
        const views::SeatSummary summary = user.table().now().summaryOf(0);
        QCOMPARE(summary.outlook, "(+7)");
        QVERIFY(summary.holdings.back().name == "Well" && summary.holdings.back().count == 2);

        const QPointF well = board.landmarks().spotOf(sceneOf(user.table().now().state()).pieces.at(0).anchor);
        const QRect badge = QRectF(board.toPixels(well - QPointF(5, 5)), board.toPixels(well + QPointF(5, 5))).toRect();
        QCOMPARE_GT(differenceOf(board.grab().toImage().copy(badge), bare.copy(badge)), 10);
        const QRect startTile = QRectF(board.toPixels({5, 5}), board.toPixels({15, 15})).toRect();
        QCOMPARE(differenceOf(board.grab().toImage().copy(startTile), bare.copy(startTile)), 0);
    }

    void itsRuleAndItsPiecesArePrinted() {
        const carcassonne::Scenario scenario = tileSetFrom(withWells + R"(examples:
  - {title: Water, players: 2, turns: [{tile: straight-road, at: [1, 0], choices: [{action: dig-well}]}]})");
        const Pdf rules(scenario, {.parts = {print::Part::Rules}});
        for (const char* words :
             {"You have 3 wells", "It adds 5 points to the road.", "6 × Well", "digs a well by the road."}) {
            QVERIFY2(rules.text().contains(words), qPrintable(rules.text()));
        }
        const Pdf tokens(scenario, {.parts = {print::Part::Tokens}, .onlyMissing = true});
        QCOMPARE(tokens.text().count("Well"), 6);
    }
};

QTEST_MAIN(AddedModuleViewsTest)
#include "added_module_test.moc"
