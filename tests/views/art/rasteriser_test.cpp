#include "model/files/bundled.h"
#include "views/art/carcassonne/paint/rasteriser.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/art/sprite_image.h"

#include <QTest>

using namespace tilewright;
using art::tiles::Rasteriser;

namespace {

QImage blackImage(int width, int height) {
    QImage image(width, height, QImage::Format_RGB32);
    image.fill(Qt::black);
    return image;
}

std::vector<int> greensOf(const QImage& image, int row) {
    std::vector<int> greens(static_cast<std::size_t>(image.width()));
    for (int column = 0; int& green : greens) {
        green = qGreen(image.pixel(column++, row));
    }
    return greens;
}

/// How many pixels' worth of white there is.
double whiteIn(const QImage& image) {
    double sum = 0;
    for (int row = 0; row < image.height(); ++row) {
        for (const int green : greensOf(image, row)) {
            sum += green / 255.0;
        }
    }
    return sum;
}

/// Takes no stamps, so that two pictures differ only in who fills their polygons.
class UnstampedImage : public art::SpriteImage {
public:
    using SpriteImage::SpriteImage;
    void place(QPainter& painter, const art::Stamp& stamp) override { stamp.drawing(painter); }
};

void drawOn(QImage& image, const carcassonne::Tile& tile) {
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(image.width() / art::tileSize, image.width() / art::tileSize);
    art::drawTile(painter, tile);
}

} // namespace

class RasteriserTest : public QObject {
    Q_OBJECT

private slots:
    void aPixelTakesTheShareOfItThatIsCovered() {
        QImage image = blackImage(4, 2);
        Rasteriser rasteriser(image, {});
        rasteriser.addArea(QRectF(0.5, 0, 2.75, 1.5));
        rasteriser.paint(Qt::white);
        QCOMPARE(greensOf(image, 0), (std::vector{128, 255, 255, 64}));
        QCOMPARE(greensOf(image, 1), (std::vector{64, 128, 128, 32}));
    }

    void aShallowEdgeIsSharedAmongThePixelsThatItCrosses() {
        QImage image = blackImage(4, 1);
        Rasteriser rasteriser(image, {});
        rasteriser.addArea(QPolygonF({{0, 1}, {4, 0}, {4, 1}}));
        rasteriser.paint(Qt::white);
        QCOMPARE(greensOf(image, 0), (std::vector{32, 96, 159, 223}));
    }

    void overlappingAreasTakeATranslucentColourOnce() {
        QImage image = blackImage(3, 1);
        Rasteriser rasteriser(image, {});
        rasteriser.addArea(QRectF(0, 0, 2, 1));
        rasteriser.addArea(QRectF(1, 0, 2, 1));
        rasteriser.paint(QColor(255, 255, 255, 51));
        QCOMPARE(greensOf(image, 0), (std::vector{51, 51, 51}));
    }

    void aLineHasRoundCapsAndALoopKeepsItsHole() {
        QImage image = blackImage(100, 100);
        Rasteriser rasteriser(image, QTransform::fromScale(10, 10));
        rasteriser.addLine(QPolygonF({QPointF(2, 1), QPointF(8, 1)}), 1);
        rasteriser.paint(Qt::white);
        // 60 × 10, and a disc of radius 5.
        QCOMPARE_LT(std::abs(whiteIn(image) - 678.5), 1.5);
        image.fill(Qt::black);
        rasteriser.addLine(QRectF(2, 3, 4, 4), 0.2);
        rasteriser.paint(Qt::white);
        // 42² less 38², and less half a pixel at each bevel.
        QCOMPARE_LT(std::abs(whiteIn(image) - 318), 0.1);
    }

    void whatLiesBeyondTheImageIsLeftOut() {
        QImage image = blackImage(64, 3);
        Rasteriser rasteriser(image, {});
        rasteriser.addArea(QRectF(-1e9, -5, 2e9, 7));
        rasteriser.paint(Qt::white);
        QCOMPARE(whiteIn(image), 128);
    }

    void everyBundledTileLooksAsQtPaintsIt() {
        constexpr int side = 360;
        for (const carcassonne::TileSet& set : files::carcassonneLibrary().sets) {
            for (const auto& tile : set.tiles) {
                UnstampedImage quick(side, side, QImage::Format_RGB32);
                QImage usual(side, side, QImage::Format_RGB32);
                drawOn(quick, *tile);
                drawOn(usual, *tile);
                int unlike = 0;
                for (int index = 0; index < side * side; ++index) {
                    const QPoint at(index % side, index / side);
                    unlike += std::abs(qGreen(quick.pixel(at)) - qGreen(usual.pixel(at))) > 16 ? 1 : 0;
                }
                QVERIFY2(unlike < 20, qPrintable(QString("%1: %2").arg(tile->id.text.c_str()).arg(unlike)));
            }
        }
    }
};

QTEST_MAIN(RasteriserTest)
#include "rasteriser_test.moc"
