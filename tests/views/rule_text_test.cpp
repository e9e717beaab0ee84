#include "model/carcassonne/modules/base/base.h"
#include "tests/support/window_driver.h"
#include "views/panels/own/sheet_preview.h"
#include "views/print/kit.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray lords = "format: 1\ngame: carcassonne\nmodules: [castle-lords]\nsets: [base, castle-lords]\n"
                         "tiles: [{id: t, name: Ford, features: [{kind: road, edges: [S, E]}]}]\n";

class BookDriver : public WindowDriver {
public:
    explicit BookDriver(const QByteArray& yaml) : WindowDriver(yaml) { showRules("Rule Text"); }

    const About& about() const { return aboutOf(window.document().scenario()); }
    QTreeWidget& list() const { return *find<QTreeWidget>("paragraphs"); }
    QPlainTextEdit& text() const { return *find<QPlainTextEdit>("rule-text"); }

    /// Clicks the first row whose name has these words.
    void clickRow(const QString& words) const {
        QTreeWidgetItem* row =
            list().findItems(words, Qt::MatchContains | Qt::MatchRecursive | Qt::MatchCaseSensitive).at(0);
        list().scrollToItem(row);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualItemRect(row).center());
    }

    void retype(const QString& words) const {
        QTest::keyClick(&text(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&text(), words);
    }

    void addBy(Qt::Key letter) const {
        QMenu* menu = find<QPushButton>("add-to-rulebook")->menu();
        menu->popup({});
        QTest::keyClick(menu, letter);
    }

    QString printed() const {
        const Document& document = window.document();
        const print::Kit kit =
            print::kitOf(document.scenario(), document.library(), {.parts = {print::Part::Rules}}).value();
        QStringList words;
        for (const print::Page& page : kit.pages) {
            std::ranges::transform(page.items, std::back_inserter(words), &print::Item::words);
        }
        return words.join(' ');
    }
};

} // namespace

class RuleTextTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void aRuleIsWrittenBesideItsPageAndPutInASection() {
        BookDriver driver(smallIsland);
        driver.press(Qt::Key_T, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Tides");
        QTest::keyClicks(&driver.text(), "The **sea** rises.");
        QVERIFY(driver.about().rules == (std::vector<HouseRule>{{"Tides", "The **sea** rises."}}));
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<views::SheetPreview>()->shownPage() > 0, 60'000);
        QCOMPARE(driver.window.document().history().count(), 2);
        QTest::keyClick(driver.find<QComboBox>("rule-place"), Qt::Key_End);
        QVERIFY(driver.about().rules[0].section == BookSection::Aid);
        QCOMPARE(driver.list().currentItem()->parent()->text(0), "Player aid");
        driver.window.document().history().undo();
        driver.window.document().history().undo();
        QCOMPARE(driver.text().toPlainText(), "");
    }

    void aRewordedOfficialParagraphIsPrintedAndFlaggedWhenItsOptionChanges() {
        BookDriver driver(lords);
        Document& document = driver.window.document();
        driver.clickRow("7 followers");
        driver.retype("Chacun prend sept partisans.");
        QCOMPARE(driver.list().currentItem()->parent()->text(0), "Preparation");
        QVERIFY(driver.printed().contains("Chacun prend sept partisans."));
        QVERIFY(!driver.hasProblem("rewording-stale"));

        document.edit<carcassonne::Scenario>({}, [](auto& next) { next.options.set(carcassonne::base::followers, 5); });
        QVERIFY(driver.hasProblem("rewording-stale"));
        QVERIFY(fileFrom(textOf(document.file())).scenario == document.scenario());
        QTest::mouseClick(driver.find<QPushButton>("remove-rule"), Qt::LeftButton);
        QVERIFY(!driver.hasProblem("rewording-stale"));
        QVERIFY(driver.printed().contains("5 followers"));
    }

    void aSectionIsRenamedMovedAndHiddenInOneStepEach() {
        BookDriver driver(lords);
        driver.clickRow("Preparation");
        driver.retype("Before play");
        QTest::mouseClick(driver.find<QToolButton>("move-up"), Qt::LeftButton);
        const QString words = driver.printed();
        QVERIFY(words.contains("Before play") && words.indexOf("Before play") < words.indexOf("Contents"));
        QTest::keyClick(&driver.list(), Qt::Key_Space);
        QVERIFY(driver.about().book.hidden == EnumSet{BookSection::Preparation});
        QVERIFY(!driver.printed().contains("Before play"));
        QCOMPARE(driver.window.document().history().count(), 3);
        QTest::mouseClick(driver.find<QToolButton>("move-down"), Qt::LeftButton);
        QVERIFY(driver.about().book.order.empty());
    }

    void aTickPrintsAnOptionAsAVariant() {
        BookDriver driver(lords);
        driver.clickRow("Friendly game");
        QTest::keyClick(&driver.list(), Qt::Key_Space);
        QVERIFY(driver.printed().contains("the road is worth 50 at most"));
        QTest::keyClick(&driver.list(), Qt::Key_Space);
        QVERIFY(driver.about().book.variants.empty());
    }

    void aTileIsGivenItsText() {
        BookDriver driver(lords);
        driver.clickRow("Ford");
        driver.retype("Wet feet.");
        QVERIFY(driver.printed().contains("1 × Ford\nWet feet."));
    }

    void rowsAidLinesAndVersionsAreAddedAndRemoved() {
        BookDriver driver(smallIsland);
        const auto fill = [&](const char* title, const char* detail, const char* text) {
            QTest::keyClicks(driver.find<QLineEdit>("rule-title"), title);
            QTest::keyClicks(driver.find<QLineEdit>("rule-detail"), detail);
            driver.retype(text);
        };
        driver.addBy(Qt::Key_R);
        fill("Dyke", "2 brick", "Dry land");
        driver.addBy(Qt::Key_V);
        fill("0.2", "May", "Dykes.");
        driver.addBy(Qt::Key_A);
        fill("Tides", "", "Often.");
        QVERIFY(driver.about().book.rows == (std::vector<OwnRow>{{"Dyke", "2 brick", "Dry land"}}));
        QVERIFY(driver.about().history == (std::vector<Revision>{{"0.2", "May", "Dykes."}}));
        QVERIFY(driver.about().book.aid == (std::vector<AidLine>{{"Tides", "Often."}}));
        QTest::mouseClick(driver.find<QPushButton>("remove-rule"), Qt::LeftButton);
        QVERIFY(driver.about().book.aid.empty() && driver.about().history.size() == 1);
    }

    void aCaptionIsFoundAndReworded() {
        BookDriver driver(lords);
        driver.clickRow("Other headings and captions");
        QTest::keyClick(&driver.list(), Qt::Key_Right);
        driver.clickRow("2. Place a follower");
        driver.retype("2. Deploy");
        QVERIFY(driver.printed().contains("2. Deploy") && !driver.hasProblem("rewording-unused"));
    }

    void anUnusedWordingIsShownWithItsText() {
        BookDriver driver(lords + "rewordings: [{paragraph: base/Goal, title: But, text: Gagner., was: Win.}, "
                                  "{paragraph: caption/Long ago, text: Jadis}]\n");
        for (const auto& [name, text] : {std::pair{"But", "Gagner."}, {"Jadis", "Jadis"}}) {
            driver.clickRow(name);
            QCOMPARE(driver.list().currentItem()->text(1), "unused");
            QCOMPARE(driver.text().toPlainText(), text);
        }
        QTest::mouseClick(driver.find<QPushButton>("remove-rule"), Qt::LeftButton);
        QCOMPARE(driver.about().rewordings.size(), 1U);
    }
};

QTEST_MAIN(RuleTextTest)
#include "rule_text_test.moc"
