#include "model/carcassonne/fields.h"
#include "model/document/tile_model.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"
#include "views/carcassonne/tiles/tile_canvas.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>
#include <QTreeView>

using namespace tilewright;
using namespace testing;
using namespace carcassonne;

namespace {

constexpr QPointF centre(22.5, 22.5);
constexpr QPointF north(22.5, 1);
constexpr QPointF east(44, 22.5);
constexpr QPointF south(22.5, 44);
constexpr QPointF west(1, 22.5);
constexpr QPointF northHandle(22.5, -3.4);
constexpr QPointF southHandle(22.5, 48.4);

QByteArray withBase(const QByteArray& keys = {}) {
    return "format: 1\ngame: carcassonne\nsets: [base]\n" + keys;
}

QByteArray withTile(const QByteArray& features) {
    return withBase("tiles: [{id: t, features: [" + features + "]}]\n");
}

class TileDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    const Scenario& set() const { return window.document().as<Scenario>(); }
    const Tile& tile(std::size_t index = 0) const { return *set().tiles.at(index); }
    views::Canvas& canvas() const { return *find<views::Canvas>("tile"); }
    QListView& gallery() const { return *find<QListView>("gallery"); }

    bool isLit(QPointF point) const {
        return std::ranges::any_of(find<views::TileCanvas>()->lit(),
                                   [&](const QPainterPath& outline) { return outline.contains(point); });
    }

    void click(QPointF point) { drag(point, point); }
    void drag(QPointF from, QPointF to) { WindowDriver::drag(canvas(), from, to); }

    bool shows(const QByteArray& features) const {
        return std::ranges::is_permutation(
            tile().features, tileSetFrom("tiles: [{id: t, features: [" + features + "]}]").tiles[0]->features);
    }

    void pick(const QString& name) const {
        const auto buttons = window.findChildren<QToolButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, name, &QWidget::accessibleName), Qt::LeftButton);
    }
};

void clickRow(QAbstractItemView& view, const QModelIndex& row) {
    view.scrollTo(row);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row).center());
}

} // namespace

class TileDesignerTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void aTileWithACityARoadAndAnArrowTakesFourGestures() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_T, Qt::ControlModifier);
        driver.click(north);
        driver.drag(west, east);
        driver.click(southHandle);
        QVERIFY(driver.shows("{kind: city, edges: [N]}, {kind: road, edges: [W, E]}"));
        QVERIFY(driver.tile().quest == Side::S);
        QVERIFY(driver.set().modules == EnumSet{Module::ArrowsAndPairs});
        QCOMPARE(driver.window.document().history().count(), 4);

        driver.click(northHandle);
        QVERIFY(driver.tile().quest == Side::N);
        driver.click(northHandle);
        QVERIFY(!driver.tile().quest);
    }

    void clicksMakeASideCityThenRoadThenField() {
        TileDriver driver(withTile(""));
        for (const FeatureKind kind : {FeatureKind::City, FeatureKind::Road, FeatureKind::Field}) {
            driver.click(east);
            QVERIFY(kindOn(driver.tile(), Side::E) == kind);
        }
    }

    void aDragJoinsCitiesAndSplitPartsThem() {
        TileDriver driver(withTile("{kind: city, edges: [N], pennants: 1}, {kind: city, edges: [W]}"));
        driver.drag(north, west);
        QVERIFY(driver.shows("{kind: city, edges: [N, W], pennants: 1}"));
        driver.press(Qt::Key_S);
        driver.click(west);
        QVERIFY(driver.shows("{kind: city, edges: [N], pennants: 1}, {kind: city, edges: [W]}"));
    }

    void aRoadThatForksEndsAtTheJunction() {
        TileDriver driver(withTile("{kind: road, edges: [W, E]}"));
        driver.drag(south, east);
        QVERIFY(driver.shows("{kind: road, edges: [W]}, {kind: road, edges: [E]}, {kind: road, edges: [S]}"));
    }

    void aRoadOverARiverGetsABridge() {
        TileDriver driver(withTile(""));
        driver.press(Qt::Key_V);
        driver.drag(north, south);
        driver.press(Qt::Key_R);
        driver.drag(west, east);
        QVERIFY(driver.shows("{kind: river, edges: [N, S]}, {kind: road, edges: [W, E], marks: [bridge]}"));
    }

    void aMarkGoesOnlyWhereItBelongs() {
        TileDriver driver(withTile("{kind: city, edges: [N]}"));
        driver.pick("Lord's castle");
        driver.click(north);
        QVERIFY(driver.shows("{kind: city, edges: [N]}"));
        driver.press(Qt::Key_R);
        driver.click(south);
        driver.pick("Lord's castle");
        driver.click(south);
        QVERIFY(has(driver.tile().features.at(1).marks, Mark::LordCastle));
        QCOMPARE(fieldsOf(driver.tile()).size(), 1U);
        QVERIFY(driver.set().uses(Module::CastleLords));
    }

    void aMarkCanBeDroppedOnTheTile() {
        TileDriver driver(withTile("{kind: city, edges: [N]}, {kind: city, edges: [S]}"));
        driver.pick("Cathedral");
        QMimeData data;
        data.setData("application/x-tilewright-mark", {});
        const QPoint pixel = driver.canvas().toPixels(south).toPoint();
        QDragEnterEvent enter(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.canvas(), &enter);
        QApplication::sendEvent(&driver.canvas(), &drop);
        QVERIFY(driver.shows("{kind: city, edges: [N]}, {kind: city, edges: [S], marks: [cathedral]}"));
    }

    void aCitysSymbolDraggedOverARoadLightsTheCityThatGetsIt() {
        TileDriver driver(withTile("{kind: city, edges: [N]}, {kind: road, edges: [W, E]}") +
                          "symbols: [{id: well, name: Well, feature: city}]");
        driver.pick("Well");
        const auto colourAt = [&](QPointF point) {
            return driver.canvas().grab().toImage().pixelColor(driver.canvas().toPixels(point).toPoint());
        };
        const QColor road = colourAt(east);
        const QColor city = colourAt({22.5, 0.3});
        QMimeData data;
        data.setData("application/x-tilewright-mark", {});
        const QPoint pixel = driver.canvas().toPixels(west).toPoint();
        QDragEnterEvent enter(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.canvas(), &enter);
        QApplication::sendEvent(&driver.canvas(), &move);
        QVERIFY(driver.isLit(north) && !driver.isLit(west));
        QVERIFY(colourAt(east) == road && colourAt({22.5, 0.3}) != city);

        QDragLeaveEvent leave;
        QApplication::sendEvent(&driver.canvas(), &leave);
        QCOMPARE(colourAt({22.5, 0.3}), city);

        QDropEvent drop(pixel, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.canvas(), &enter);
        QApplication::sendEvent(&driver.canvas(), &drop);
        QVERIFY(driver.shows("{kind: city, edges: [N], marks: [well]}, {kind: road, edges: [W, E]}"));
    }

    void eachToolLightsWhatItsClickChanges() {
        TileDriver driver(withTile("{kind: city, edges: [N], marks: [wine]}, {kind: road, edges: [W, E]}"));
        const auto litBy = [&](const QString& tool, QPointF at) {
            driver.pick(tool);
            driver.hover(driver.canvas(), at);
            QString lit;
            for (const auto& [name, point] : {std::pair{'N', QPointF(8, 0.5)}, {'E', east}, {'S', south}}) {
                lit += driver.isLit(point) ? QString(name) : QString();
            }
            return lit;
        };
        QCOMPARE(litBy("Pennant", west), "N");
        QCOMPARE(litBy("Inn", north), "E");
        QCOMPARE(litBy("Pig herd", south), "S");
        QCOMPARE(litBy("Spring", west), "");
        QCOMPARE(litBy("City", south), "S");
        QCOMPARE(litBy("Erase", west), "E");
        QCOMPARE(litBy("Cloister", north), "");
        QCOMPARE(driver.find<views::TileCanvas>()->lit().size(), 1U);
        const QPointF wine = art::regionsOf(driver.tile()).marks.at(0).bounds.center();
        QCOMPARE(litBy("Erase", wine), "");
        QVERIFY(driver.isLit(wine));
    }

    void hoveringAFieldNamesTheCityThatItFeeds() {
        TileDriver driver(withTile("{kind: city, edges: [N]}, {kind: road, edges: [W, E]}"));
        driver.hover(driver.canvas(), {1, 15});
        QVERIFY(driver.find<QLabel>("hint")->text().contains("feeds the city on the north side"));
        driver.hover(driver.canvas(), south);
        QVERIFY(driver.find<QLabel>("hint")->text().contains("feeds no city"));
    }

    void fieldsCanBeOverriddenUntilTheDrawingChanges() {
        TileDriver driver(withTile("{kind: road, edges: [W, E]}"));
        driver.press(Qt::Key_F);
        driver.drag(north, south);
        QCOMPARE(fieldsOf(driver.tile()).size(), 1U);
        driver.press(Qt::Key_C);
        driver.click(north);
        QCOMPARE(fieldsOf(driver.tile()).size(), 2U);
    }

    void aTileTurnsAndMirrorsWithItsArrow() {
        TileDriver driver(withBase("tiles: [{id: t, quest: N, features: [{kind: road, edges: [N, E]}]}]"));
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(driver.shows("{kind: road, edges: [E, S]}") && driver.tile().quest == Side::E);
        driver.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(driver.shows("{kind: road, edges: [W, S]}") && driver.tile().quest == Side::W);
    }

    void aCheckBoxKeepsTheMarksOffAPicture() {
        TileDriver driver(withBase("tiles: [{id: t, quest: N, picture: {file: face.png}}]"));
        QVERIFY(driver.tile().picture->showsMarks);
        pressRow(driver, "Marks over it", Qt::Key_Space);
        QVERIFY(!driver.tile().picture->showsMarks);
    }

    void theKeyboardAloneDrawsATile() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_T, Qt::ControlModifier);
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.press(Qt::Key_Down, Qt::ControlModifier);
        driver.press(Qt::Key_Plus);
        QVERIFY(driver.shows("{kind: city, edges: [N]}, {kind: road, edges: [W, E]}"));
        QVERIFY(driver.tile().quest == Side::S && driver.tile().count == 2);
    }

    void aPairIsEditedSideBySideAndDeletedWhole() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(driver.window.document().isLegal());
        driver.press(Qt::Key_R);
        driver.click(north + QPointF(45, 0));
        QVERIFY(kindOn(driver.tile(1), Side::N) == FeatureKind::Road);
        driver.click(east);
        QVERIFY(kindOn(driver.tile(0), Side::E) == FeatureKind::Join);
        driver.press(Qt::Key_Delete);
        QVERIFY(driver.set().tiles.empty());
    }

    void aNewPairIsTheDesignersOwnAndThePanelChangesBothHalves() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(driver.set().modules == EnumSet{Module::ArrowsAndPairs});
        setRow(driver, "Pair's name", "Mill");
        setRow(driver, "Icon", static_cast<int>(Icon::Windmill) + 1);
        QVERIFY(driver.tile(1).ownPair == (OwnPair{"Mill", {}, {Icon::Windmill}}));
        QCOMPARE(driver.tile(1).name, "Mill, east half");
        QVERIFY(driver.window.document().isLegal());
        setRow(driver, "Pair", 1);
        QVERIFY(isHalfOfBaradDur(driver.tile(0)) && isHalfOfBaradDur(driver.tile(1)));
        QVERIFY(driver.set().uses(Module::ReturnOfTheKing));
        driver.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(isHalfOfBaradDur(driver.tile(2)));
    }

    void aBundledTileIsEditedAsACopy() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_W);
        driver.click(north);
        QCOMPARE(driver.window.document().history().count(), 0);
        driver.press(Qt::Key_D, Qt::ControlModifier);
        driver.click(north);
        QVERIFY(kindOn(driver.tile(), Side::N) == FeatureKind::Wall);
    }

    void aContradictoryTileIsShownAndMarked() {
        TileDriver driver(withTile("{kind: city, edges: [N]}, {kind: road, edges: [N, S]}"));
        driver.hover(driver.canvas(), centre);
        QVERIFY(!driver.canvas().grab().isNull());
        QVERIFY(TileModel::rowAt(driver.gallery().currentIndex()).severity == Severity::Error);
        clickRow(driver.gallery(), driver.gallery().model()->index(5, 0));
        driver.press(Qt::Key_F8);
        QCOMPARE(driver.gallery().currentIndex().data(), "t");
    }

    void theSetIsSearchedFilteredAndSorted() {
        TileDriver driver(withTile("{kind: river, edges: [N]}"));
        const QAbstractItemModel& shown = *driver.gallery().model();
        QCOMPARE(shown.rowCount(), 25);
        QCOMPARE(driver.find<QLabel>("tally")->text(), "73 tiles in play · 1 my own");
        QTest::keyClicks(driver.find<QLineEdit>("search"), "CLOISTER");
        QCOMPARE(shown.rowCount(), 2);
        driver.find<QLineEdit>("search")->clear();

        driver.press(Qt::Key_2, Qt::AltModifier);
        QHeaderView& header = *driver.find<QTreeView>("tile-table")->header();
        const QPoint count(header.sectionViewportPosition(TileModel::CountColumn) + 10, 5);
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, count);
        // The base game has nine bends.
        QCOMPARE(shown.index(24, TileModel::CountColumn).data(), 9);
    }

    void oneClickMakesATileForAHoleThatNothingFills() {
        TileDriver driver(withBase());
        driver.press(Qt::Key_3, Qt::AltModifier);
        auto& chart = *driver.find<QListView>("patterns");
        const auto missing = [&] {
            return chart.model()->match(chart.model()->index(0, 0), Qt::DisplayRole, ": 0 tiles", -1,
                                        Qt::MatchContains);
        };
        // The base game lacks CRFF, CFRF, CFFR, CCRF, CCFR, CFCR and CRCR.
        QCOMPARE(chart.model()->rowCount(), 24);
        QCOMPARE(missing().size(), 7);
        clickRow(chart, missing().front());
        QCOMPARE(missing().size(), 6);
        QVERIFY(driver.window.document().isLegal());
    }

    void tilesAreCopiedBetweenWindowsWithTheirSymbols() {
        TileDriver source(withTile("{kind: road, edges: [N], marks: [well]}") + "symbols: [{id: well, feature: road}]");
        source.press(Qt::Key_C, Qt::ControlModifier);
        TileDriver target(withBase());
        target.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(target.set() == source.set());
    }

    void theModelStaysSoundThroughEditsAndUndo() {
        TileDriver driver(withTile("{kind: cloister}"));
        QAbstractItemModel& shown = *driver.gallery().model();
        const QAbstractItemModelTester filterTester(&shown);
        const QAbstractItemModelTester tester(qobject_cast<TileFilter*>(&shown)->sourceModel());

        QVERIFY(shown.setData(shown.index(0, TileModel::CountColumn), 3));
        QVERIFY(!shown.setData(shown.index(1, TileModel::CountColumn), 3));
        QVERIFY(shown.setData(shown.index(0, TileModel::NameColumn), "Abbey <b>"));
        QVERIFY(driver.tile().count == 3 && driver.tile().name == "Abbey <b>");
        auto* sets = driver.find<QMenu>("sets");
        emit sets->aboutToShow();
        const QList<QAction*> actions = sets->actions();
        (*std::ranges::find(actions, "Castle Lords", &QAction::text))->trigger();
        QCOMPARE(shown.rowCount(), 29);
        driver.press(Qt::Key_Delete);
        QCOMPARE(shown.rowCount(), 28);
        driver.window.document().history().setIndex(0);
        QCOMPARE(shown.rowCount(), 25);
    }
};

QTEST_MAIN(TileDesignerTest)
#include "tile_designer_test.moc"
