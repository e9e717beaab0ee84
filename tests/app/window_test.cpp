#include "app/window/templates.h"
#include "model/carcassonne/modules/modules.h"
#include "model/document/problem_model.h"
#include "model/files/bundled.h"
#include "tests/support/property_rows.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>
#include <QTreeView>

using namespace tilewright;
using namespace testing;
using namespace catan;

namespace {

const QByteArray emptyMap = "format: 1\ngame: catan\ntitle: Twin Peaks\nplayers: 2\nvictory_points: 6\n";

QModelIndex listed(const WindowDriver& driver, const QString& rule) {
    const QAbstractItemModel& model = *driver.find<QListView>("problems")->model();
    return model.match(model.index(0, 0), ProblemModel::RuleRole, rule, 1, Qt::MatchExactly).value(0);
}

QString verdictOf(const WindowDriver& driver) {
    return driver.find<QToolButton>("verdict")->text();
}

QString noticeOf(const WindowDriver& driver) {
    const auto* notice = driver.find<QWidget>("module-notice");
    return notice->isVisible() ? notice->findChild<QLabel*>()->text() : QString();
}

void acceptNotice(const WindowDriver& driver) {
    QTest::mouseClick(driver.find<QWidget>("module-notice")->findChildren<QPushButton*>().back(), Qt::LeftButton);
    QCoreApplication::processEvents();
}

void eraseTheDesert(MapDriver& driver) {
    driver.press(Qt::Key_E);
    driver.click(Cell{1, 1});
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    std::unique_ptr<Document> savedIsland() {
        return Document::open(fileWith(folder_.filePath("island.yaml"), smallIsland)).value();
    }

private slots:
    void initTestCase() {
        // The test of recovery starts this program again, in the home of the first.
        if (qEnvironmentVariableIsEmpty("TILEWRIGHT_TEST_VICTIM")) {
            useHome(folder_);
        }
    }

    void anIslandIsPaintedCheckedSavedReopenedAndExported() {
        MapDriver driver(emptyMap);
        QVERIFY(driver.window.windowTitle().contains("Tilewright") &&
                driver.window.windowTitle().contains("Twin Peaks"));
        driver.showCells({0, 0}, {4, 4});
        int row = 0;
        for (const Qt::Key terrain : {Qt::Key_W, Qt::Key_H, Qt::Key_P, Qt::Key_F, Qt::Key_M}) {
            driver.press(terrain, Qt::ShiftModifier);
            driver.drag(Cell{0, row}, Cell{3, row});
            ++row;
        }
        QCOMPARE(driver.map().hexes.size(), 20U);
        QCOMPARE(driver.window.document().history().count(), 5);

        driver.press(Qt::Key_V, Qt::ShiftModifier);
        driver.click(Cell{0, 0});
        driver.press(Qt::Key_5);
        driver.click(Cell{3, 4});
        driver.press(Qt::Key_9);
        QVERIFY(verdictOf(driver).startsWith("Legal"));

        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_5);
        QVERIFY(listed(driver, "volcano-same-number").isValid());
        QVERIFY(verdictOf(driver).startsWith("Not legal"));
        driver.undo();
        QVERIFY(!listed(driver, "volcano-same-number").isValid());
        QVERIFY(verdictOf(driver).startsWith("Legal"));

        const QString path = folder_.filePath("peaks.yaml");
        answerWithFile(path);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!driver.window.isWindowModified());

        MapDriver second(smallIsland);
        answerWithFile(path);
        second.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(second.map() == driver.map());

        const QString kit = folder_.filePath("peaks.pdf");
        second.press(Qt::Key_E, Qt::ControlModifier);
        answerWithFile(kit);
        second.press(Qt::Key_Return);
        QProcess reader;
        reader.start("pdftotext", {kit, "-"});
        QVERIFY(reader.waitForFinished());
        const QByteArray text = reader.readAll();
        QVERIFY(text.contains("Twin Peaks") && text.contains("Volcano"));
    }

    void aChosenProblemOffersItsFix() {
        MapDriver driver(QByteArray(smallIsland).replace("desert}", "desert, number: 3}"));
        auto* list = driver.find<QListView>("problems");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(listed(driver, "number-on-barren")).center());
        QTest::mouseClick(driver.find<QPushButton>("fix"), Qt::LeftButton);
        QVERIFY(!driver.map().hexes.find({1, 1})->number);
    }

    void twoDigitsMakeOneNumber() {
        MapDriver driver(smallIsland);
        driver.hover(Cell{2, 0});
        driver.press(Qt::Key_1);
        driver.press(Qt::Key_2);
        QVERIFY(driver.map().hexes.find({2, 0})->number == Number{12});
        QCOMPARE(driver.window.document().history().count(), 1);
    }

    void oneClickOnACoastMakesAHarbourAndOneInlandDoesNot() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_H);
        driver.click(Cell{1, 1});
        QVERIFY(driver.map().harbours.empty());
        driver.click(Edge{{2, 1}, Side::E});
        QVERIFY(driver.map().harbours == (std::vector<Harbour>{{{{2, 1}, Side::E}, Trade::Any}}));
    }

    void draggingATokenSwapsNumbersAndDraggingAHexSwapsHexes() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_V);
        driver.drag(Cell{1, 0}, Cell{2, 0});
        QVERIFY(*driver.map().hexes.find({1, 0}) == (Hex{{1, 0}, Terrain::Forest, Number{5}}));
        driver.drag(Cell{1, 1}, Cell{2, 1});
        QVERIFY(driver.map().hexes.is({2, 1}, Terrain::Desert));
        QCOMPARE(driver.window.document().history().count(), 2);
    }

    void hexesAreCopiedBetweenWindows() {
        MapDriver source(smallIsland);
        source.press(Qt::Key_A, Qt::ControlModifier);
        source.press(Qt::Key_C, Qt::ControlModifier);
        MapDriver target(emptyMap);
        target.hover(Cell{0, 0});
        target.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(target.map().hexes.size(), 7U);
        QVERIFY(target.map().hexes.is({0, 0}, Terrain::Desert));
        QVERIFY(target.map().hexes.is({1, 0}, Terrain::Fields));
        target.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(target.map().hexes.is({0, 1}, Terrain::Fields));
    }

    void theKeyboardAlonePaintsAndNumbers() {
        MapDriver driver(emptyMap);
        driver.press(Qt::Key_M, Qt::ShiftModifier);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.press(Qt::Key_Right, Qt::ShiftModifier);
        driver.press(Qt::Key_4);
        QVERIFY(cellsIn(driver.map().hexes) == (Cells{{0, 0}, {1, 0}, {2, 0}}));
        QVERIFY(*driver.map().hexes.find({2, 0}) == (Hex{{2, 0}, Terrain::Mountains, Number{4}}));
    }

    void severalHexesAreEditedAtOnceInTheProperties() {
        MapDriver driver(smallIsland);
        driver.press(Qt::Key_V);
        driver.click(Cell{1, 0});
        driver.click(Cell{2, 2}, Qt::ControlModifier);
        auto* panel = driver.find<QTreeView>("properties");
        const QAbstractItemModel& model = *panel->model();
        panel->setCurrentIndex(
            model.match(model.index(0, 0), Qt::DisplayRole, "Locked", 1, Qt::MatchRecursive).value(0));
        QTest::keyClick(panel, Qt::Key_Space);
        QCOMPARE(std::ranges::count(driver.map().hexes, true, &Hex::locked), 2);
    }

    void theWheelZoomsAboutThePointer() {
        const MapDriver driver(smallIsland);
        views::MapCanvas& canvas = driver.canvas();
        const QPointF pixel(120, 90);
        const QPointF under = canvas.toScene(pixel);
        const double zoom = canvas.zoom();
        QWheelEvent wheel(pixel, canvas.mapToGlobal(pixel), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        QVERIFY(canvas.zoom() > zoom);
        QVERIFY(QLineF(canvas.toScene(pixel), under).length() < 0.01);
    }

    void aNewScenarioTakesTheDesignButNotWhatTheTemplateSaysOfItself() {
        for (const QString& path : files::templatePaths()) {
            const auto document = app::documentFromTemplate(path);
            const About& about = aboutOf(document->scenario());
            QCOMPARE(about.title + about.author + about.version + about.licence + about.description, "");
            QVERIFY(std::visit([](const auto& design) { return design.examples.empty(); }, document->scenario()));
            QVERIFY(document->isLegal() && !document->isModified());
        }
        const auto lords = app::documentFromTemplate(":/scenarios/castle-lords.yaml");
        const auto set = lords->as<carcassonne::Scenario>();
        QVERIFY(set.uses(carcassonne::Module::CastleLords));
        QVERIFY(QString(factsOf(set.modules.front()).credit).contains("Trebuchet"));
    }

    void generatingKeepsTheDesignersWords() {
        MapDriver driver(emptyMap + "description: My own words\n");
        driver.press(Qt::Key_G, Qt::ControlModifier);
        auto* apply = driver.find<QPushButton>("apply");
        QTRY_VERIFY_WITH_TIMEOUT(apply->isEnabled(), 60'000);
        QTest::mouseClick(apply, Qt::LeftButton);
        QVERIFY(!driver.map().hexes.empty());
        QCOMPARE(driver.map().about.title, "Twin Peaks");
        QCOMPARE(driver.map().about.description, "My own words");
    }

    void theModulesThatACampBringsAreNamedAndCanGoWithIt() {
        MapDriver driver(app::documentFromTemplate(":/scenarios/classic-island.yaml"));
        const catan::Scenario before = driver.map();
        const QRect canvas = driver.canvas().geometry();
        const Cell desert = robberStart(before).value();
        driver.press(Qt::Key_C);
        driver.click(desert);
        QCOMPARE(noticeOf(driver),
                 "Switched on Cities & Knights, Fishermen and Districts. The robber is out of the game.");
        QCOMPARE(driver.canvas().geometry(), canvas);

        driver.press(Qt::Key_E);
        driver.click(desert);
        QTRY_VERIFY(noticeOf(driver).startsWith("Nothing needs Cities & Knights, Fishermen and Districts now"));
        acceptNotice(driver);
        QVERIFY(driver.map() == before && robberStart(driver.map()) == desert);
        QCOMPARE(noticeOf(driver), "");
    }

    void onlyModulesThatCameUnaskedAndAreIdleAreOfferedBack() {
        MapDriver driver(smallIsland);
        tickExpansion(driver, "Fishermen");
        driver.clickTab("Map");
        QCOMPARE(noticeOf(driver), "");
        driver.press(Qt::Key_V, Qt::ShiftModifier);
        driver.click(Cell{2, 0});
        QCOMPARE(noticeOf(driver), "Switched on Volcano.");
        driver.press(Qt::Key_C);
        driver.click(Cell{1, 1});
        driver.click(Cell{1, 1});
        QTRY_VERIFY(noticeOf(driver).startsWith("Nothing needs Cities & Knights and Districts now"));
        acceptNotice(driver);
        QVERIFY(driver.map().modules == (EnumSet{Module::Fishermen, Module::Volcano}));
    }

    void aPasteAFixAndATileToolSayWhatTheySwitchOn() {
        const QByteArray fiery = QByteArray(smallIsland).replace("desert}", "volcano, number: 3}");
        MapDriver pasting(emptyMap);
        QGuiApplication::clipboard()->setText(fiery);
        pasting.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(noticeOf(pasting), "Switched on Volcano.");
        pasting.undo();
        QCOMPARE(noticeOf(pasting), "");

        MapDriver fixing(fiery);
        fixing.find<QListView>("problems")->setCurrentIndex(listed(fixing, "module-missing"));
        QTest::mouseClick(fixing.find<QPushButton>("fix"), Qt::LeftButton);
        QCOMPARE(noticeOf(fixing), "Switched on Volcano.");

        WindowDriver drawing("format: 1\ngame: carcassonne\nsets: [base]\n");
        drawing.press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(noticeOf(drawing), "Switched on Arrows and Pairs.");
        acceptNotice(drawing);
        QVERIFY(drawing.window.document().as<carcassonne::Scenario>().modules.empty());
    }

    void theNoticeNamesWhatItsButtonSwitchesOffAndStaysOnItsPage() {
        MapDriver driver(smallIsland);
        driver.pick("Volcano");
        driver.click(Cell{2, 0});
        QVERIFY(driver.buttonCalled("Switch Volcano Off")->isEnabled());
        driver.clickTab("Print");
        QCOMPARE(noticeOf(driver), "");
    }

    void aLockedHexTakesNoCamp() {
        MapDriver driver(QByteArray(smallIsland).replace("desert}", "desert, locked: true}"));
        driver.press(Qt::Key_C);
        driver.click(Cell{1, 1});
        QCOMPARE(driver.window.document().history().count(), 0);
    }

    void unsavedWorkIsNotClosedWithoutAsking() {
        MapDriver driver(savedIsland());
        eraseTheDesert(driver);
        answerWith(QMessageBox::Cancel);
        QVERIFY(!driver.window.close());
        answerWith(QMessageBox::Save);
        QVERIFY(driver.window.close());
        QVERIFY(!contentsOf(folder_.filePath("island.yaml")).contains("desert"));
    }

    void anUnreadableFileIsNamedAndLeavesTheDocumentAlone() {
        MapDriver driver(smallIsland);
        QString message;
        answerWith(QMessageBox::Ok, &message);
        driver.window.open(fileWith(folder_.filePath("bad.yaml"), "format: 1\ngame: katan\n"));
        QVERIFY2(message.contains("bad.yaml:2:") && message.contains("\"catan\""), qPrintable(message));
        QCOMPARE(driver.window.findChild<QTabWidget*>("documents")->count(), 1);
        QCOMPARE(driver.window.document().name(), "Small Island");
    }

    void aFileChangedElsewhereIsReloaded() {
        const MapDriver driver(savedIsland());
        fileWith(folder_.filePath("island.yaml"), QByteArray(smallIsland).replace("Small", "Tiny"));
        QTRY_COMPARE(driver.window.document().name(), "Tiny Island");
    }

    void aFileChangedElsewhereIsNotOverwrittenInSilence() {
        MapDriver driver(savedIsland());
        eraseTheDesert(driver);
        const QString path = fileWith(folder_.filePath("island.yaml"), smallIsland + "author: Someone else\n");
        QTRY_VERIFY(driver.window.workspace().banner().isVisible());
        QCOMPARE(driver.map().hexes.size(), 6U);
        answerWith(QMessageBox::Cancel);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(contentsOf(path).contains("Someone else"));
        QVERIFY(driver.window.isWindowModified());
    }

    void workIsRecoveredAfterTheProcessIsKilled() {
        if (!qEnvironmentVariableIsEmpty("TILEWRIGHT_TEST_VICTIM")) {
            QCoreApplication::setOrganizationName("Tilewright");
            QCoreApplication::setApplicationName("tilewright");
            MapDriver victim(smallIsland);
            eraseTheDesert(victim);
            QTest::qWait(60'000);
            return;
        }
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << "TILEWRIGHT_TEST_VICTIM=1");
        victim.start(QCoreApplication::applicationFilePath(), {QTest::currentTestFunction()});
        const QDir copies(folder_.filePath("data/Tilewright/tilewright/autosave"));
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(copies.path()).entryList({"*.json"}).isEmpty(), 60'000);
        victim.kill();
        QVERIFY(victim.waitForFinished());

        MapDriver driver(emptyMap);
        answerWith(QMessageBox::Yes);
        driver.window.offerRecovery();
        QCOMPARE(driver.window.document().name(), "Small Island");
        QCOMPARE(driver.map().hexes.size(), 6U);
        QVERIFY(driver.window.isWindowModified());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
