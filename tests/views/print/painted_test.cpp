#include "tests/support/photographs.h"
#include "tests/views/print/printed.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/map_painter.h"
#include "views/art/catan/sprite.h"
#include "views/print/output/svg.h"
#include "views/print/vision.h"

#include <QSvgRenderer>
#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;
using catan::Terrain;
using print::Part;

namespace {

constexpr int scale = 6;
constexpr Styling painted{ArtStyle::Painted};

carcassonne::Tile tileWith(const QByteArray& features, const QByteArray& id = "one") {
    const files::ScenarioFile file =
        fileFrom("format: 1\ngame: carcassonne\ntiles: [{id: " + id + ", features: [" + features + "]}]");
    if (!file.source.unknownKeys().empty()) {
        qFatal("Not a tile: %s", features.constData());
    }
    return *std::get<carcassonne::Scenario>(file.scenario).tiles[0];
}

QImage drawn(const QRectF& area, const print::Drawing& drawing) {
    return imageOf(print::Page{.size = area.size(), .items = {{drawing, -area.topLeft()}}}, scale);
}

/// With three millimetres round it.
QImage pictureOf(const carcassonne::Tile& tile, const art::TileLook& look) {
    return drawn({-3, -3, 51, 51}, [&](QPainter& painter) { art::drawTile(painter, tile, look); });
}

/// Within the rim.
QImage middleOf(Terrain terrain, const Styling& styling) {
    return drawn({-28, -24, 56, 48},
                 [&](QPainter& painter) { draw(painter, art::TerrainFace{terrain}, 0, false, styling); });
}

QRgb meanOf(const QImage& image) {
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
}

/// Of a picture from `pictureOf`, in the tile's millimetres.
QRgb meanIn(const QImage& picture, const QRectF& part) {
    return meanOf(picture.copy(QRectF((part.topLeft() + QPointF(3, 3)) * scale, part.size() * scale).toRect()));
}

int distanceBetween(QRgb one, QRgb other) {
    return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
           std::abs(qBlue(one) - qBlue(other));
}

int pixelsWhere(const QImage& image, const std::function<bool(QRgb)>& counts) {
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<int>(std::count_if(first, first + qsizetype{image.width()} * image.height(), counts));
}

Styling withColour(Styling styling, Surface surface, QRgb colour) {
    styling.palette[surface] = Colour{colour};
    return styling;
}

template <typename Scenario>
Scenario inPaint(Scenario scenario) {
    scenario.about.art = painted;
    return scenario;
}

QImage firstSheetOf(const AnyScenario& scenario, print::Settings settings) {
    settings.parts = {Part::Tiles};
    return imageOf(kitFrom(scenario, settings).pages.front(), 2);
}

} // namespace

class PaintedTest : public QObject {
    Q_OBJECT

private slots:
    void aTileIsTheSameEachTime() {
        const carcassonne::Tile tile = tileWith("{kind: city, edges: [N]}, {kind: river, edges: [E, W]}");
        QCOMPARE(pictureOf(tile, {.art = painted}), pictureOf(tile, {.art = painted}));
    }

    void aCityHasNoHeavyOutlines() {
        const auto inkIn = [](const Styling& styling) {
            return pixelsWhere(pictureOf(tileWith("{kind: city, edges: [N, E, W]}"), {.art = styling}),
                               [](QRgb pixel) { return isNear(Colour{pixel}, 0x3b2c20, 14); });
        };
        QVERIFY2(inkIn(painted) * 3 < inkIn({}), qPrintable(QString("%1 %2").arg(inkIn(painted)).arg(inkIn({}))));
    }

    void grassMeetsGrassHoweverTilesAreTurned() {
        const QImage left = pictureOf(tileWith(""), {.art = painted});
        int acrossSeams = 0;
        int betweenMiddles = 0;
        for (int quarters = 0; quarters < 4; ++quarters) {
            const QImage right = pictureOf(tileWith("", "other"), {.copy = quarters, .art = painted})
                                     .transformed(QTransform().rotate(90 * quarters));
            for (int top = 0; top < 45; top += 9) {
                acrossSeams +=
                    distanceBetween(meanIn(left, QRectF(44.5, top, 0.5, 9)), meanIn(right, QRectF(0, top, 0.5, 9)));
                betweenMiddles +=
                    distanceBetween(meanIn(left, QRectF(22, top, 0.5, 9)), meanIn(right, QRectF(22, top, 0.5, 9)));
            }
        }
        QVERIFY2(2 * acrossSeams < betweenMiddles, qPrintable(QString("%1 %2").arg(acrossSeams).arg(betweenMiddles)));
    }

    void theBleedGoesOnFromTheSameTileAndNoFurther() {
        const carcassonne::Tile tile = tileWith("{kind: city, edges: [N]}, {kind: road, edges: [E, W]}");
        const QImage plain = pictureOf(tile, {.art = painted});
        const QImage bled = pictureOf(tile, {.bleed = 2, .art = painted});
        const QRect face(3 * scale, 3 * scale, 45 * scale, 45 * scale);
        QVERIFY(differenceOf(plain.copy(face), bled.copy(face)) < 2);
        QVERIFY(distanceBetween(meanIn(bled, {45, 21.5, 2, 2}), meanIn(bled, {43, 21.5, 2, 2})) < 30);
        QCOMPARE(meanIn(bled, {47, 0, 1, 45}), 0xffffffff);
        QCOMPARE(meanIn(plain, {45, 0, 1, 45}), 0xffffffff);
    }

    void aPaletteGivesItsColoursInBothStyles() {
        for (const ArtStyle style : every<ArtStyle>) {
            const Styling styling = withColour(withColour({style}, Surface::Grass, 0x507860), Surface::Road, 0xc0a0a0);
            const QImage tile = pictureOf(tileWith("{kind: road, edges: [E, W]}"), {.art = styling});
            QVERIFY(isNear(Colour{meanIn(tile, {0, 0, 45, 0.5})}, 0x507860, 10));
            const QRgb road = meanIn(tile, {0, 21.8, 1, 1.4});
            QVERIFY2(isNear(Colour{road}, 0xc0a0a0, 12), qPrintable(QColor(road).name()));
            for (const auto& [terrain, surface] : {std::pair(Terrain::Forest, Surface::Forest),
                                                   {Terrain::Pasture, Surface::Pasture},
                                                   {Terrain::Fields, Surface::Fields},
                                                   {Terrain::Hills, Surface::Hills},
                                                   {Terrain::Mountains, Surface::Mountains},
                                                   {Terrain::Desert, Surface::Desert},
                                                   {Terrain::Sea, Surface::Water}}) {
                const QRgb seen = meanOf(middleOf(terrain, withColour({style}, surface, 0x806890)));
                QVERIFY2(isNear(Colour{seen}, 0x806890, 32), qPrintable(keyOf(surface).data() + QColor(seen).name()));
            }
        }
    }

    void roofsFollowThePaletteAndAPennantDoesNot() {
        const carcassonne::Tile city = tileWith("{kind: city, edges: [N, E, S, W], pennants: 1}");
        const auto isGreenRoof = [](QRgb pixel) {
            return qGreen(pixel) > qRed(pixel) + 90 && qGreen(pixel) > qBlue(pixel) + 90;
        };
        const auto isPennant = [](QRgb pixel) { return isNear(Colour{pixel}, 0x1f5fc4, 30); };
        const int pennant = pixelsWhere(pictureOf(city, {}), isPennant);
        for (const ArtStyle style : every<ArtStyle>) {
            const QImage picture = pictureOf(
                city, {.art = withColour(withColour({style}, Surface::Roof, 0x00ff00), Surface::Water, 0xff0000)});
            QVERIFY(pixelsWhere(picture, isGreenRoof) > 1000);
            QVERIFY(pennant > 100 && pixelsWhere(picture, isPennant) > 0.8 * pennant);
        }
    }

    void aKeptTileFollowsTheStyleAndThePalette() {
        const auto kept = [](const Styling& styling) {
            return art::tilePixmap(tileWith(""), 64, {.art = styling}).toImage();
        };
        QVERIFY(kept({}) != kept(painted) && kept(painted) != kept(withColour(painted, Surface::Grass, 0)));
    }

    void terrainsStayApartForTheColourBlind() {
        std::vector<QImage> hexes;
        for (const Terrain terrain : {Terrain::Forest, Terrain::Hills, Terrain::Pasture, Terrain::Fields,
                                      Terrain::Mountains, Terrain::Desert, Terrain::Sea}) {
            hexes.push_back(middleOf(terrain, painted));
        }
        for (const print::Vision vision : {print::Vision::NoGreen, print::Vision::NoRed, print::Vision::NoBlue}) {
            for (std::size_t one = 0; one < hexes.size(); ++one) {
                for (std::size_t other = 0; other < one; ++other) {
                    const int apart = distanceBetween(meanOf(asSeenWith(vision, hexes[one])),
                                                      meanOf(asSeenWith(vision, hexes[other])));
                    QVERIFY2(
                        apart >= 40,
                        qPrintable(
                            QString("%1: %2 and %3 by %4").arg(keyOf(vision).data()).arg(one).arg(other).arg(apart)));
                }
            }
        }
    }

    void aMapOnScreenEndsUpAsItPrints() {
        const catan::Scenario map = inPaint(islandWith(""));
        const QRectF extent = art::extentOf(map);
        bool isRough = false;
        art::MapRenderer renderer([&] { isRough = true; });
        const auto shown = [&](const print::Drawing& drawing) {
            return imageOf(print::Page{.size = extent.size(), .items = {{drawing, -extent.topLeft()}}}, 2);
        };
        const auto frame = [&] {
            isRough = false;
            return shown([&](QPainter& painter) { renderer.draw(painter, map, extent); });
        };
        const QImage first = frame();
        QVERIFY(isRough);
        QTRY_VERIFY_WITH_TIMEOUT((frame(), !isRough), 60'000);
        const QImage printed = shown([&](QPainter& painter) { art::drawMap(painter, map); });
        QVERIFY(differenceOf(frame(), printed) < 0.7 * differenceOf(first, printed));
    }

    void theSettingOverridesTheScenariosStyle() {
        const carcassonne::Scenario plain = meadows(1);
        QVERIFY(firstSheetOf(plain, {}) != firstSheetOf(inPaint(plain), {}));
        QCOMPARE(firstSheetOf(plain, {.style = print::KitStyle::Painted}), firstSheetOf(inPaint(plain), {}));
        QCOMPARE(firstSheetOf(inPaint(plain), {.style = print::KitStyle::Storybook}), firstSheetOf(plain, {}));
    }

    void lowInkTakesNoNoticeOfTheStyle() {
        for (const AnyScenario& plain : {AnyScenario(meadows(1)), AnyScenario(islandWith(""))}) {
            AnyScenario styled = plain;
            std::visit([](auto& each) { each.about.art = withColour(painted, Surface::Forest, 0xff0000); }, styled);
            QCOMPARE(firstSheetOf(styled, {.lowInk = true}), firstSheetOf(plain, {.lowInk = true}));
        }
    }

    void aPdfHoldsEachPaintingOnceAndAsFineAsPrint() {
        // Copies have three sceneries.
        const Pdf pdf(inPaint(meadows(12)), {.parts = {Part::Tiles}});
        const QStringList lines = QString(outputOf("pdfimages", {"-list", pdf.path()})).split('\n').filter("jpeg");
        QSet<QString> objects;
        for (const QString& line : lines) {
            const QStringList columns = line.split(' ', Qt::SkipEmptyParts);
            objects << columns[10];
            QVERIFY2(columns[12].toInt() >= 300, qPrintable(line));
        }
        QCOMPARE(lines.size(), 12);
        QCOMPARE(objects.size(), 3);
    }

    void pdfAndSvgShowWhatPngDoes() {
        for (const AnyScenario& scenario : {AnyScenario(inPaint(meadows(4))), AnyScenario(inPaint(islandWith("")))}) {
            const print::Settings settings{.parts = {Part::Tiles}};
            const QImage png = firstSheetOf(scenario, settings);
            const QByteArray svg = print::svgOf(kitFrom(scenario, settings).pages.front());
            QImage rendered(png.size(), QImage::Format_RGB32);
            QPainter painter(&rendered);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            QSvgRenderer(svg).render(&painter);
            QVERIFY(!svg.contains("clip") && darknessOf(png) > 0.04);
            QVERIFY(differenceOf(png, rendered) < 0.1 * 255 * darknessOf(png) + 1);
            QVERIFY(differenceOf(png, Pdf(scenario, settings).picture(1, 2)) < 0.1 * 255 * darknessOf(png) + 1);
        }
    }
};

QTEST_MAIN(PaintedTest)
#include "painted_test.moc"
