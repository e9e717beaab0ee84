#include "model/carcassonne/modules/own/own.h"
#include "tests/support/table_driver.h"
#include "views/carcassonne/table/carcassonne_table.h"
#include "views/panels/rules/gallery_dialog.h"

#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace tilewright;
using namespace testing;

namespace {

const QByteArray baseGame = "format: 1\ngame: carcassonne\nsets: [base]\n";
const QByteArray withMills = baseGame +
                             "symbols: [{id: mill, feature: road}]\n"
                             "tiles: [{id: mill, count: 30, features: [{kind: road, edges: [W, E], marks: [mill]}]}]\n";

/// Works the page of own rules, and counts every click, shortcut and typed name.
class RulesDriver : public TableDriver<views::CarcassonneTable> {
public:
    explicit RulesDriver(const QByteArray& yaml) : TableDriver(yaml, Qt::Key_5) {}

    const carcassonne::Scenario& scenario() const { return window.document().as<carcassonne::Scenario>(); }

    template <typename Widget>
    Widget* shown(const QString& name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text").toString().startsWith(name))) {
                return widget;
            }
        }
        qFatal("Nothing is called “%s”", qPrintable(name));
    }

    void push(const QString& name) {
        ++gestures;
        QTest::mouseClick(shown<QAbstractButton>(name), Qt::LeftButton);
        QCoreApplication::processEvents();
    }

    void fromGallery(const QString& search) {
        gestures += 2;
        whenAsked<views::GalleryDialog>([=](views::GalleryDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), search);
            QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        push("Rule");
    }

    /// The nth run of the sentence that has these words.
    void clickWords(const QString& words, int nth = 0) {
        ++gestures;
        auto* sentence = shown<QTextBrowser>("The rule");
        QTextCursor found(sentence->document());
        for (int each = 0; each <= nth; ++each) {
            found = sentence->document()->find(words, found);
        }
        QVERIFY2(!found.isNull(), qPrintable(sentence->toPlainText()));
        found.setPosition(found.selectionStart());
        QTest::mouseClick(sentence->viewport(), Qt::LeftButton, {},
                          sentence->cursorRect(found).center() + QPoint(3, 0));
    }

    static QMenu& menu() { return *qobject_cast<QMenu*>(QApplication::activePopupWidget()); }

    static QStringList entries() {
        QStringList texts;
        for (const QAction* action : menu().actions()) {
            texts << action->text();
        }
        return texts;
    }

    void pickEntry(const QString& text) {
        ++gestures;
        QVERIFY2(entries().contains(text), qPrintable(entries().join('|')));
        QTest::mouseClick(&menu(), Qt::LeftButton, {},
                          menu().actionGeometry(menu().actions().at(entries().indexOf(text))).center());
        QCoreApplication::processEvents();
    }

    void pickNew(const QString& entry, const QString& name) {
        gestures += 2;
        whenAsked<QInputDialog>([=](QInputDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        pickEntry(entry);
    }

    void selectRow(const QString& start) {
        ++gestures;
        auto* list = find<QTreeWidget>("own-rules");
        const QTreeWidgetItem* row = list->findItems(start, Qt::MatchStartsWith).value(0);
        QVERIFY2(row != nullptr, qPrintable(start));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(row).center());
    }

    void type(const QString& field, const QString& text) {
        gestures += 2;
        QTest::mouseClick(shown<QLineEdit>(field), Qt::LeftButton);
        QTest::keyClicks(shown<QLineEdit>(field), text);
    }

    /// From the shortcut that opened the page.
    int gestures = 1;
};

} // namespace

class OwnRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void theMillAndItsSacksTakeAtMost25Gestures() {
        RulesDriver driver(baseGame);
        driver.fromGallery("reward for finishing");
        driver.clickWords("…");
        driver.pickNew("New symbol…", "mill");
        driver.clickWords("…");
        driver.pickNew("New counter…", "sack");
        driver.push("Add a tile with it");
        QCOMPARE(driver.textOf("printed"), "When you finish a road with a mill: take 1 sack.");
        driver.selectRow("sack");
        driver.type("Points for each", "3");
        QVERIFY2(driver.gestures <= 25, qPrintable(QString::number(driver.gestures)));

        QCOMPARE(driver.window.document().findings().size(), 0U);
        const carcassonne::Scenario byHand =
            tileSetFrom("played_rules: [{name: A reward for finishing, when: {finished: road}, if: {any: mill, at: "
                        "this-feature}, do: {take: sack}}]");
        QVERIFY(driver.scenario().own.sentences.front()->body == byHand.own.sentences.front()->body);
        QCOMPARE(driver.scenario().own.things.front()->worth.steps, std::vector{3});
        QCOMPARE(driver.scenario().tiles.size(), 1U);
    }

    void aBlankOffersOnlyWhatFitsAndAChoiceIsOneUndoStep() {
        RulesDriver driver(withMills +
                           "things: [{id: sack, kind: counter}, {id: coin, kind: counter}, {id: ghost, kind: figure}]\n"
                           "played_rules: [{name: A, when: tile-laid, do: {take: sack}}]");
        const carcassonne::Scenario before = driver.scenario();
        driver.clickWords("sack");
        QVERIFY(!RulesDriver::entries().contains("ghost") && !RulesDriver::entries().contains("mill"));
        driver.pickEntry("coin");
        QCOMPARE(driver.textOf("printed"), "When you lay a tile: take 1 coin.");
        driver.undo();
        QVERIFY(driver.scenario() == before);
    }

    void aNumberIsTypedAndPlacesArePickedOnAGrid() {
        RulesDriver driver(withMills + "played_rules: [{name: A, when: tile-laid, do: [{score: 2}, {remove: {all: "
                                       "follower, at: {around: new-tile}}}]}]");
        driver.clickWords("2");
        QTest::keyClicks(RulesDriver::menu().findChild<QSpinBox*>(), "14\r");
        driver.clickWords("8 cells");
        // The grid has seven cells to a row.
        QTest::mouseClick(RulesDriver::menu().findChildren<QToolButton*>().at(2 * 7 + 2), Qt::LeftButton);
        RulesDriver::menu().close();
        const QByteArray saved = textOf(driver);
        QVERIFY2(saved.contains("score: 14") && saved.contains(".xx/x.x/xxx"), saved.constData());
    }

    void aPacksRuleComesWithAllThatItNames() {
        RulesDriver driver(baseGame);
        driver.fromGallery("witch's curse");
        QCOMPARE(driver.scenario().own.things.size(), 1U);
        QCOMPARE(driver.scenario().own.things.front()->id, "witch");
        QVERIFY(driver.hasProblem("thing-never-enters"));
    }

    void tryThisRuleOpensTheGameWhereItFiresAndItsChoiceIsMadeByMouse() {
        RulesDriver driver(
            withMills +
            "things: [{id: ghost, kind: figure}]\n"
            "played_rules: [{name: Haunting, when: {tile-laid: mill}, do: [{put: ghost, at: tile}, {score: 6}]}]");
        driver.push("Try this rule");
        QVERIFY(driver.table().isVisible());
        QVERIFY2(driver.textOf("prompt").contains("put the ghost down for “Haunting”"),
                 qPrintable(driver.textOf("prompt")));
        const int before = driver.pointsOf(0) + driver.pointsOf(1);
        driver.clickSpot("put the ghost on the tile at 0,0");
        QCOMPARE(driver.pointsOf(0) + driver.pointsOf(1), before + 6);
        QVERIFY2(driver.log().contains("“Haunting”: put the ghost on the tile at 0,0"), qPrintable(driver.log()));
    }

    void tryThisRuleSaysSoIfNoGameGetsThere() {
        RulesDriver driver(
            baseGame + "played_rules: [{name: A, when: game-ends, if: {count: tile, at-least: 99}, do: {score: 1}}]");
        driver.push("Try this rule");
        QVERIFY(!driver.table().isVisible());
        QVERIFY(!driver.textOf("try-notice").isEmpty());
    }

    void aLongSearchForARuleCanBeCancelled() {
        // Bots would take many minutes over B.
        RulesDriver driver(
            baseGame + "played_rules:\n"
                       "- {name: A, when: game-ends, do: {score: 1}}\n"
                       "- {name: B, may: turn-ends, limit: 999, do: [{choose: tile}, {choose: feature}, {score: 1}]}");
        whenAsked<QProgressDialog>(
            [](QProgressDialog& dialog) { QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton); });
        driver.push("Try this rule");
        QVERIFY(!driver.table().isVisible());
        QCOMPARE(driver.textOf("try-notice"), "");
    }

private:
    static QByteArray textOf(const RulesDriver& driver) { return testing::textOf(driver.window.document().file()); }
};

QTEST_MAIN(OwnRulesTest)
#include "own_rules_test.moc"
