#include "tests/support/program.h"
#include "tests/support/scenario_text.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright::testing;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString legal_ = fileWith(folder_.filePath("legal.yaml"), smallIsland);
    QString illegal_ = fileWith(folder_.filePath("illegal.yaml"), QByteArray(smallIsland).replace("r: 9", "r: 7"));
    QString broken_ = fileWith(folder_.filePath("broken.yaml"), "format: 1\ngame: chess\n");

private slots:
    void checkPrintsEachProblemOnItsLine() {
        const Run run({"check", illegal_});
        QCOMPARE(run.status, 1);
        const QRegularExpression line(R"(illegal\.yaml:9:5: error: [^\n]+ \[number-invalid\]\n)");
        QVERIFY2(line.match(run.output).hasMatch(), run.output.constData());
    }

    void checkGivesOneObjectForEachFile() {
        const Run run({"check", "--json", legal_, illegal_});
        QCOMPARE(run.json(0)["file"], legal_);
        QCOMPARE(run.json(0)["legal"], true);
        QCOMPARE(run.json(1)["legal"], false);
        const QJsonArray problems = run.json(1)["problems"].toArray();
        const auto found = std::find_if(problems.begin(), problems.end(),
                                        [](const QJsonValue& problem) { return problem["severity"] == "error"; });
        QVERIFY(found != problems.end());
        const QJsonObject problem = found->toObject();
        QCOMPARE(problem["rule"], "number-invalid");
        QCOMPARE(problem["line"], 9);
        QCOMPARE(QJsonDocument(problem["at"].toArray()).toJson(QJsonDocument::Compact), R"([{"hex":[0,1]}])");
    }

    void aWaivedErrorIsShownButLegal() {
        const QByteArray waived = contentsOf(illegal_) + "waive: [{rule: number-invalid, reason: A joke}]\n";
        const Run run({"check", fileWith(folder_.filePath("waived.yaml"), waived)});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.contains("(waived: A joke)"));
    }

    void anUnreadableFileOutranksAnIllegalOneAndStopsNothing() {
        const Run run({"check", broken_, illegal_});
        QCOMPARE(run.status, 2);
        QVERIFY(run.messages.contains("broken.yaml:2:"));
        QVERIFY(run.output.contains("number-invalid"));
    }

    void anIllegalScenarioIsConvertedWithAWarning() {
        const QString copy = folder_.filePath("copy.yml");
        const Run run({"convert", illegal_, copy});
        QCOMPARE(run.status, 0);
        QVERIFY(run.messages.contains("not legal"));
        QCOMPARE(contentsOf(copy), contentsOf(illegal_));
    }

    void badUsageIsStatusTwoWithTheCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("no file") << QStringList{"check"} << QByteArray("missing");
        QTest::newRow("unknown flag") << QStringList{"check", "--depp", legal_} << QByteArray("depp");
        QTest::newRow("misspelt command") << QStringList{"chekc", legal_} << QByteArray("\"check\"");
        QTest::newRow("missing file") << QStringList{"check", "nowhere.yaml"} << QByteArray("nowhere.yaml");
        QTest::newRow("unknown ending") << QStringList{"convert", legal_, "map.doc"} << QByteArray(".yaml");
        QTest::newRow("no such folder") << QStringList{"convert", legal_, folder_.filePath("no/map.yaml")}
                                        << QByteArray("cannot be written");
        QTest::newRow("no display") << QStringList{legal_} << QByteArray("display");
    }

    void badUsageIsStatusTwoWithTheCause() {
        QFETCH(QStringList, arguments);
        QFETCH(QByteArray, cause);
        const Run run(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(cause), run.messages.constData());
        QCOMPARE(run.output, "");
    }

    void everyCommandHasHelp() {
        const Run overview({"--help"});
        QCOMPARE(overview.status, 0);
        for (const char* command : {"check", "convert"}) {
            QVERIFY(overview.output.contains(command));
            const Run help({command, "--help"});
            QCOMPARE(help.status, 0);
            QVERIFY(help.output.contains("--json"));
        }
        QVERIFY(Run({"--version"}).output.startsWith("tilewright "));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
