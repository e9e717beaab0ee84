// The pages of the window, and what each shows beside it.

#include "app/window/templates.h"
#include "model/catan/modules/volcano/volcano.h"
#include "tests/support/every_page.h"
#include "tests/support/property_rows.h"
#include "views/panels/page.h"
#include "views/panels/palette.h"

#include <QAbstractItemModelTester>
#include <QAbstractSpinBox>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>

using namespace tilewright;
using namespace testing;
using catan::Cell;

namespace {

const QByteArray baseSet = "format: 1\ngame: carcassonne\nsets: [base]\ntiles: [{id: mine}]\n";

QString shownJob(const WindowDriver& driver) {
    const auto* tabs = driver.find<QTabBar>("jobs");
    return tabs->tabText(tabs->currentIndex());
}

template <typename Widget>
QList<Widget*> inSight(const QWidget& within) {
    QCoreApplication::processEvents();
    QList<Widget*> widgets = within.findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

QStringList headingsOfPalette(const WindowDriver& driver) {
    QStringList headings;
    for (const QLabel* label : inSight<QLabel>(*driver.find<views::Palette>())) {
        headings << label->text();
    }
    return headings;
}

QString nameOf(const QWidget& widget) {
    return QString("%1 “%2%3”")
        .arg(widget.metaObject()->className(), widget.accessibleName(), widget.property("text").toString());
}

/// The controls in sight that the Tab key never gets to.
QStringList unreachedIn(const WindowDriver& driver) {
    QList<QWidget*> controls = inSight<QWidget>(driver.window.workspace().editor());
    controls.removeIf([](const QWidget* widget) {
        const bool isControl = qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                               qobject_cast<const QAbstractSpinBox*>(widget) || widget->inherits("QAbstractItemView");
        // A header and the icons within a field are parts of other controls.
        return !isControl || !widget->isEnabled() || widget->inherits("QHeaderView") ||
               widget->parent()->inherits("QLineEdit");
    });
    for (int step = 0; step < 400 && !controls.isEmpty(); ++step) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        controls.removeAll(QApplication::focusWidget());
        // The arrow keys go on from a radio button to the others of its group.
        if (const auto* radio = qobject_cast<QRadioButton*>(QApplication::focusWidget()); radio && radio->group()) {
            controls.removeIf([&](QWidget* other) { return radio->group()->buttons().contains(other); });
        }
    }
    QStringList names;
    std::ranges::transform(controls, std::back_inserter(names), [](const QWidget* widget) { return nameOf(*widget); });
    return names;
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { useHome(folder_); }

    void theJobsComeInOrderAndKeepTheirDocumentedKeys() {
        WindowDriver map(smallIsland);
        QCOMPARE(tabsOf(*map.find<QTabBar>("jobs")), (QStringList{"Map", "Rules", "Play", "Playtest", "Print"}));
        for (int key = Qt::Key_1; const char* job : {"Map", "Play", "Rules", "Playtest", "Print"}) {
            map.press(key++, Qt::ControlModifier);
            QCOMPARE(shownJob(map), job);
        }
        WindowDriver set(baseSet);
        QCOMPARE(tabsOf(*set.find<QTabBar>("jobs")),
                 (QStringList{"Tiles", "Layout", "Rules", "Play", "Playtest", "Print"}));
        for (int key = Qt::Key_1; const char* job : {"Tiles", "Layout", "Play", "Rules", "Playtest", "Print"}) {
            set.press(key++, Qt::ControlModifier);
            QCOMPARE(shownJob(set), job);
        }
    }

    void propertiesShowsTheSelectionAloneAndOnlyBesideTheDesign() {
        MapDriver driver(smallIsland);
        auto* properties = driver.find<QTreeView>("properties");
        const QAbstractItemModelTester tester(properties->model());
        QCOMPARE(properties->model()->rowCount(), 0);
        driver.click(Cell{1, 1});
        QCOMPARE(properties->model()->rowCount(), 1);
        QCOMPARE(rowCalled(*properties, "Terrain").siblingAtColumn(1).data(), "Desert");
        for (const char* job : {"Play", "Playtest", "Print"}) {
            driver.clickTab(job);
            QVERIFY(inSight<views::PropertyPanel>(driver.window).isEmpty());
            QCOMPARE(driver.window.workspace().editor().shownPage().width(), driver.window.width());
        }
    }

    void everyPageFitsASmallScreenAndTheKeyboardReachesAllOfIt_data() {
        QTest::addColumn<QString>("start");
        for (const char* start : {"districts-for-six", "pirate-islands", "lords-and-kings-on-the-river"}) {
            QTest::newRow(start) << start;
        }
    }

    void everyPageFitsASmallScreenAndTheKeyboardReachesAllOfIt() {
        QFETCH(QString, start);
        const WindowDriver driver(app::documentFromTemplate(":/scenarios/" + start + ".yaml"), {1366, 720});
        onEveryPage(driver, [&](const QString& page) {
            QVERIFY2(driver.window.size() == QSize(1366, 720), qPrintable(page));
            const QStringList unreached = unreachedIn(driver);
            QVERIFY2(unreached.isEmpty(), qPrintable(page + ": " + unreached.join(", ")));
        });
    }

    void everyPageFitsAFullHdScreenAtDoubleSize() {
        for (const QByteArray& scenario : {QByteArray(smallIsland), baseSet}) {
            const QSize room(960, 515);
            const WindowDriver driver(std::make_unique<Document>(fileFrom(scenario)), room);
            onEveryPage(driver, [&](const QString& page) {
                QVERIFY2(driver.window.size() == room, qPrintable(page + QDebug::toString(driver.window.size())));
            });
        }
    }

    void problemsTakeRoomOnlyWhileThereAreAnyAndNeverMoveTheMap() {
        MapDriver driver(app::documentFromTemplate(":/scenarios/classic-island.yaml"));
        const auto* panel = driver.find<QWidget>("problems-panel");
        const QPointF desert = art::positionOf(robberStart(driver.map()).value());
        const auto onScreen = [&] { return driver.canvas().mapToGlobal(driver.canvas().toPixels(desert)); };
        const QPointF before = onScreen();
        QTRY_VERIFY(!driver.window.document().deepChecksPending());
        QVERIFY(!panel->isVisible());
        driver.hover(Cell{3, 1});
        driver.press(Qt::Key_Backspace);
        QVERIFY(panel->isVisible());
        for (const char* tool : {"Brush", "Region", "Label", "Starting piece"}) {
            driver.pick(tool);
            QCoreApplication::processEvents();
            QCOMPARE(onScreen(), before);
        }
        driver.undo();
        QTRY_VERIFY(!panel->isVisible());
    }

    void severalProblemsAreFixedInOneStep() {
        MapDriver driver("format: 1\ngame: catan\nplayers: 2\nvictory_points: 4\nhexes:\n"
                         "  - {at: [0, 0], terrain: forest}\n  - {at: [1, 0], terrain: hills}\n"
                         "  - {at: [2, 0], terrain: pasture}\n  - {at: [0, 1], terrain: fields}\n"
                         "  - {at: [1, 1], terrain: mountains}\n  - {at: [2, 1], terrain: desert, number: 4}\n");
        driver.pick("Select All");
        QTest::mouseClick(driver.find<QPushButton>("fix"), Qt::LeftButton);
        QVERIFY(!driver.hasProblem("number-missing") && !driver.hasProblem("number-on-barren"));
        // Each number was chosen with the ones before it in mind.
        QVERIFY(!driver.hasProblem("same-numbers-adjacent") && !driver.hasProblem("red-numbers-adjacent"));
        QCOMPARE(driver.window.document().history().count(), 1);
    }

    void severalProblemsAreWaivedWithOneReason() {
        MapDriver driver(smallIsland + "  - {at: [3, 1], terrain: sea, number: 3}\n"
                                       "  - {at: [4, 1], terrain: sea, number: 11}\n"
                                       "  - {at: [5, 1], terrain: sea, number: 12}\n");
        auto* list = driver.find<QListView>("problems");
        for (const int row : {0, 2}) {
            list->scrollTo(list->model()->index(row, 0));
            QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                              list->visualRect(list->model()->index(row, 0)).center());
        }
        driver.pick("Waive 2…");
        QTest::keyClicks(driver.find<QDialog>()->findChild<QLineEdit*>(), "Reefs\r");
        QVERIFY(driver.map().waivers ==
                (std::vector<Waiver<catan::Place>>{{"number-on-barren", "Reefs", {Cell{3, 1}}},
                                                   {"number-on-barren", "Reefs", {Cell{5, 1}}}}));
        QCOMPARE(driver.window.document().history().count(), 1);
    }

    void theNextProblemIsShownFromAPageThatHasNoPanel() {
        WindowDriver driver(QByteArray(smallIsland).replace("desert}", "desert, number: 3}"));
        driver.clickTab("Print");
        driver.press(Qt::Key_F8);
        QCOMPARE(shownJob(driver), "Map");
        QVERIFY(driver.find<QPushButton>("fix")->isVisible());
    }

    void theFirstClickOnANumberOffersTheOthers() {
        MapDriver driver(smallIsland);
        driver.click(Cell{2, 0});
        QCOMPARE(driver.window.document().history().count(), 0);
        driver.pick("11");
        QVERIFY(*driver.map().hexes.find({2, 0}) == (catan::Hex{{2, 0}, catan::Terrain::Hills, catan::Number{11}}));
        QVERIFY(!driver.find<QWidget>("number-picker")->isVisible());
        driver.click(Cell{1, 1});
        QVERIFY(!driver.find<QWidget>("number-picker")->isVisible());
    }

    void thePaletteHasModulesInUseFirstAndHoldsStillWhileItIsShown() {
        MapDriver driver(smallIsland + "modules: [fishermen]\n");
        const QStringList before{"Tools", "Base game", "My own", "Fishermen", "Seafarers", "Volcano", "Districts"};
        QCOMPARE(headingsOfPalette(driver), before);
        driver.pick("Volcano");
        driver.click(Cell{2, 0});
        QCOMPARE(headingsOfPalette(driver), before);
        driver.clickTab("Rules");
        driver.clickTab("Map");
        QCOMPARE(headingsOfPalette(driver).mid(3), (QStringList{"Volcano", "Fishermen", "Seafarers", "Districts"}));
    }

    void everyToolOfTheMapIsInThePalette() {
        const MapDriver driver(smallIsland);
        QStringList missing = titlesOf<catan::Tool>() + titlesOf<catan::Terrain>();
        for (const auto* button : inSight<QToolButton>(*driver.find<views::Palette>())) {
            missing.removeAll(button->accessibleName());
        }
        // Each own thing has a button of its own.
        QCOMPARE(missing, QStringList{"Own thing"});
    }

    void thePaletteIsSearchedAndEnterTakesTheTool() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "camp");
        QCOMPARE(headingsOfPalette(driver), QStringList{"Districts"});
        driver.press(Qt::Key_Return);
        driver.click(Cell{1, 1});
        QVERIFY(driver.map().hexes.find({1, 1})->camp);

        WindowDriver tiles(baseSet);
        tiles.press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(QApplication::focusWidget(), "lord's castle");
        QCOMPARE(headingsOfPalette(tiles), QStringList{"Castle Lords"});
    }

    void tickingAModuleMovesNoCardAndAnOptionSwitchesItsModuleOn() {
        MapDriver driver(smallIsland);
        const QListWidgetItem* fishermen = showExpansion(driver, "Fishermen");
        const int row = fishermen->listWidget()->row(fishermen);
        tickExpansion(driver, "Fishermen");
        QVERIFY(driver.map().modules == EnumSet{catan::Module::Fishermen} && fishermen->checkState() == Qt::Checked);
        QCOMPARE(fishermen->listWidget()->row(fishermen), row);

        showExpansion(driver, "Volcano");
        setRow(driver, capitalised(catan::volcano::lavaDie.label), 1);
        QVERIFY(driver.map().uses(catan::Module::Volcano));
        QCOMPARE(driver.map().options.valueOf(catan::volcano::lavaDie), 1);
        QCOMPARE(driver.window.document().history().count(), 2);
    }

    void aPacksOptionMixesItInAndUntickingLeavesNothingBehind() {
        MapDriver driver(smallIsland);
        const catan::Scenario before = driver.map();
        showExpansion(driver, "The Friendly Robber");
        setRow(driver, "Points up to which a player is safe", 4);
        QVERIFY(textOf({driver.map()}).contains("safe-points: 4") && driver.map().packs.size() == 1);
        tickExpansion(driver, "The Friendly Robber");
        QVERIFY(driver.map() == before);
    }

    void aCarcassonneModuleBringsItsTilesWhichCanBeLeftOut() {
        const WindowDriver driver(baseSet);
        const auto& set = driver.window.document().as<carcassonne::Scenario>();
        tickExpansion(driver, "Inns & Cathedrals");
        QVERIFY(set.sets == (std::vector<carcassonne::SetName>{{"base"}, {"inns-and-cathedrals"}}));
        pressRow(driver, "With its tiles");
        QVERIFY(set.sets.size() == 1 && set.uses(carcassonne::Module::InnsAndCathedrals));
    }

    void theGalleryIsSearchedByItsSentencesAndOptions() {
        const WindowDriver driver(smallIsland);
        driver.clickTab("Rules");
        const auto* list = driver.find<QListWidget>("expansions");
        QTest::keyClicks(QApplication::focusWidget(), "player is safe");
        QCOMPARE(list->currentItem()->text(), "The Friendly Robber");
        QVERIFY(list->findItems("Seafarers", {}).at(0)->isHidden());
        QTest::keyClicks(QApplication::focusWidget(), " xyzzy");
        QVERIFY(list->currentItem() == nullptr);
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
