#include "app/window/templates.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "views/panels/play/play_table.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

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
        auto* use = driver.find<QPushButton>("use-target");
        suggestForShortGames();
        driver.window.document().edit<catan::Scenario>({}, [](auto& next) { next.harbours.clear(); });
        QTRY_VERIFY_WITH_TIMEOUT(!driver.isPlaying(), patience);
        QVERIFY(driver.notice().contains("edited") && use->isHidden());

        suggestForShortGames();
        QTRY_VERIFY_WITH_TIMEOUT(use->isVisible(), patience);
        QTest::mouseClick(use, Qt::LeftButton);
        QCOMPARE_LT(driver.map().victoryPoints, 10);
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
