// The start page, and how few gestures lead from it to a result.

#include "app/window/templates.h"
#include "tests/support/window_driver.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/panels/export/settings_form.h"
#include "views/panels/help/manual_window.h"
#include "views/panels/play/play_table.h"

#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>

using namespace tilewright;
using namespace testing;

namespace {

/// Counts each click, each key that is a command, and each name that is typed.
class Newcomer : public MapDriver {
public:
    void push(const QString& name) {
        ++gestures;
        pick(name);
    }

    void open(const QString& tab) {
        ++gestures;
        clickTab(tab);
    }

    void clickOn(const views::Canvas& canvas, QPointF point) {
        ++gestures;
        QCoreApplication::processEvents();
        WindowDriver::drag(canvas, point, point);
    }

    /// The button, a name and Enter.
    void exportTo(const QString& path) {
        gestures += 2;
        answerWithFile(path);
        push("Export…");
    }

    int gestures = 0;
};

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace

class StartPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { useHome(folder_); }
    void cleanup() { QSettings().clear(); }

    void aLegalVolcanoIslandIsExportedInTenGestures() {
        Newcomer user;
        user.push("Classic Island");
        user.push("Volcano");
        user.clickOn(user.canvas(), art::positionOf(robberStart(user.map()).value()));
        user.open("Print");
        user.exportTo(folder_.filePath("island.pdf"));
        QVERIFY(user.map().uses(catan::Module::Volcano) && user.window.document().isLegal());
        QVERIFY(outputOf("pdftotext", {folder_.filePath("island.pdf"), "-"}).contains("lava"));
        QCOMPARE_LE(user.gestures, 10);
    }

    void aQuestTileIsPrintedAloneInTwelveGestures() {
        Newcomer user;
        user.push("Empty Expansion");
        const auto& tile = *user.find<views::Canvas>("tile");
        user.clickOn(tile, {22.5, 1});
        user.clickOn(tile, {48.4, 22.5});
        user.push("Print Alone");
        user.exportTo(folder_.filePath("tile.pdf"));
        QVERIFY(user.window.document().as<carcassonne::Scenario>().tiles.at(0)->quest == carcassonne::Side::E);
        QVERIFY(outputOf("pdfinfo", {folder_.filePath("tile.pdf")}).simplified().contains("Pages: 1 "));
        QCOMPARE_LE(user.gestures, 12);

        // The whole kit is back at the next visit.
        const auto* summary = user.find<QLabel>("summary");
        QVERIFY(summary->text().startsWith("1 sheet"));
        user.clickTab("Tiles");
        user.clickTab("Print");
        QTRY_VERIFY(summary->text().contains("sheets of A4"));
    }

    void aFirstMoveAgainstBotsTakesFourGestures_data() {
        QTest::addColumn<QString>("start");
        QTest::newRow("Catan") << "Classic Island";
        QTest::newRow("Carcassonne") << "Castle Lords";
    }

    void aFirstMoveAgainstBotsTakesFourGestures() {
        QFETCH(QString, start);
        Newcomer user;
        user.push(start);
        user.open("Play");
        user.push("Play against Bots");
        views::PlayTable& table = *user.find<views::PlayTable>();
        user.clickOn(*table.canvas(), table.canvas()->spots().at(0).shape.boundingRect().center());
        QCOMPARE(table.match().history().count(), 1);
        QVERIFY(table.match().controllerOf(1) == views::Controller::GreedyBot);
        QCOMPARE_LE(user.gestures, 4);
    }

    void anOwnTokenIsOnTheMapInEightGestures() {
        Newcomer user;
        user.push("Classic Island");
        user.push("New Thing…");
        user.gestures += 2;
        QTest::keyClicks(user.find<QDialog>()->findChild<QLineEdit*>(), "lighthouse\r");
        user.clickOn(user.canvas(), art::positionOf(catan::Corner{{3, 3}, catan::CornerName::N}));
        QCOMPARE(user.map().markers.at(0).thing, "lighthouse");
        QCOMPARE_LE(user.gestures, 8);
    }

    void bothGamesAndEveryTemplateAreInSightOnASmallScreen() {
        WindowDriver driver;
        driver.window.resize(1366, 720);
        for (const AnyScenario& scenario : app::allTemplates()) {
            const QAbstractButton* card = driver.buttonCalled(app::titleOfTemplate(scenario));
            QCOMPARE(card->visibleRegion().boundingRect(), card->rect());
        }
        QStringList headings;
        for (const QLabel* label : driver.window.findChildren<QLabel*>()) {
            headings << label->text();
        }
        QVERIFY(headings.contains("Catan") && headings.contains("Carcassonne"));
    }

    void aTemplateStartsUnsavedInPlaceOfTheStartPageWhichComesBackAfterIt() {
        WindowDriver driver;
        QTest::keyClick(driver.buttonCalled("The Greenwood"), Qt::Key_Return);
        QCOMPARE(driver.window.document().name(), "Untitled (The Greenwood)");
        QVERIFY(driver.window.document().path().isEmpty());
        QCOMPARE(driver.window.findChild<QTabWidget*>("documents")->count(), 1);
        driver.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(driver.window.isVisible() && driver.window.shownWorkspace() == nullptr);
    }

    void commandsThatNeedAScenarioDoNothingOnTheStartPage() {
        WindowDriver driver;
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_E, Qt::Key_Z, Qt::Key_Tab}) {
            driver.press(key, Qt::ControlModifier);
        }
        QVERIFY(driver.window.shownWorkspace() == nullptr && QApplication::activeModalWidget() == nullptr);
    }

    void aTemplatesPictureShowsItsOwnIcons() {
        const auto greenwood = app::documentFromTemplate(":/scenarios/the-greenwood.yaml");
        QImage shown(app::thumbnailSize, QImage::Format_RGB32);
        shown.fill(Qt::white);
        {
            QPainter painter(&shown);
            painter.setRenderHint(QPainter::Antialiasing);
            app::drawThumbnail(painter, greenwood->scenario());
        }
        // The second of its three tiles in a row is the copse by the road, which has a well.
        const auto differsFromShown = [&](const art::TileLook& look) {
            QImage drawn = shown;
            QPainter painter(&drawn);
            painter.setRenderHint(QPainter::Antialiasing);
            art::drawCachedTile(painter, {43, 9, 40, 40}, *greenwood->as<carcassonne::Scenario>().tiles[1], look);
            const QRect inside(46, 12, 34, 34);
            return drawn.copy(inside) != shown.copy(inside);
        };
        QVERIFY(!differsFromShown({.library = &greenwood->library().forCarcassonne}));
        QVERIFY(differsFromShown({}));
    }

    void aTutorialOpensInTheManual() {
        const WindowDriver driver;
        driver.pick("A rule of your own");
        QCOMPARE(driver.window.findChild<views::ManualWindow*>()->address(), "rules-tutorial.md");
    }

    void theFirstReleasesSettingsCarryOverAndItsLayoutHidesNoPanel() {
        QFile::remove(QSettings().fileName());
        const QString island =
            fileWith(folder_.filePath("old.yaml"), QByteArray(smallIsland).replace("desert}", "desert, number: 3}"));
        QDir().mkpath(QFileInfo(QSettings().fileName()).path());
        fileWith(QSettings().fileName(), contentsOf("frozen/settings.conf").replace("RECENT", island.toUtf8()));
        QVERIFY(QSettings().contains("window/docks-catan"));
        const WindowDriver driver;
        driver.pick("old.yaml");
        QCOMPARE(driver.window.document().path(), island);
        QVERIFY(driver.find<QWidget>("properties")->isVisible() && driver.find<QWidget>("problems")->isVisible());
        driver.clickTab("Boxes");
        QVERIFY(driver.find<QWidget>("boxes")->isVisible());
        driver.clickTab("Print");
        const print::Settings& settings = driver.find<views::SettingsForm>()->settings();
        QVERIFY(settings.paper == print::Paper::Letter && settings.lowInk);
    }
};

QTEST_MAIN(StartPageTest)
#include "start_page_test.moc"
