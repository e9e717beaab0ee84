#include "tests/views/print/printed.h"
#include "views/art/catan/geometry.h"
#include "views/print/waivers.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

class WaiversTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", home_.path().toUtf8()); }

    void waiversGiveTheirReasonOnceAndMarkTheirPlaces() {
        const catan::Scenario map = islandWith(R"(  - {at: [3, 0], terrain: forest}
  - {at: [3, 2], terrain: hills}
  - {at: [0, 0], terrain: fields}
waive:
  - {rule: number-missing, reason: These never produce., at: [{hex: [3, 0]}]}
  - {rule: number-missing, reason: These never produce., at: [{hex: [3, 2]}]}
  - {rule: number-missing, reason: These never produce., at: [{hex: [1, 0]}]} # it has a number
  - {rule: box-short, reason: These never produce., at: [{hex: [1, 1]}]}
  - {rule: camp-count, reason: Nowhere in particular.}
)");
        const QString text = sheetOf(map);
        QCOMPARE(text.count("These never produce."), 1);
        QVERIFY(text.contains("marked A on the map: These never produce.") && text.contains("Nowhere in particular."));
        QVERIFY(!text.contains(QRegularExpression(R"(\d,\d|number-missing|camp-count)")));
        QVERIFY(sheetOf(map, Part::Map).contains("A: These never produce."));

        const auto markedCells = [](const catan::Scenario& marked) {
            const Illustration picture =
                markedMap({[](QPainter&) {}, {}}, marked, marked, libraryOwning(marked)).picture;
            QStringList cells;
            for (const catan::Hex& hex : marked.hexes) {
                const QPointF corner = QPointF(35, 30) - art::positionOf(hex.at);
                if (darknessOf(imageOf({.size = {70, 60}, .items = {{picture.drawing, corner}}}, 2)) > 0.005) {
                    cells << QString::fromStdString(nameOf(hex.at));
                }
            }
            return cells;
        };
        QCOMPARE(markedCells(map), (QStringList{"3,0", "3,2"}));
        catan::Scenario anywhere = map;
        anywhere.waivers = {{"number-missing", "Barren."}};
        QCOMPARE(markedCells(anywhere), (QStringList{"0,0", "3,0", "3,2"}));
    }

    void carcassonneWaiversNameTilesAndMarkTheLayout() {
        const auto set = tileSetFrom(R"(tiles:
  - {id: keep, name: Old keep, features: [{kind: city, edges: [N, E, S, W]}]}
  - {id: meadow, count: 5}
layout: [{tile: meadow, at: [0, 0]}, {tile: meadow, at: [4, 2]}]
waive:
  - {rule: layout-disconnected, reason: Two lands grow together.}
  - {rule: tile-unplaceable, reason: It is a trophy.}
)");
        const QString text = sheetOf(set);
        QVERIFY(text.contains("marked A on the map: Two lands grow together.") &&
                text.contains("For “Old keep”: It is a trophy."));
        QVERIFY(!text.contains(QRegularExpression(R"(\d,\d|no side of)")));
        QVERIFY(sheetOf(set, Part::Map).contains("A: Two lands grow together."));
    }
};

QTEST_MAIN(WaiversTest)
#include "waivers_test.moc"
