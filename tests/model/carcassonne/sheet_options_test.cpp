#include "model/carcassonne/modules/texts.h"
#include "model/common/rewording.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

QString sheetWith(const QByteArray& keys) {
    const Scenario scenario =
        testing::tileSetFrom("modules: [return-of-the-king, traders-and-builders, river-2, abbey-and-mayor, siege]\n"
                             "sets: [base, return-of-the-king, river-2]\n" +
                             keys);
    QString words;
    for (const Paragraph& each :
         paragraphsOf(ruleSectionsOf(scenario, prepare(scenario, files::carcassonneLibrary())))) {
        words += translated(each.title) + ": " + translated(each.body) + '\n';
    }
    return words;
}

} // namespace

class SheetOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleThatAnotherOptionTakesOutOfPlayIsNotPrinted() {
        const QString all = sheetWith({});
        const QString less = sheetWith("options: {base: {farmers: false}, siege: {sieges: false}}");
        for (const char* words : {"The pig:", "The pig herd:", "The Paths of the Dead:", "Escape:", "Cathar token"}) {
            QVERIFY2(all.contains(words) && !less.contains(words), words);
        }
        QVERIFY(less.contains("The barn:"));
    }

    void aSecondPairIsGivenItsOwnEye() {
        QVERIFY(!sheetWith({}).contains("an Eye of its own"));
        QVERIFY(sheetWith("tiles: [{id: a, pair: b}, {id: b, pair: a}]").contains("an Eye of its own"));
    }
};

QTEST_GUILESS_MAIN(SheetOptionsTest)
#include "sheet_options_test.moc"
