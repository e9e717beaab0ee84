// What the commands and the rule sheet make of examples in which a referee has stepped in.
#include "tests/support/program.h"
#include "tests/views/print/printed.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QString island = "frozen/catan-4-referee.yaml";
const QString table = "frozen/carcassonne-5-referee.yaml";

} // namespace

class RefereedExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void replayCountsAndTellsTheSteps() {
        const QJsonValue landslide = Run({"replay", island, "--json"}).json()["examples"].toArray().at(0);
        QCOMPARE(landslide["referee_steps"].toInt(), 6);
        QCOMPARE(landslide["final"].toArray(), (QJsonArray{4, 2}));
        const QJsonValue ferry = Run({"replay", table, "--json"}).json()["examples"].toArray().at(0);
        QCOMPARE(ferry["referee_steps"].toInt(), 5);
        QCOMPARE(ferry["turns"][1]["awards"][0]["source"].toString(), "referee");
        QCOMPARE(ferry["later_awards"][0]["points"].toInt(), -2);
        const QByteArray told = Run({"replay", table}).output;
        QVERIFY(told.startsWith("The ferry\n  This example has 5 referee steps"));
        QVERIFY(told.contains("The referee takes 2 points from Player 1"));
    }

    void checkNamesTheLineAndTheCauseOfABadStep() {
        const QTemporaryDir folder;
        const Run run(
            {"check", fileWith(folder.filePath("bad.yaml"), contentsOf(island).replace("count: 3", "count: 30"))});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains("bad.yaml:32") && run.output.contains("example-illegal") &&
                     run.output.contains("the referee cannot give 30 ore to Player 1: only 18 can be given"),
                 run.output);
        QCOMPARE(Run({"check", island}).status, 0);
        QCOMPARE(Run({"check", table}).status, 0);
    }

    void theRuleSheetSaysSoAndTellsEachStep() {
        const QString landslide = sheetOf(fileFrom(contentsOf(island)).scenario);
        QVERIFY(landslide.contains("This example has 6 referee steps"));
        QVERIFY(landslide.contains("The referee moves Blue's road from A to B, gives 3 ore to Red"));
        const QString ferry = sheetOf(fileFrom(contentsOf(table)).scenario);
        QVERIFY(ferry.contains("This example has 5 referee steps"));
        // The referee leaves Red 3 points; Red's cloister adds 4, and Blue's city 1.
        QVERIFY(ferry.contains("Red has 7 points and Blue 1."));
    }

    void theBoardIsPrintedAsLargeWithoutTheRobber() {
        const auto inkOfExample = [](const QByteArray& yaml) {
            const Pdf sheet(fileFrom(yaml).scenario, {.parts = {print::Part::Rules}});
            const QStringList pages = sheet.pages();
            const auto page =
                std::ranges::find_if(pages, [](const QString& text) { return text.contains("referee steps"); });
            return darknessOf(sheet.picture(static_cast<int>(page - pages.begin()) + 1, 1));
        };
        const double moved =
            inkOfExample(contentsOf(island).replace("remove, what: robber,", "move, what: robber, to: [2, 1],"));
        QCOMPARE_LT(std::abs(inkOfExample(contentsOf(island)) / moved - 1), 0.1);
    }
};

QTEST_MAIN(RefereedExamplesTest)
#include "refereed_examples_test.moc"
