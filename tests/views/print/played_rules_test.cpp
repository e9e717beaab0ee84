#include "tests/views/print/printed.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

carcassonne::Scenario millers(const QByteArray& worth = "3") {
    return tileSetFrom(R"(sets: [base]
symbols: [{id: mill, feature: road}]
tiles: [{id: mill, count: 4, features: [{kind: road, edges: [W, E], marks: [mill]}]}]
things:
  - {id: sack, kind: counter, worth: )" +
                       worth + R"(}
  - {id: miller, kind: piece, strength: 2}
played_rules:
  - {name: Milling, when: {finished: road}, if: {any: mill, at: this-feature}, do: {take: sack}}
  - {name: "<b>Seed</b> *corn*", when: game-starts, do: {take: sack, for: player}}
  - {name: Unfinished thought, when: tile-laid, do: {flood: new-tile}}
)");
}

} // namespace

class PlayedRulesTest : public QObject {
    Q_OBJECT

private slots:
    void eachRuleIsPrintedInItsPhase() {
        const QString sheet = sheetOf(millers());
        const qsizetype seed = sheet.indexOf("At the start of the game");
        const qsizetype milling = sheet.indexOf("When you finish a road with a mill: take 1 sack.", seed);
        QVERIFY(sheet.contains("Preparation") && sheet.contains("3. Score"));
        QVERIFY2(seed > sheet.indexOf("Preparation") && seed < sheet.indexOf("What changes in a turn") &&
                     milling > sheet.indexOf("3. Score") && milling < sheet.indexOf("When finished"),
                 qPrintable(sheet));
    }

    void theWordsFollowTheData() {
        QVERIFY(sheetOf(millers("37")).contains("37 points"));
        QVERIFY(!sheetOf(millers("3")).contains("37 points"));
    }

    void aNameStaysTextAndAnUnplayedRuleIsNotPrintedAsPlayed() {
        const QString sheet = sheetOf(millers());
        QVERIFY(sheet.contains("<b>Seed</b> *corn*"));
        QVERIFY(!sheet.contains("flood"));
    }

    void theAidAndTheKitHaveTheDesignersThings() {
        QVERIFY(Pdf(millers(), {.parts = {print::Part::Rules}}).pages().back().contains("Milling"));
        const QString tokens = sheetOf(millers(), print::Part::Tokens);
        QVERIFY2(tokens.contains("sack", Qt::CaseInsensitive) && tokens.contains("miller", Qt::CaseInsensitive),
                 qPrintable(tokens));
    }

    void aPacksAuthorIsCredited() {
        QVERIFY(sheetOf(tileSetFrom("sets: [base]\npacks: [wells]")).contains("meepleater"));
    }
};

QTEST_MAIN(PlayedRulesTest)
#include "played_rules_test.moc"
