#include "tests/support/photographs.h"
#include "views/art/photograph.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;
using art::Photograph;
using enum Surface;

namespace {

constexpr EnumSet<Surface> onTiles{Grass, Road, Street, Roof, Wall, Water, Forest};
constexpr QRgb paper = 0xffffff;
constexpr QRgb grass = 0x6f9c3e;
constexpr QRgb road = 0xe9e0c0;
constexpr QRgb street = 0xbd9458;
constexpr QRgb roof = 0xb8452e;

} // namespace

class PhotographTest : public QObject {
    Q_OBJECT

private slots:
    void eachSurfaceOfATileIsFoundAndNoOther() {
        const auto palette = Photograph(photographOf({grass, road, grass, street, roof}, paper)).proposalFor(onTiles);
        QVERIFY(isNear(palette[Grass], grass) && isNear(palette[Road], road));
        QVERIFY(isNear(palette[Street], street) && isNear(palette[Roof], roof));
        QVERIFY(!palette[Water] && !palette[Forest] && !palette[Wall] && !palette[Desert]);
    }

    void eachTerrainIsFound() {
        const std::vector<QRgb> colours{0x3a78a8, 0x2f5a30, 0x8dbb4e, 0xe2b63c, 0xb8633a, 0x7c7f8c, 0xdcc48e};
        const EnumSet<Surface> terrains{Water, Forest, Pasture, Fields, Hills, Mountains, Desert};
        const auto palette = Photograph(photographOf(colours, paper)).proposalFor(terrains);
        for (std::size_t index = 0; const Surface surface : terrains) {
            QVERIFY2(isNear(palette[surface], colours[index++]), keyOf(surface).data());
        }
    }

    void whitePaperTakesOutTheLampByItself() {
        const Photograph photograph(photographOf({grass, street}, paper, {0.8, 0.7, 0.55}));
        QVERIFY(photograph.knowsWhite());
        QVERIFY(isNear(photograph.proposalFor(onTiles)[Grass], grass));
    }

    void aClickOnWhiteTakesOutTheLamp() {
        Photograph photograph(photographOf({grass, paper}, 0x402818, warmLamp));
        QVERIFY(!photograph.knowsWhite() && !isNear(photograph.colourAt({100, 200}), grass, 15));
        QVERIFY(photograph.takeAsWhite({500, 200}));
        QVERIFY(isNear(photograph.colourAt({100, 200}), grass));
    }

    void whatCannotBeWhiteChangesNothing() {
        Photograph photograph(photographOf({roof}, 0x303030));
        QVERIFY(!photograph.takeAsWhite({300, 200}) && !photograph.takeAsWhite({5, 5}));
        QVERIFY(isNear(photograph.colourAt({300, 200}), roof));
    }

    void aWoodenTableIsNotTakenForAStreet() {
        const auto palette = Photograph(photographOf({grass}, 0xb08d5a)).proposalFor(onTiles);
        QVERIFY(isNear(palette[Grass], grass) && !palette[Street]);
    }

    void greyShadowsAreNotTakenForWater() {
        QVERIFY(!Photograph(photographOf({grass, 0x707070, 0x787064}, paper)).proposalFor(onTiles)[Water]);
    }

    void aPictureOfOnePixelGivesItsColour() {
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(0xff000000 | grass);
        QVERIFY(isNear(Photograph(dot).proposalFor(onTiles)[Grass], grass, 0));
    }
};

QTEST_MAIN(PhotographTest)
#include "photograph_test.moc"
