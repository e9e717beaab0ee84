#include "model/carcassonne/play/narration.h"
#include "tests/support/table_driver.h"
#include "views/carcassonne/layout/layout_canvas.h"
#include "views/carcassonne/layout/tile_tray.h"
#include "views/carcassonne/table/carcassonne_table.h"
#include "views/carcassonne/table/squares.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QToolBar>
#include <QTreeWidget>

#include <set>

using namespace tilewright;
using namespace tilewright::carcassonne;
using namespace tilewright::testing;

namespace {

const QByteArray header = "format: 1\ngame: carcassonne\n";
const QByteArray fans = header + "modules: [castle-lords, return-of-the-king]\n"
                                 "sets: [base, castle-lords, return-of-the-king]\n";

QPointF middleOf(Cell cell) {
    return views::squares::squareOf(cell).center();
}

class TilePlayer : public TableDriver<views::CarcassonneTable> {
public:
    explicit TilePlayer(const QByteArray& yaml) : TableDriver(yaml, Qt::Key_3) { press(Qt::Key_F3); }

    const State& state() const { return table().now().state(); }
    const Scenario& scenario() const { return window.document().as<Scenario>(); }

    void lay(const QString& tile, Cell cell) {
        choose(tile);
        click(middleOf(cell));
    }

    /// Makes a move with the mouse alone. False if no button or lit place offers it.
    bool make(const Move& move) {
        const QString label = translated(describe(state(), move));
        if (table().now().game().isChance()) {
            choose(QString::fromStdString(nameOf(*(*state().rules)[move.tile].tile)));
            return true;
        }
        // The other buttons light places of their own, or turn the tile in hand.
        QList<qsizetype> switches;
        for (qsizetype index = 0; index < buttons().size(); ++index) {
            if (!playsAMove(*buttons()[index]) && !buttons()[index]->text().endsWith("…")) {
                switches << index;
            }
        }
        for (const qsizetype index : QList<qsizetype>{-1} + switches + switches + switches) {
            if (index >= 0) {
                QTest::mouseClick(buttons()[index], Qt::LeftButton);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            if (std::ranges::count(spots(), label, &views::Spot::label) > 0) {
                clickSpot(label);
                return true;
            }
            for (QToolButton* each : buttons()) {
                if (tipOf(*each) == label) {
                    QTest::mouseClick(each, Qt::LeftButton);
                    return true;
                }
            }
        }
        return false;
    }

private:
    static QString tipOf(const QToolButton& button) {
        return QTextDocumentFragment::fromHtml(button.toolTip()).toPlainText().remove(" (Space)");
    }

    bool playsAMove(const QToolButton& button) const {
        return std::ranges::any_of(table().now().game().moves(), [&](const Move& move) {
            return !state().rules->hasCell(move) && tipOf(button) == translated(describe(state(), move));
        });
    }
};

class LayoutDriver : public WindowDriver {
public:
    explicit LayoutDriver(const QByteArray& yaml) : WindowDriver(yaml) { press(Qt::Key_2, Qt::ControlModifier); }

    views::LayoutCanvas& canvas() const { return *find<views::LayoutCanvas>(); }
    const std::vector<LaidTile>& layout() const { return window.document().as<Scenario>().layout; }
    std::set<Cell> lit() const { return {canvas().litCells().begin(), canvas().litCells().end()}; }

    /// Finds the tile in the tray, and leaves the button down on it.
    void grab(const QString& name) {
        find<QLineEdit>("tray-search")->setText(name);
        const auto* tray = find<QListView>("tray");
        QCoreApplication::processEvents();
        grabbedAt_ = tray->viewport()->mapTo(&window, tray->visualRect(tray->model()->index(0, 0)).center());
        QTest::mouseMove(window.windowHandle(), grabbedAt_);
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, grabbedAt_);
    }

    void take(const QString& name) {
        grab(name);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, grabbedAt_);
    }

    void hover(Cell cell) { WindowDriver::hover(canvas(), middleOf(cell)); }
    void drag(Cell from, Cell to) { WindowDriver::drag(canvas(), middleOf(from), middleOf(to)); }
    void click(Cell cell) { drag(cell, cell); }

    void release(Cell cell) {
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {},
                            canvas().mapTo(&window, canvas().toPixels(middleOf(cell))).toPoint());
    }

private:
    QPoint grabbedAt_;
};

const QByteArray allModules = "castle-lords, return-of-the-king, inns-and-cathedrals, traders-and-builders, "
                              "princess-and-dragon, tower, abbey-and-mayor, bridges-castles-bazaars, siege";
const QByteArray everything = header + "players: 3\nmodules: [" + allModules + "]\nsets: [" + allModules +
                              R"(]
layout: [{tile: dunharrow, at: [0, 0]}]
tiles:
- id: three-circles  # with two, the siege is no choice
  features:
  - {kind: city, edges: [N], marks: [contested]}
  - {kind: city, edges: [E], marks: [contested]}
  - {kind: city, edges: [W], marks: [contested]}
)";

/// For each kind of move, the shortest start of some random games after which a person may choose it.
std::map<MoveKind, std::vector<views::AnyMove>> waysToEachChoice(const std::shared_ptr<const Rulebook>& rules) {
    std::map<MoveKind, std::vector<views::AnyMove>> ways;
    Random random(5);
    for (int round = 0; round < 60 || (round < 1000 && ways.size() < rules->moves.size()); ++round) {
        std::vector<views::AnyMove> played;
        for (views::TilesOnTable position({rules, 3}); !position.game().isOver();
             position.play(played.back(), nullptr)) {
            for (const Move& move : position.game().moves()) {
                const bool isSooner = !ways.contains(move.kind) || played.size() < ways[move.kind].size();
                if (isSooner && !played.empty() && !position.formality()) {
                    ways[move.kind] = played;
                }
            }
            played.push_back(position.chanceMove(random));
        }
    }
    return ways;
}

const LaidTile start{{"town-by-the-road"}, {0, 0}};

} // namespace

class CarcassonneTableTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void tileDraggedFromTheTrayIsLaidAsPreviewedBesideTheUsualStart() {
        LayoutDriver user(fans);
        const QAbstractItemModelTester tester(&user.find<views::TileTray>()->model());
        user.grab("Cloister with road");
        QCOMPARE(user.lit(), (std::set<Cell>{{-1, 0}, {1, 0}, {0, 1}}));
        user.hover({1, 0});
        const std::vector<LaidTile> previewed = user.canvas().preview().value().layout;
        user.release({1, 0});
        QCOMPARE(user.layout(), previewed);
        QCOMPARE(user.layout(), (std::vector<LaidTile>{start, {{"cloister-with-road"}, {1, 0}, Rotation::Quarter}}));
        user.undo();
        QVERIFY(user.layout().empty());
    }

    void turningInHandSkipsTheTurnsThatDoNotFit() {
        LayoutDriver user(fans);
        user.take("Straight road");
        user.hover({1, 0});
        user.press(Qt::Key_R);
        user.click({1, 0});
        QCOMPARE(user.layout().back().rotation, Rotation::Half);
    }

    void onlyTheQuestRayAndTheReservedCellLightUp() {
        LayoutDriver user(fans + "layout: [{tile: dunharrow, at: [0, 0]}, {tile: barad-dur-west, at: [0, 1]}]");
        user.take("Mount Doom");
        QCOMPARE(user.lit(), (std::set<Cell>{{1, 0}}));
        user.take("Barad Dur, east");
        QCOMPARE(user.lit(), (std::set<Cell>{{1, 1}}));
        user.take("Cloister");
        QVERIFY(!user.lit().contains({1, 1}));
    }

    void illegalDropIsAnnouncedAndThenReported() {
        LayoutDriver user(fans);
        user.take("Great city");
        user.hover({1, 0});
        QVERIFY(!user.canvas().preview().value().objections.empty());
        user.click({1, 0});
        QVERIFY(user.hasProblem("layout-edge-mismatch"));
        user.drag({1, 0}, {0, -1});
        QVERIFY(user.window.document().isLegal());
        user.press(Qt::Key_BracketLeft);
        QCOMPARE(user.layout(), (std::vector<LaidTile>{{{"great-city"}, {0, -1}}, start}));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.layout(), std::vector{start});
    }

    void layoutCanBeLaidByKeyboard() {
        LayoutDriver user(fans);
        user.take("Cloister");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}) {
            user.press(key);
        }
        QCOMPARE(user.layout(), (std::vector<LaidTile>{start, {{"cloister"}, {0, 1}}}));
        QVERIFY(user.lit().empty());
    }

    void lordsRoadIsPlayedScoredUndoneAndKept() {
        TilePlayer user(fans + "players: 2");
        user.lay("Lord's castle", {-1, 0});
        user.clickSpot("as Lord");
        user.lay("Straight road", {1, 0});
        user.press(Qt::Key_Space);
        user.lay("Cloister with road", {2, 0});
        user.choose("Place nothing");
        QCOMPARE(user.pointsOf(0), 1 + 2 + 3 + 4);
        QVERIFY(user.log().contains("Player 1 scores 10 for a road of 4 tiles with a Lord"));
        user.find<QTabWidget>("record")->setCurrentIndex(1);
        QCOMPARE(user.find<QTreeWidget>("scores")->topLevelItem(0)->child(0)->text(0), "A road of 4 tiles with a Lord");

        user.undo();
        QCOMPARE(user.pointsOf(0), 0);
        user.find<QSlider>("scrubber")->setValue(0);
        QCOMPARE(user.state().board.tiles().size(), 1);
        user.press(Qt::Key_End);
        QCOMPARE(user.pointsOf(0), 10);

        user.keepAsExample("Four tiles");
        const Example& kept = *user.scenario().examples.at(0);
        QCOMPARE(kept.title, "Four tiles");
        QCOMPARE(replay(user.table().now().rules(), kept).finalScores, (std::vector{10, 0}));
    }

    void theBoardTakesHalfOfALaptopsWindowAndNothingMoves() {
        TilePlayer user(QByteArray(everything).replace("players: 3", "players: 6"));
        user.sitAtLaptop();
        const QList<QRect> before = user.furniture();
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QCOMPARE_GE(before.front().width() * before.front().height(), 1366 * 768 / 2);
        QCOMPARE(user.find<QWidget>("seat-6")->visibleRegion().boundingRect(), user.find<QWidget>("seat-6")->rect());
        user.clickTool("Watch Bots");
        for (int step = 0; step < 100; ++step) {
            user.table().match().proceed();
        }
        QCOMPARE_GT(user.state().board.tiles().size(), 20U);
        QCOMPARE(user.furniture(), before);
    }

    void theTileStaysUnderThePointerUntilItsFollowerIsPlaced() {
        TilePlayer user(fans);
        const QPointF pixel = user.table().board().toPixels(middleOf({1, 0}));
        user.lay("Straight road", {1, 0});
        QCOMPARE(user.table().board().toPixels(middleOf({1, 0})), pixel);
    }

    void oneButtonStartsAGameAgainstBots() {
        TilePlayer user(fans + "players: 3");
        user.sitAtLaptop();
        user.table().match().setBotDelay({});
        user.clickTool("Play against Bots");
        user.clickSpot("");
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.textOf("prompt").startsWith("Player 1: place"));
        QCOMPARE(user.state().board.tiles().size(), 4);
    }

    void aHintShowsItsPlaceAndCanBeFollowedAgainstTheSearch() {
        TilePlayer user(fans + "players: 2");
        user.sitAtLaptop();
        user.table().match().setBotDelay({});
        user.clickTool("Play against Bots");
        user.table().match().setController(1, views::Controller::SearchBot);
        QTest::mouseClick(
            user.table().findChild<QToolBar*>()->widgetForAction(user.table().findChild<QAction*>("hint")),
            Qt::LeftButton);
        QVERIFY(user.textOf("notice").startsWith("Hint: Place"));
        const QPainterPath place = user.table().canvas()->spotlit();
        user.choose("Follow the hint");
        QVERIFY(place.contains(middleOf(user.state().board.tiles()[1].at)));
        QVERIFY(user.textOf("notice").isEmpty() && user.table().canvas()->spotlit().isEmpty());
        user.press(Qt::Key_Space);
        QTRY_COMPARE(user.state().board.tiles().size(), 3);
    }

    void aRansomsPriceIsShownBeforeItCanBePaid() {
        TilePlayer user(everything);
        QVERIFY(!user.price("Ransom").isAvailable());
        QVERIFY(user.price("Ransom").toolTip().contains("Ransom costs 3 points.<br>You lack 3 points."));
    }

    void aDesignersPriceIsShownAndItsLineBuys() {
        TilePlayer user(fans + R"(things: [{id: coin, kind: counter, name: coin, start: 3}]
played_rules: [{name: Feast, may: instead-of-follower, do: [{pay: coin, amount: 2}, {score: 5}]}]
)");
        user.lay("Straight road", {1, 0});
        QTest::mouseClick(&user.price("Feast"), Qt::LeftButton);
        QCOMPARE(user.pointsOf(0), 5);
        user.table().match().seat(views::Controller::Person, views::Controller::GreedyBot);
        QVERIFY(user.price("Feast").toolTip().contains("Feast costs 2 coins.<br>You lack 1 coin."));
    }

    void pointingAtALineOfTheLogLightsItsTiles() {
        TilePlayer user(fans + "players: 2");
        user.lay("Cloister with road", {-1, 0});
        user.clickSpot("road");
        user.lay("Cloister with road", {1, 0});
        user.choose("Place nothing");
        user.pointAtLine("scores 3");
        QVERIFY(user.isSpotlit(middleOf({-1, 0})) && user.isSpotlit(middleOf({1, 0})));
        user.pointAtLine("at -1,0");
        QVERIFY(user.isSpotlit(middleOf({-1, 0})) && !user.isSpotlit(middleOf({0, 0})));
    }

    void tileInHandTurnsToTheNextWayThatFits() {
        TilePlayer user(fans);
        user.choose("Bend");
        user.hover(user.table().board(), middleOf({1, 0}));
        user.press(Qt::Key_R);
        user.click(middleOf({1, 0}));
        QCOMPARE(user.state().newTile().rotation, Rotation::Quarter);
    }

    void allThirtyKindsOfChoiceCanBeMadeWithTheMouse() {
        TilePlayer user(everything);
        const std::shared_ptr<const Rulebook> rules = user.table().now().rules();
        const std::map<MoveKind, std::vector<views::AnyMove>> ways = waysToEachChoice(rules);
        QCOMPARE(ways.size(), 30U);
        for (const auto& [kind, way] : ways) {
            user.table().match().begin(std::make_unique<views::TilesOnTable>(carcassonne::Game(rules, 3)), way);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const std::vector<Move> moves(user.table().now().game().moves().begin(),
                                          user.table().now().game().moves().end());
            const auto wanted = std::ranges::find(moves, kind, &Move::kind);
            QVERIFY2(wanted != moves.end() && user.make(*wanted), rules->moves[kind].key.c_str());
            const std::span<const views::AnyMove> played = user.table().match().moves();
            QVERIFY2(played.size() > way.size() && std::get<Move>(played[way.size()]) == *wanted,
                     rules->moves[kind].key.c_str());
        }
    }

    void noLabelCoversAPlaceForAFollowerWhileThePointerRests() {
        TilePlayer user(fans);
        const views::TileBoard& board = user.table().board();
        for (const auto& [tile, cell] : {std::pair{"Crossroads", Cell{1, 0}}, {"Cloister with road", {1, 1}}}) {
            user.lay(tile, cell);
            QCOMPARE_GT(user.spots().size(), 2U);
            for (const QPointF offset : {QPointF(), {-12, -18}, {10, -9}, {0, 14}}) {
                if (!offset.isNull()) {
                    user.hover(board, middleOf(cell) + offset);
                }
                QVERIFY(!board.labelBox().isEmpty());
                for (const views::Spot& spot : user.spots()) {
                    const QRectF shape = spot.shape.boundingRect();
                    QVERIFY(!board.labelBox().intersects(
                        {board.toPixels(shape.topLeft()), board.toPixels(shape.bottomRight())}));
                }
            }
            user.choose("Place nothing");
        }
    }

    void theLitPlaceIsUnderThePointerAfterTheTableMoves() {
        TilePlayer user(fans);
        user.choose("Straight road");
        views::TileBoard& board = user.table().board();
        user.hover(board, middleOf({1, 0}));
        const QPointF pixel = board.toPixels(middleOf({1, 0}));
        QVERIFY(board.aimedCell() == Cell({1, 0}));
        board.zoomBy(3, board.toPixels(middleOf({0, 0})));
        QVERIFY(views::squares::cellUnder(board.toScene(pixel)) == Cell({0, 0}));
        QVERIFY(!board.aimedCell());
    }

    void pickingTilesLeavesABotToDrawItsOwn() {
        TilePlayer user("format: 1\ngame: carcassonne\nsets: [base]\nplayers: 2\n");
        user.table().match().setBotDelay({});
        user.table().match().setController(1, views::Controller::GreedyBot);
        Random random(1);
        while (user.table().now().seat() == 0) {
            user.chooseAtRandom(random);
        }
        QTRY_VERIFY(user.table().now().seat() == 0 && user.table().now().mover() == views::Mover::Chance);
    }

    void aWholeGameWithEveryModuleIsPlayedAndReopened() {
        TilePlayer user(everything);
        user.press(Qt::Key_F3);
        Random random(5);
        while (!user.table().now().game().isOver()) {
            user.chooseAtRandom(random);
        }
        const std::vector<int> scores = user.table().now().game().scores();
        user.table().open(user.table().match().record());
        QCOMPARE(user.table().now().game().scores(), scores);
    }

    void blockedPairIsShownOnTheTable() {
        TilePlayer user(header + R"(modules: [return-of-the-king]
layout: [{tile: town, at: [0, 0]}]
tiles:
- {id: town, count: 4, features: [{kind: city, edges: [N]}]}
- {id: left, pair: right, features: [{kind: join, edges: [E]}]}
- {id: right, pair: left, features: [{kind: join, edges: [W]}]}
)");
        user.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(user.hasProblem("pair-can-be-blocked"), 60'000);
        const auto& findings = user.window.document().findings();
        const auto found = std::ranges::find(findings, "pair-can-be-blocked",
                                             [](const files::Finding& finding) { return finding.rule().id; });
        user.find<views::Editor>()->demonstrationOf(*found).value().show();
        QVERIFY(user.table().isVisible());
        QCOMPARE(user.state().pack.setAside.size(), 1);
    }

    void gameGoesOnAfterAnEditAsFarAsItIsLegal() {
        TilePlayer user(fans);
        user.lay("Straight road", {1, 0});
        user.choose("Place nothing");
        user.lay("Lord's castle", {2, 0});
        user.choose("Place nothing");
        user.window.document().edit<Scenario>("Edit",
                                              [](Scenario& next) { std::erase(next.sets, SetName{"castle-lords"}); });
        QCOMPARE(user.state().board.tiles().size(), 2);
        QVERIFY(user.textOf("notice").contains("Turn 2"));
    }

    void illegalScenarioIsNotPlayed() {
        TilePlayer user(fans + "layout: [{tile: town, at: [0, 0]}, {tile: town, at: [0, 0]}]");
        const auto* obstacles = user.find<QListWidget>("obstacles");
        QVERIFY(obstacles->isVisible() && !user.table().match().hasGame());
        QTest::mouseClick(obstacles->viewport(), Qt::LeftButton, {},
                          obstacles->visualItemRect(obstacles->item(0)).center());
        QVERIFY(user.find<views::LayoutCanvas>()->isVisible());
    }

    void damagedJczIsRefusedByNameAndTheGameStays() {
        TilePlayer user(fans);
        user.lay("Straight road", {1, 0});
        QString message;
        answerWithFile(fileWith(home_.filePath("torn.jcz"), "{\"replay\": ["));
        answerWith(QMessageBox::Ok, &message);
        user.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY2(message.contains("torn.jcz"), qPrintable(message));
        QCOMPARE(user.state().board.tiles().size(), 2);
    }
};

QTEST_MAIN(CarcassonneTableTest)
#include "table_test.moc"
