#include "model/catan/set_ups.h"
#include "model/document/tile_model.h"
#include "tests/support/autosaves.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"
#include "views/catan/design/set_up_dialog.h"
#include "views/panels/text_dialog.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QListView>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

using namespace tilewright;
using namespace testing;
using catan::Cell;

namespace {

const QByteArray wellSet = "format: 1\ngame: carcassonne\nsets: [base]\ntiles: [{id: mine, count: 3}]\n"
                           "symbols: [{id: well, name: Well, feature: road, finished: {add: 1, times: 2}}]\n";

void type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void typeInRow(WindowDriver& driver, const QString& label, const QString& text) {
    driver.activate();
    QTreeView& panel = panelWith(driver, label);
    pressRow(panel, rowCalled(panel, label).siblingAtColumn(1));
    type(text);
}

void pressEnter() {
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
    QCoreApplication::processEvents();
}

template <typename Dialog>
Dialog* activated(const WindowDriver& driver) {
    auto* dialog = driver.find<Dialog>();
    dialog->activateWindow();
    return QTest::qWaitFor([&] { return QApplication::activeWindow() == dialog; }) ? dialog : nullptr;
}

QString refusalIn(const QWidget& window) {
    const auto* label = window.findChild<QLabel*>("refusal");
    return label != nullptr && label->isVisible() ? label->text() : QString();
}

const carcassonne::Scenario& setOf(const WindowDriver& driver) {
    return driver.window.document().as<carcassonne::Scenario>();
}

/// A move to where the last test left the pointer would be dropped.
void pointAtTheFive(MapDriver& driver) {
    driver.hover(Cell{1, 1});
    driver.hover(Cell{2, 0});
}

QAction* actionCalled(const WindowDriver& driver, const QString& text) {
    const QList<QAction*> actions = driver.window.findChildren<QAction*>();
    return *std::ranges::find(actions, text, &QAction::text);
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("scenario.yaml");

    std::unique_ptr<Document> saved(const QByteArray& yaml = smallIsland) {
        return Document::open(fileWith(path_, yaml)).value();
    }

private slots:
    void initTestCase() { useHome(folder_); }
    // However slow the machine, keys that follow each other are one number.
    void init() { QApplication::setKeyboardInputInterval(600'000); }

    void everyWayToSaveTakesTheCellBeingTyped_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"shortcut", "toolbar", "menu", "finder", "screen reader"}) {
            QTest::newRow(way) << way;
        }
    }

    void everyWayToSaveTakesTheCellBeingTyped() {
        QFETCH(QString, way);
        WindowDriver driver(saved());
        typeInRow(driver, "Author", "Ada");
        QVERIFY(driver.window.isWindowModified());
        QAction* save = actionCalled(driver, "&Save");
        if (way == "shortcut") {
            driver.press(Qt::Key_S, Qt::ControlModifier);
        } else if (way == "toolbar") {
            driver.pick("Save");
        } else if (way == "menu") {
            driver.press(Qt::Key_F, Qt::AltModifier);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_S);
        } else if (way == "finder") {
            whenAsked<QDialog>(
                [](QDialog& finder) { QTest::keyClicks(finder.findChild<QLineEdit*>(), "file save\r"); });
            driver.press(Qt::Key_K, Qt::ControlModifier);
        } else {
            save->trigger();
        }
        QVERIFY(contentsOf(path_).contains("Ada"));
        QVERIFY(!driver.window.isWindowModified());
    }

    void closingAsksAboutTheCellBeingTyped() {
        WindowDriver driver(saved());
        typeInRow(driver, "Points to win", "11");
        answerWith(QMessageBox::Save);
        QVERIFY(driver.window.close());
        QVERIFY(contentsOf(path_).contains("victory_points: 11"));
    }

    void aCellBeingTypedIsAutosavedAndEscapeGivesItUp() {
        WindowDriver driver(saved());
        typeInRow(driver, "Author", "Ada");
        QCOMPARE(aboutOf(recoverable().value()).author, "Ada");
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window.isWindowModified());
        QCOMPARE(driver.window.document().history().count(), 0);
        QVERIFY(autosaves().isEmpty());
    }

    void aCellBeingTypedIsNotReloadedOver() {
        WindowDriver driver(saved());
        typeInRow(driver, "Author", "Ada");
        fileWith(path_, smallIsland + "author: Someone else\n");
        QTRY_VERIFY(driver.window.workspace().banner().isVisible());
        pressEnter();
        QCOMPARE(aboutOf(driver.window.document().scenario()).author, "Ada");
    }

    void aCellOfTheTileTableIsSavedAndRefusesWhatIsNoCount() {
        WindowDriver driver(saved(wellSet));
        driver.press(Qt::Key_2, Qt::AltModifier);
        auto* table = driver.find<QTreeView>("tile-table");
        const auto typeCount = [&](const QString& text) {
            table->setCurrentIndex(table->model()->index(0, TileModel::CountColumn));
            QTest::keyClick(table, Qt::Key_F2);
            type(text);
            driver.press(Qt::Key_S, Qt::ControlModifier);
        };
        typeCount("10000");
        QVERIFY(refusalIn(driver.window).contains("from 0 to 9999"));
        QCOMPARE(setOf(driver).tiles[0]->count, 3);
        typeCount("7");
        QVERIFY(contentsOf(path_).contains("count: 7"));
    }

    void theDescriptionDialogIsAutosavedAndCancelGivesItUp() {
        WindowDriver driver(saved());
        pressRow(driver, "Description");
        auto* dialog = activated<views::TextDialog>(driver);
        type("A long evening's work");
        QCOMPARE(aboutOf(recoverable().value()).description, "A long evening's work");
        QTest::keyClick(dialog, Qt::Key_Escape);
        QVERIFY(!driver.window.isWindowModified());
        QVERIFY(autosaves().isEmpty());
    }

    void saveWorksInTheDescriptionDialog() {
        WindowDriver driver(saved(smallIsland + "description: \"10\u00a0cm\"\n"));
        pressRow(driver, "Description");
        QVERIFY(activated<views::TextDialog>(driver));
        type(" wide");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(aboutOf(fileFrom(contentsOf(path_)).scenario).description, "10\u00a0cm wide");
    }

    void quittingFromTheDescriptionDialogAsksAboutItsText() {
        WindowDriver driver(saved());
        pressRow(driver, "Description");
        QVERIFY(activated<views::TextDialog>(driver));
        type("Last words");
        answerWith(QMessageBox::Save);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!driver.window.isVisible() && contentsOf(path_).contains("Last words"));
    }

    void closingTheDescriptionDialogAsks() {
        MapDriver driver(saved());
        pressRow(driver, "Description");
        auto* dialog = activated<views::TextDialog>(driver);
        type("Kept");
        answerWith(QMessageBox::Yes);
        QVERIFY(dialog->close());
        QCOMPARE(driver.map().about.description, "Kept");
    }

    void aWaiversReasonIsAutosavedAndBecomesOneStep() {
        MapDriver driver(QByteArray(smallIsland).replace("desert}", "desert, number: 3}"));
        driver.press(Qt::Key_F8);
        QTest::mouseClick(driver.find<QPushButton>("waive"), Qt::LeftButton);
        QVERIFY(activated<views::TextDialog>(driver));
        type("An oasis");
        QCOMPARE(std::get<catan::Scenario>(recoverable().value()).waivers.at(0).reason, "An oasis");
        pressEnter();
        QCOMPARE(driver.map().waivers.size(), 1U);
        QCOMPARE(driver.window.document().history().count(), 1);
    }

    void aSetUpBeingDrawnIsAutosaved() {
        MapDriver driver(smallIsland + "set_ups: [{players: 2}]\n");
        pressRow(driver, "Edit its map…");
        auto* canvas = activated<views::SetUpDialog>(driver)->findChild<views::MapCanvas*>();
        QTest::keyClick(canvas, Qt::Key_G, Qt::ShiftModifier);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->toPixels(art::positionOf(Cell{1, 1})).toPoint());
        QVERIFY(forPlayers(std::get<catan::Scenario>(recoverable().value()), 2).hexes.is({1, 1}, catan::Terrain::Gold));
        QVERIFY(driver.map().setUps.at(0).hexes.empty());
    }

    void aFailedAutosaveIsShownUntilItWorks() {
        QDir(autosaveFolder()).removeRecursively();
        QDir().mkpath(QFileInfo(autosaveFolder()).path());
        fileWith(autosaveFolder(), "a file where the folder should be");
        MapDriver driver(smallIsland);
        setRow(driver, "Author", "Ada");
        const auto* banner = driver.find<QWidget>("autosave-banner");
        QTRY_VERIFY_WITH_TIMEOUT(banner->isVisible(), 30'000);
        driver.clickTab("Map");
        driver.hover(Cell{1, 1});
        QVERIFY(banner->isVisible());
        QFile::remove(autosaveFolder());
        QTRY_VERIFY_WITH_TIMEOUT(!banner->isVisible(), 30'000);
        QCOMPARE(aboutOf(recoverable().value()).author, "Ada");
    }

    void aNumberCellTakesExactlyWhatWasTypedOrNothing() {
        WindowDriver driver(wellSet);
        for (const QString typed : {"0.5", "0,5", "1000", "-101", "1/2", "3x", "1 2"}) {
            typeInRow(driver, "Then multiplied by", typed);
            pressEnter();
            QVERIFY2(refusalIn(driver.window).contains("“" + typed + "” is not a whole number from -100 to 100"),
                     qPrintable(typed));
            panelWith(driver, "Then multiplied by").setFocus();
            QCOMPARE(setOf(driver).symbols[0].finished->times, 2);
        }
        typeInRow(driver, "Then multiplied by", "-12");
        pressEnter();
        QCOMPARE(setOf(driver).symbols[0].finished->times, -12);
        QCOMPARE(refusalIn(driver.window), "");
    }

    void aListOfNumbersIsTakenWholeOrNotAtAll() {
        MapDriver driver(smallIsland + "island_bonus: [2]\n");
        typeInRow(driver, "Island bonus", "1.5");
        pressEnter();
        QVERIFY(refusalIn(driver.window).contains("1.5"));
        QCOMPARE(driver.map().islandBonus, std::vector{2});
        typeInRow(driver, "Island bonus", "12345, 1");
        pressEnter();
        QCOMPARE(driver.map().islandBonus, (std::vector{12345, 1}));
    }

    void aMixedNumberThatIsOpenedOrMistypedStaysMixed() {
        MapDriver driver(QByteArray(smallIsland).replace("desert}", "desert, barbarians: 2}"));
        driver.press(Qt::Key_A, Qt::ControlModifier);
        for (const QString typed : {"", "0.5"}) {
            typeInRow(driver, "Barbarians", typed);
            panelWith(driver, "Barbarians").setFocus();
            QCOMPARE(driver.map().hexes.find({1, 1})->barbarians, 2);
        }
        typeInRow(driver, "Barbarians", "0");
        pressEnter();
        QCOMPARE(driver.map().hexes.find({1, 1})->barbarians, 0);
    }

    void aListOfChoicesTakesNoNumberForAnother() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_V);
        driver.click(Cell{2, 0});
        for (const auto& [typed, left] : {std::pair{"13", 5}, {"25", 5}, {"11", 11}}) {
            driver.activate();
            pressRow(driver, "Number");
            const QTreeView& panel = panelWith(driver, "Number");
            QAbstractItemView* list =
                qobject_cast<QComboBox*>(panel.indexWidget(rowCalled(panel, "Number").siblingAtColumn(1)))->view();
            QTest::keyClicks(list, typed);
            QTest::keyClick(list, Qt::Key_Return);
            QCOMPARE(driver.map().hexes.find({2, 0})->number->value, left);
        }
    }

    void everySpinBoxKeepsItsValueOverWhatItCannotHold() {
        const WindowDriver driver(smallIsland);
        driver.clickTab("Playtest");
        auto* games = driver.find<QSpinBox>("games");
        const int before = games->value();
        for (const QString typed : {"2,5", "2.5", "99999999999"}) {
            games->selectAll();
            QTest::keyClicks(games, typed);
            QCOMPARE(games->text(), typed);
            QCOMPARE(games->value(), before);
        }

        QInputDialog dialog;
        dialog.setDoubleRange(0, 5);
        dialog.setDoubleDecimals(2);
        dialog.setDoubleValue(3);
        dialog.show();
        auto* measure = dialog.findChild<QDoubleSpinBox*>();
        for (const QString typed : {"0.125", "1,5", "12"}) {
            measure->selectAll();
            QTest::keyClicks(measure, typed + '\r');
            QVERIFY(dialog.isVisible() && refusalIn(dialog).contains("It stays 3."));
            QCOMPARE(dialog.doubleValue(), 3);
        }
        QTest::keyClicks(measure, "1.25\r");
        QCOMPARE(dialog.doubleValue(), 1.25);
    }

    void aNumberTypedOnTheMapIsTakenWholeOrNotAtAll_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<int>("left");
        for (const char* typed : {"13", "16", "26", "120", "0.4", "4,6", "-3", "7", "1"}) {
            QTest::newRow(typed) << typed << 5;
        }
        QTest::newRow("11") << "11" << 11;
        QTest::newRow("the key for ten") << "0" << 10;
    }

    void aNumberTypedOnTheMapIsTakenWholeOrNotAtAll() {
        QFETCH(QString, typed);
        QFETCH(int, left);
        MapDriver driver(saved());
        pointAtTheFive(driver);
        type(typed);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.window.document().history().count(), left == 5 ? 0 : 1);
        QCOMPARE(std::get<catan::Scenario>(fileFrom(contentsOf(path_)).scenario).hexes.find({2, 0})->number->value,
                 left);
        // The command has ended the number.
        type("2");
        QCOMPARE(driver.map().hexes.find({2, 0})->number->value, 2);
    }

    void aShortcutThatMeansNothingIsNoDigit() {
        MapDriver driver(smallIsland);
        pointAtTheFive(driver);
        driver.press(Qt::Key_9, Qt::AltModifier);
        QCOMPARE(driver.window.document().history().count(), 0);
    }

    void aPauseBeginsAnotherNumber() {
        QApplication::setKeyboardInputInterval(1);
        MapDriver driver(smallIsland);
        pointAtTheFive(driver);
        for (const char* key : {"9", "1", "2"}) {
            type(key);
            QTest::qWait(30);
        }
        QCOMPARE(driver.map().hexes.find({2, 0})->number->value, 12);
    }

    void aPlayerIsTypedWholeToo() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_P);
        type("12");
        driver.click(catan::Corner{{1, 1}, catan::CornerName::N});
        QCOMPARE(driver.map().pieces.at(0).player, 1);
    }
};

QTEST_MAIN(TypingTest)
#include "typing_test.moc"
