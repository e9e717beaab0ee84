#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "tests/views/print/printed.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QTextDocumentFragment>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray misprinted = smallIsland + "description: \"\\U0010FFFD ![a map](map.png) .\"\n";

} // namespace

class WarningsTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

    Run exported(const QByteArray& yaml, const QString& parts) const {
        return Run({"export", fileWith(home_.filePath("in.yaml"), yaml), "--json", "--parts", parts, "-o",
                    home_.filePath("kit.pdf")});
    }

private slots:
    void initTestCase() { useHome(home_); }

    void exportWarnsInWordsAndInJson() {
        const Run run = exported(misprinted, "rules");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["warnings"].toArray().size(), 2);
        QVERIFY(run.messages.contains("warning: the picture “map.png”") && run.messages.contains("U+10FFFD"));
        QCOMPARE(exported(smallIsland, "rules").json()["warnings"], QJsonValue(QJsonArray()));
    }

    void postWarnsOfItsTextAndItsPicture() {
        const QByteArray yaml = misprinted + "regions: [{name: \"\\U0010FFFC\", cells: [[1, 0]]}]\n";
        const Run run({"post", fileWith(home_.filePath("in.yaml"), yaml), "--json", "-o", home_.filePath("post.png")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["warnings"].toArray().size(), 2);
        QVERIFY(run.messages.contains("map.png") && run.messages.contains("U+10FFFC"));
    }

    void longNamesArePrintedWhole() {
        const Run run = exported(smallIsland + R"(components:
  - {name: Harbour master's licence (level 2), kind: card, text: x}
  - {name: Harbour master's licence (level 3), kind: card, text: x}
  - {name: Barbarian reinforcements 2, kind: token}
)",
                                 "tokens,cards");
        QCOMPARE(run.json()["warnings"], QJsonValue(QJsonArray()));
        const QString text = outputOf("pdftotext", {"-raw", home_.filePath("kit.pdf"), "-"}).simplified();
        QVERIFY2(text.contains("(level 2)") && text.contains("(level 3)") && text.contains("reinforcements 2"),
                 qPrintable(text));
    }

    void aNameThatCannotFitIsAWarning_data() {
        const QByteArray words = QByteArray("and so on ").repeated(60);
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("token") << "components: [{kind: token, name: Endless " + words + "}]";
        QTest::newRow("card") << "components: [{kind: card, name: Endless " + words + "}]";
        QTest::newRow("text") << "components: [{kind: card, name: A, text: Endless " + words.repeated(5) + "}]";
        QTest::newRow("terrain") << "terrains: [{id: a, plays_as: forest, name: Endless " + words + "}]";
        QTest::newRow("region") << "regions: [{cells: [[1, 0]], name: Endless " + words + "}]";
    }

    void aNameThatCannotFitIsAWarning() {
        QFETCH(QByteArray, keys);
        const auto warnings = kitFrom(fileFrom(smallIsland + keys).scenario, {}).warnings;
        QCOMPARE(warnings.size(), 1U);
        QVERIFY(translated(warnings.front()).contains(QRegularExpression("^“Endless.* does not fit")));
    }

    void thePrintPageWarns() {
        const WindowDriver driver(misprinted);
        driver.clickTab("Print");
        const auto* summary = driver.find<QLabel>("summary");
        QTRY_VERIFY(summary->text().contains("map.png") && summary->text().contains("U+10FFFD"));
    }

    void theRulesPageWarnsWhileARuleIsTyped() {
        WindowDriver driver(smallIsland + "rules: [{title: Tides, text: ''}]\n");
        driver.showRules("Rule Text");
        const auto* warnings = driver.find<QLabel>("sheet-warnings");
        QVERIFY(!warnings->isVisible());
        QTest::keyClicks(driver.find<QPlainTextEdit>("rule-text"), "![a](tide.png)");
        QTRY_VERIFY(warnings->isVisible() && warnings->text().contains("tide.png"));
    }

    void aTitleInTheNameOfAStepStaysText() {
        WindowDriver driver(smallIsland);
        driver.window.document().editAbout("Copy <b>Inns</b> & Co", [](About& about) { about.author = "Bo"; });
        const auto actions = driver.window.findChildren<QAction*>();
        const auto undo = std::ranges::find(actions, QKeySequence(QKeySequence::Undo), &QAction::shortcut);
        QCOMPARE(QTextDocumentFragment::fromHtml((*undo)->toolTip()).toPlainText(), "Undo Copy <b>Inns</b> & Co");
    }
};

QTEST_MAIN(WarningsTest)
#include "warnings_test.moc"
