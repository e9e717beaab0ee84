#include "app/window/templates.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "views/panels/play/play_table.h"
#include "views/panels/playtest/sweep_dialog.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

using namespace tilewright;
using namespace testing;

namespace {

class PlaytestDriver : public MapDriver {
public:
    explicit PlaytestDriver(int games) : MapDriver(app::documentFromTemplate(":/scenarios/classic-island.yaml")) {
        find<QSpinBox>("games")->setValue(games);
    }

    bool isPlaying() const { return find<QPushButton>("start-playtest")->text() == "Cancel"; }
    QString report() const { return find<QWidget>("report")->accessibleDescription(); }
    QString notice() const { return find<QLabel>("playtest-notice")->text(); }
    QToolBar* proposals() const { return find<QToolBar>("proposals"); }

    void takeProposal(const QString& start) const {
        const QList<QAction*> all = proposals()->actions();
        QAction* wanted = *std::ranges::find_if(all, [&](QAction* each) { return each->text().startsWith(start); });
        QTest::mouseClick(proposals()->widgetForAction(wanted), Qt::LeftButton);
    }

    void tuneWith(const char* games) {
        clickTab("Playtest");
        whenAsked<QInputDialog>([=](QInputDialog& dialog) { QTest::keyClicks(dialog.findChild<QSpinBox*>(), games); });
        pick("Tune the Seats…");
    }
};

constexpr int patience = 60'000;

} // namespace

class PlaytestingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString island_ = fileWith(folder_.filePath("island.yaml"), contentsOf(":/scenarios/classic-island.yaml"));

private slots:
    void theReportCountsEachPlayedRuleAndNamesWhatWasNotPlayed() {
        const QString path = fileWith(folder_.filePath("bells.yaml"), R"(format: 1
game: carcassonne
sets: [base]
rules: [{title: Singing, text: Whoever finishes a city sings.}]
played_rules:
  - {name: Bell, when: game-ends, do: {score: 3}}
  - {name: Silence, when: game-ends, if: {count: tile, at-least: 99}, do: {score: 1}}
  - {name: Tide, when: tile-laid, do: {flood: new-tile}}
)");
        const QJsonObject report = Run({"playtest", path, "--games", "10", "--bots", "random", "--json"}).json();
        QMap<QString, int> fired;
        for (const QJsonValue& rule : report["rules"].toArray()) {
            fired[rule["name"].toString()] = rule["fired"].toInt();
        }
        QCOMPARE(fired, (QMap<QString, int>{{"Bell", 10}, {"Silence", 0}}));
        QVERIFY(report["unplayed"].toArray().contains("Singing") && report["unplayed"].toArray().contains("Tide"));
    }

    void everyBundledPackIsListed() {
        const Run run({"packs", "carcassonne", "--json"});
        QCOMPARE(run.output.count('\n'), QDir("../resources/packs/carcassonne").entryList({"*.yaml"}).size());
        QCOMPARE(run.json()["pack"], "abbot-and-gardens");
        QCOMPARE(run.json()["game"], "carcassonne");
        QCOMPARE(Run({"packs", "chess"}).status, 2);
    }

    void initTestCase() { useHome(folder_); }

    void theCommandGivesTheSameGamesOnAnyThreads() {
        const QStringList arguments{"playtest", island_, "--games", "20", "--seed", "3", "--json"};
        QJsonObject one = Run(arguments + QStringList{"--threads", "1"}).json();
        QJsonObject three = Run(arguments + QStringList{"--threads", "3"}).json();
        QVERIFY(one.take("seconds").toDouble() > 0 && three.take("seconds").toDouble() > 0);
        QCOMPARE(one, three);
        QCOMPARE(one["games"], 20);
        QCOMPARE(one["finished"], 20);
        QCOMPARE(one["wins"].toArray().size(), 4);
        QVERIFY(one["mean_turns"].toDouble() > 50 && one["mean_turns"].toDouble() < 130);
    }

    void theCommandComparesAndWritesAPdf() {
        const QString pdf = folder_.filePath("report.pdf");
        const Run run({"playtest", island_, "--games", "30", "--change", "victory_points=5", "-o", pdf});
        QCOMPARE(run.status, 0);
        QVERIFY2(run.output.contains("For turns in a finished game"), run.output.constData());
        QProcess reader;
        reader.start("pdftotext", {pdf, "-"});
        QVERIFY(reader.waitForFinished());
        const QByteArray text = reader.readAllStandardOutput();
        QVERIFY(text.contains("What changes") && text.contains("What bots cannot tell"));
    }

    void aSenselessRequestIsRefusedWithTheReason_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QByteArray>("reason");
        QTest::newRow("no games") << QStringList{"--games", "0"} << QByteArray("from 1 to");
        QTest::newRow("words") << QStringList{"--games", "many"} << QByteArray("whole number");
        QTest::newRow("crowd") << QStringList{"--players", "6"} << QByteArray("3 to 4 players");
        QTest::newRow("bot") << QStringList{"--bots", "clever"} << QByteArray("greedy");
        QTest::newRow("no effort") << QStringList{"--bots", "search", "--effort", "0"} << QByteArray("from 1 to");
        QTest::newRow("no number") << QStringList{"--sweep", "luck=1..3"} << QByteArray("--sweep list");
        QTest::newRow("no range") << QStringList{"--sweep", "victory_points=8"} << QByteArray("FROM..TO");
        QTest::newRow("backwards") << QStringList{"--sweep", "victory_points=9..5"}
                                   << QByteArray("lower to the higher");
        QTest::newRow("no step") << QStringList{"--sweep", "victory_points=5..9:0"} << QByteArray("1 or more");
        QTest::newRow("beyond") << QStringList{"--sweep", "victory_points=0..9"} << QByteArray("goes from 1");
        QTest::newRow("endless") << QStringList{"--sweep", "victory_points=1..999"} << QByteArray("at most 25");
        QTest::newRow("unwinnable") << QStringList{"--sweep", "victory_points=90..91"} << QByteArray("none of these");
        QTest::newRow("module") << QStringList{"--change", "vulcano=on"} << QByteArray("\"volcano\"");
    }

    void aSenselessRequestIsRefusedWithTheReason() {
        QFETCH(QStringList, flags);
        QFETCH(QByteArray, reason);
        const Run run(QStringList{"playtest", island_} + flags);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(reason), run.messages.constData());
    }

    void anIllegalScenarioIsNotPlayed() {
        const QByteArray illegal = QByteArray(smallIsland).replace("r: 9", "r: 7");
        const Run run({"playtest", fileWith(folder_.filePath("illegal.yaml"), illegal)});
        QCOMPARE(run.status, 1);
        QVERIFY(run.messages.contains("number-invalid"));

        WindowDriver driver(illegal);
        driver.press(Qt::Key_F5);
        QVERIFY(driver.find<QLabel>("playtest-notice")->text().contains("number-invalid"));
    }

    void theReportFillsInWhileTheMapIsEditedUntilItIsCancelled() {
        PlaytestDriver driver(1'000'000);
        driver.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(driver.report().contains("Where winners settle"), patience);
        driver.clickTab("Map");
        driver.press(Qt::Key_K);
        driver.click(driver.map().hexes.begin()->at);
        driver.clickTab("Playtest");
        QVERIFY(driver.isPlaying() && driver.notice().contains("edited"));
        QCOMPARE(driver.find<QComboBox>("compared")->itemText(1), "As it was before the edits");
        QTest::mouseClick(driver.find<QPushButton>("start-playtest"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
    }

    void aNotableGameOpensOnTheTableAndTheReportExports() {
        PlaytestDriver driver(4);
        driver.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
        answerWithFile(folder_.filePath("report.json"));
        driver.pick("Export the Report…");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(folder_.filePath("report.json")))["games"], 4);

        driver.pick("Show the Longest Game");
        auto* table = driver.find<views::PlayTable>();
        QVERIFY(table->isVisible() && table->match().now().mover() == views::Mover::Nobody);
    }

    void aSuggestedTargetIsOfferedOnlyForTheScenarioThatWasPlayed() {
        PlaytestDriver driver(4);
        driver.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
        const auto suggestForShortGames = [&] {
            whenAsked<QInputDialog>(
                [](QInputDialog& dialog) { QTest::keyClicks(dialog.findChild<QSpinBox*>(), "24\r"); });
            driver.pick("Suggest a Points Target…");
        };
        const QToolBar* use = driver.proposals();
        suggestForShortGames();
        driver.window.document().edit<catan::Scenario>({}, [](auto& next) { next.harbours.clear(); });
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
        QVERIFY(driver.notice().contains("edited") && use->isHidden());

        suggestForShortGames();
        QTRY_VERIFY_WITH_TIMEOUT(use->isVisible(), patience);
        driver.takeProposal("Play to");
        QCOMPARE_LT(driver.map().victoryPoints, 10);
    }

    void theCommandSweepsANumber() {
        QVERIFY(Run({"playtest", island_, "--sweep", "list"}).output.contains("base.hand_limit"));
        const QJsonArray values =
            Run({"playtest", island_, "--games", "10", "--sweep", "victory_points=4..44:20", "--json"})
                .json()["sweep"]
                .toObject()["values"]
                .toArray();
        QCOMPARE(values.size(), 3);
        QVERIFY(values[0]["value"] == 4 && values[0]["mean_turns"].toDouble() < 50);
        QVERIFY(values[2]["value"] == 44 && values[2]["refused"].isString());
    }

    void aSweptValueIsAppliedInOneClick() {
        PlaytestDriver driver(4);
        driver.clickTab("Playtest");
        whenAsked<views::SweepDialog>([](views::SweepDialog& dialog) {
            auto* to = dialog.findChild<QSpinBox*>("to");
            to->selectAll();
            QTest::keyClicks(to, "3\r");
            QVERIFY(dialog.isVisible() && dialog.findChild<QLabel*>("verdict")->text().contains("two values"));
            to->selectAll();
            QTest::keyClicks(to, "9\r");
        });
        driver.pick("Sweep a Number…");
        QTRY_VERIFY_WITH_TIMEOUT(driver.proposals()->isVisible(), patience);
        QVERIFY(driver.report().contains("Sweep of Points to win"));
        driver.takeProposal("8");
        QCOMPARE(driver.map().victoryPoints, 8);
        driver.takeProposal("9");
        QCOMPARE(driver.map().victoryPoints, 9);
        driver.window.document().edit<catan::Scenario>({}, [](auto& next) { next.harbours.clear(); });
        QVERIFY(driver.proposals()->isHidden());
    }

    void theCommandTunesOrSaysWhyNot() {
        const QString out = folder_.filePath("tuned.yaml");
        const QByteArray locked = QByteArray(smallIsland).replace("], terrain", "], locked: true, terrain");
        const Run refused({"tune", fileWith(folder_.filePath("locked.yaml"), locked), "-o", out});
        QVERIFY2(refused.status == 1 && refused.messages.contains("locked") && !QFile::exists(out),
                 refused.messages.constData());
        QCOMPARE(Run({"tune", island_, "-o", out, "--games", "1"}).status, 2);

        const QJsonObject tuned = Run({"tune", island_, "-o", out, "--seed", "3", "--games", "500", "--json"}).json();
        QCOMPARE(tuned["before"]["wins"],
                 Run({"playtest", island_, "--seed", "3", "--games", "50", "--json"}).json()["wins"]);
        QCOMPARE(tuned["after"]["wins"],
                 Run({"playtest", out, "--seed", "3", "--games", "100", "--json"}).json()["wins"]);
    }

    void tuningIsOneUndoStepAndCancellingItChangesNothing() {
        PlaytestDriver driver(4);
        // The three best numbers meet at the first seat's corner.
        driver.window.document().edit<catan::Scenario>({}, [](catan::Scenario& next) {
            for (const catan::Cell cell : {catan::Cell{2, 2}, {3, 2}, {2, 3}}) {
                next.hexes.edit(cell,
                                [&](catan::Hex& hex) { hex = {cell, catan::Terrain::Mountains, catan::Number{6}}; });
            }
        });
        const catan::Scenario before = driver.map();
        driver.tuneWith("1000000\r");
        QVERIFY(driver.isPlaying());
        QTest::mouseClick(driver.find<QPushButton>("start-playtest"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
        QVERIFY(driver.map() == before && driver.proposals()->isHidden());

        driver.tuneWith("1500\r");
        QTRY_VERIFY_WITH_TIMEOUT(driver.proposals()->isVisible(), patience);
        QVERIFY(driver.report().contains("Seat 1 won"));
        driver.takeProposal("Use This");
        QVERIFY(driver.map() != before);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.map() == before);
    }

    void theWindowClosesDuringARun() {
        PlaytestDriver driver(1'000'000);
        driver.press(Qt::Key_F5);
        QVERIFY(driver.isPlaying());
        QVERIFY(driver.window.close());
    }
};

QTEST_MAIN(PlaytestingTest)
#include "playtest_test.moc"
