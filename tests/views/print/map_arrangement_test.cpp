#include "tests/views/print/printed.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"

#include <QBitmap>
#include <QPainter>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

std::vector<art::PlacedSprite> labelsOf(const catan::Scenario& map) {
    std::vector<art::PlacedSprite> labels = art::arrangementOf(map);
    std::erase_if(labels,
                  [](const art::PlacedSprite& each) { return !std::holds_alternative<art::RegionLabel>(each.sprite); });
    return labels;
}

/// Which pixels a sprite covers, at two to a millimetre round the origin.
QRegion inkOf(const art::PlacedSprite& placed) {
    QImage image(240, 240, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(QPointF(120, 120) + placed.at * 2);
    painter.scale(2, 2);
    draw(painter, placed.sprite);
    painter.end();
    return QBitmap::fromImage(image.createAlphaMask());
}

} // namespace

class MapArrangementTest : public QObject {
    Q_OBJECT

private slots:
    void eachPartOfARegionHasItsLabelOnLand() {
        catan::Scenario map = mapOf(30, catan::Terrain::Sea);
        const std::vector<catan::Cell> land{{0, 0}, {9, 0}, {5, 2}};
        for (const catan::Cell cell : land) {
            map.hexes.put({.at = cell, .terrain = catan::Terrain::Desert});
        }
        map.regions.emplace_back(catan::Region{"Tribe", {{0, 0}, {1, 0}, {2, 0}, {9, 0}, {5, 2}}});
        std::vector<catan::Cell> labelled;
        for (const art::PlacedSprite& label : labelsOf(map)) {
            labelled.push_back(art::cellAt(label.at));
        }
        QVERIFY(labelled == land);
    }

    void nothingOnAHexHidesAnythingElse_data() {
        QTest::addColumn<QByteArray>("keys");
        const auto row = [](const char* name, const QByteArray& hex, const QByteArray& more = {}) {
            QTest::newRow(name) << "hexes: [{at: [0, 0], " + hex + "}]\n" + more;
        };
        const QByteArray region = "regions: [{name: Wild coast, cells: [[0, 0]], pool: {numbers: [5]}}]";
        row("a camp on gold", "terrain: gold, number: 5, camp: true, barbarians: 3");
        row("a camp on a volcano", "terrain: volcano, number: 5, camp: true, barbarians: 3");
        row("a camp in a region", "terrain: gold, number: 5, camp: true", region);
        row("the robber", "terrain: forest, number: 5", "robber: [0, 0]\n" + region);
        row("the robber on a volcano", "terrain: volcano, number: 5", "robber: [0, 0]");
        row("the pirate on fish", "terrain: sea, fish: 5, barbarians: 1", "pirate: [0, 0]");
    }

    void nothingOnAHexHidesAnythingElse() {
        QFETCH(const QByteArray, keys);
        QRegion flat;
        QRegion standing;
        QRegion barbarians;
        for (const art::PlacedSprite& each : art::arrangementOf(mapFrom(keys))) {
            const art::Sprite& sprite = each.sprite;
            if (sprite == art::Sprite(art::HexMarker::Barbarian) || std::holds_alternative<art::Tally>(sprite)) {
                barbarians |= inkOf(each);
            } else if (std::holds_alternative<art::HexMarker>(sprite) ||
                       std::holds_alternative<art::RegionLabel>(sprite)) {
                QVERIFY(!standing.intersects(inkOf(each)));
                standing |= inkOf(each);
            } else if (std::holds_alternative<art::NumberToken>(sprite) ||
                       std::holds_alternative<art::FishToken>(sprite) ||
                       std::holds_alternative<art::LavaCorners>(sprite)) {
                flat |= inkOf(each);
            }
        }
        QVERIFY(!flat.isEmpty() && !standing.isEmpty());
        QVERIFY(!flat.intersects(standing));
        QVERIFY(!flat.intersects(barbarians));
        QVERIFY(!standing.intersects(barbarians));
    }
};

QTEST_MAIN(MapArrangementTest)
#include "map_arrangement_test.moc"
