#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/carcassonne/tile_regions.h"

#include <QBuffer>
#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

constexpr int scale = 4;

/// Red on the left, and blue on the right.
Emblem twoColours() {
    QImage image(64, 64, QImage::Format_RGB32);
    image.fill(Qt::red);
    QPainter(&image).fillRect(32, 0, 32, 64, Qt::blue);
    QBuffer file;
    image.save(&file, "PNG");
    return {.picture = {file.data().toStdString()}};
}

Tile halfOf(const char* id, const char* other, Side open, const Emblem& emblem = twoColours()) {
    return {.id = {id},
            .features = {{.kind = FeatureKind::Join, .sides = {open}}},
            .pair = TileId{other},
            .ownPair = OwnPair{.emblem = emblem}};
}

/// At a point in millimetres, with room to see what spills over the sides.
QColor colourOf(const Tile& tile, QPoint at, const art::TileLook& look = {}) {
    constexpr QPoint margin(10, 10);
    QImage image(65 * scale, 65 * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(margin);
    art::drawTile(painter, tile, look);
    return image.pixelColor((at + margin) * scale);
}

} // namespace

class OwnPairArtTest : public QObject {
    Q_OBJECT

private slots:
    void eachHalfShowsItsHalfOfThePictureAsFarAsTheBleed() {
        const Tile west = halfOf("a", "b", Side::E);
        QCOMPARE(colourOf(west, {40, 22}), QColor(Qt::red));
        QCOMPARE(colourOf(west, {47, 22}), QColor(Qt::white));
        QCOMPARE(colourOf(west, {47, 22}, {.bleed = 3}), QColor(Qt::blue));
        QCOMPARE(colourOf(halfOf("b", "a", Side::W), {5, 22}), QColor(Qt::blue));
    }

    void printedHalvesThatAreOpenOnTheSameSideMakeOnePicture() {
        const Tile first = halfOf("a", "b", Side::E);
        const Tile second = halfOf("b", "a", Side::E);
        QCOMPARE(colourOf(first, {40, 22}, {.otherHalf = &second}), QColor(Qt::red));
        QCOMPARE(colourOf(second, {40, 22}, {.otherHalf = &first}), QColor(Qt::blue));
    }

    void onlyBaradDurHasSections() {
        Tile half = halfOf("a", "b", Side::E);
        QVERIFY(art::regionsOf(half, {}).sections.empty());
        half.ownPair.reset();
        QCOMPARE(art::regionsOf(half, {}).sections.size(), 2);
    }

    void anotherIconIsDrawnAnew() {
        const auto shown = [](Icon icon) {
            return art::tilePixmap(halfOf("a", "b", Side::E, {icon}), 90, {}).toImage();
        };
        QVERIFY(shown(Icon::Well) != shown(Icon::Crown));
    }
};

QTEST_MAIN(OwnPairArtTest)
#include "own_pair_art_test.moc"
