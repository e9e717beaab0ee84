#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/fields.h"
#include "model/carcassonne/mark_facts.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"
#include "views/art/carcassonne/plan/staging.h"
#include "views/art/carcassonne/tile_back.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/catan/own_look.h"
#include "views/art/emblem.h"

#include <QBuffer>
#include <QColorSpace>
#include <QTest>

#include <map>

using namespace tilewright;
using namespace tilewright::carcassonne;
using namespace tilewright::testing;
using namespace tilewright::art::tiles;
using art::tileSize;
using enum FeatureKind;
using enum Side;

namespace {

constexpr int scale = 6;

QImage painted(const std::function<void(QPainter&)>& draw) {
    QImage image(45 * scale, 45 * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    draw(painter);
    return image;
}

QImage faceOf(const Tile& tile, const art::TileLook& look = {}) {
    return painted([&](QPainter& painter) { art::drawTile(painter, tile, look); });
}

QColor colourAt(const QImage& image, QPointF point) {
    return image.pixelColor((point * scale).toPoint());
}

Tile tileFrom(const QByteArray& keys) {
    return *tileSetFrom("tiles: [{id: t, " + keys + "}]").tiles.front();
}

std::string fileOf(const QImage& image, const char* format = "png") {
    QBuffer file;
    image.save(&file, format, 100);
    return file.data().toStdString();
}

/// Its "face.png" is grey, with a red north-west corner and a blue north-east one.
Library withCorners() {
    QImage image(90, 90, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter(&image).fillRect(0, 0, 10, 10, Qt::red);
    QPainter(&image).fillRect(80, 0, 10, 10, Qt::blue);
    return {.pictures = {{{"face.png"}, {fileOf(image), 90, 90}}}};
}

using Tally = std::map<std::pair<std::optional<std::size_t>, std::optional<AnyMark>>, int>;

Tally tallyOf(const Staging& staging) {
    Tally tally;
    for (const StagedSign& staged : staging.signs) {
        tally[{staged.sign.feature, staged.sign.mark}] += staged.sign.count;
    }
    return tally;
}

bool anyIsHidden(const Staging& staging) {
    return std::ranges::any_of(staging.signs, [&](const StagedSign& staged) {
        const QRectF bounds = staged.standing.bounds();
        const auto covers = [&](const StagedSign& other) {
            return &other != &staged && std::ranges::any_of(other.standing.figure->bands, [&](const QRectF& band) {
                return other.standing.placed(band).contains(bounds.center());
            });
        };
        return !tileSquare.contains(bounds) || std::ranges::any_of(staging.signs, covers) ||
               (staging.arrow && lengthOf(*staging.arrow - bounds.center()) < arrowRadius);
    });
}

/// Every way of giving the other sides to no city, or to one or two.
std::vector<std::vector<Feature>> citiesBeside(Sides roads) {
    std::vector<std::vector<Feature>> all{{}};
    for (const Side side : Sides{N, E, S, W} - roads) {
        for (std::vector<Feature> cities : std::vector(all)) {
            all.emplace_back(cities).push_back({.kind = City, .sides = {side}});
            if (!cities.empty()) {
                cities.back().sides.insert(side);
                all.push_back(cities);
            }
        }
    }
    return all;
}

const Course& courseOf(const Plan& plan, std::size_t feature) {
    return *std::ranges::find(plan.ground.courses, feature, &Course::feature);
}

Mask castleOn(const Plan& plan) {
    const Staging staging = stagingOf(plan);
    return std::ranges::find_if(staging.signs, [](const StagedSign& each) { return each.sign.is(Mark::LordCastle); })
        ->standing.cells();
}

} // namespace

class TileSignsTest : public QObject {
    Q_OBJECT

private slots:
    void eightPennantsAreEightShields() {
        const Staging staging =
            stagingOf(planOf(tileFrom("features: [{kind: city, edges: [N, E, W], pennants: 8}]"), {}));
        QCOMPARE(staging.signs.size(), 8U);
        QVERIFY(!anyIsHidden(staging));
    }

    void eachNumberOfPennantsLooksDifferent() {
        QList<QImage> seen;
        for (const int pennants : {6, 7, 8, 9, 10, 11, 100, 9998, 9999}) {
            const QImage face = faceOf({.features = {{.kind = City, .sides = {S}, .pennants = pennants}}});
            QVERIFY2(!seen.contains(face), qPrintable(QString::number(pennants)));
            seen << face;
        }
    }

    void allThatCountsIsShownOnItsOwnFeature_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("a small city") << QByteArray("features: [{kind: city, edges: [S]}, {kind: city, edges: [E]}]");
        QTest::newRow("a city under another")
            << QByteArray("features: [{kind: city, edges: [E, W]}, {kind: city, edges: [N, S], marks: [bridge]}]");
        QTest::newRow("one of four roads")
            << QByteArray("quest: N, features: [{kind: road, edges: [N]}, {kind: road, edges: [E]}, "
                          "{kind: road, edges: [S]}, {kind: road, edges: [W]}]");
        QTest::newRow("a cloister") << QByteArray("features: [{kind: cloister}, {kind: city, edges: [N, E, S, W]}]");
        QTest::newRow("a sliver of field")
            << QByteArray("features: [{kind: field, cities: [N, E]}, {kind: city, edges: [N, W]}, "
                          "{kind: city, edges: [E, S]}]");
    }

    void allThatCountsIsShownOnItsOwnFeature() {
        QFETCH(QByteArray, keys);
        for (const auto& [kinds, copies] : {std::pair{1, 3}, {1, 13}, {2, 500}, {5, 2}, {14, 1}, {40, 3}, {150, 1}}) {
            Tile tile = tileFrom(keys);
            Feature& feature = tile.features.front();
            Tally wanted;
            if (feature.kind == City) {
                wanted[{0, std::nullopt}] = feature.pennants = 7 * copies;
            }
            for (int kind = 0; kind < kinds; ++kind) {
                const SymbolId symbol{"s" + std::to_string(kind)};
                feature.marks.insert(feature.marks.end(), static_cast<std::size_t>(copies), symbol);
                wanted[{0, symbol}] = copies;
            }
            const Plan plan = planOf(tile, {});
            const Staging staging = stagingOf(plan);
            const QByteArray which = QByteArray::number(kinds) + " × " + QByteArray::number(copies);
            QVERIFY2(tallyOf(staging) == wanted, which);
            QVERIFY2(!anyIsHidden(staging), which);
            const art::TileRegions regions = art::regionsOf(tile);
            for (const StagedSign& staged : staging.signs) {
                const QPointF point = staged.tether.value_or(staged.standing.bounds().center());
                const bool standsBeside = !staged.tether && (feature.kind == Road || feature.kind == Cloister);
                QVERIFY2(standsBeside || regions.at(point) == art::RegionIndex({feature.kind == Field, 0}), which);
                // The northern road has the quarter of the tile between the diagonals.
                QVERIFY2(!standsBeside || feature.kind != Road || 22.5 - point.y() > std::abs(point.x() - 22.5) - 2,
                         which);
            }
        }
    }

    void everyMarkOfEveryBundledTileCanBeSeen() {
        constexpr EnumSet<Mark> inTheLandscape{Mark::Bridge, Mark::Passage, Mark::Lake, Mark::NoCastle};
        for (const TileSet& set : files::carcassonneLibrary().sets) {
            for (const Shared<Tile>& tile : set.tiles) {
                EnumSet<Mark> seen = inTheLandscape;
                for (const StagedSign& staged : stagingOf(planOf(*tile, {})).signs) {
                    QVERIFY2(staged.standing.bounds().height() > 2.5, tile->id.text.c_str());
                    QVERIFY2(staged.sign.count == 1 && !staged.tether, tile->id.text.c_str());
                    if (const Mark* mark = staged.sign.mark ? std::get_if<Mark>(&*staged.sign.mark) : nullptr) {
                        seen.insert(*mark);
                    }
                }
                seen.set(Mark::Volcano, seen.contains(Mark::Volcano) || seen.contains(Mark::MountDoom));
                for (const Mark mark : every<Mark>) {
                    QVERIFY2(seen.contains(mark) || !carries(*tile, mark), tile->id.text.c_str());
                }
            }
        }
    }

    void aMarkThatCountsOnceIsShownOnce() {
        QCOMPARE(art::regionsOf(tileFrom("features: [{kind: city, edges: [N, W], marks: [wine, wine]}]")).marks.size(),
                 1U);
    }

    void aSmallCityThatCannotBeACastleSaysSo() {
        QVERIFY(faceOf(tileFrom("features: [{kind: city, edges: [N], marks: [no-castle]}]")) !=
                faceOf(tileFrom("features: [{kind: city, edges: [N]}]")));
    }

    void aLoneRoadInOneFieldEndsAtItsCastle() {
        for (const Side side : every<Side>) {
            for (const std::vector<Feature>& cities : citiesBeside({side})) {
                Tile tile{.features = {{.kind = Road, .sides = {side}, .marks = {Mark::LordCastle}}}};
                tile.features.insert(tile.features.end(), cities.begin(), cities.end());
                // The fields are those that the tile would have without the road.
                std::ranges::copy(fieldsOf({.features = cities}), std::back_inserter(tile.features));
                const Plan plan = planOf(tile, {});
                QCOMPARE(plan.survey.disagreement, 0);
                QVERIFY(courseOf(plan, 0).ending == Ending::Hub);
                QVERIFY(castleOn(plan).contains(courseOf(plan, 0).line.back()));
            }
        }
    }

    void aRoadEndsAtItsCastleThoughTheTileHasACloister() {
        const Plan plan =
            planOf(tileFrom("features: [{kind: road, edges: [S], marks: [lord-castle]}, {kind: cloister}]"), {});
        QVERIFY(castleOn(plan).contains(courseOf(plan, 0).line.back()));
    }

    void ofTwoRoadsThatEndOnlyTheLordsRunsIntoTheCastle() {
        for (const Side side : every<Side>) {
            for (const Side other : Sides{N, E, S, W} - Sides{side}) {
                for (const std::vector<Feature>& cities : citiesBeside({side, other})) {
                    Tile tile{.features = {{.kind = Road, .sides = {side}, .marks = {Mark::LordCastle}},
                                           {.kind = Road, .sides = {other}}}};
                    tile.features.insert(tile.features.end(), cities.begin(), cities.end());
                    // With a city between them, each road has to reach its gate to part the fields.
                    if (!cities.empty() && cross(cities[0], {.kind = Road, .sides = {side, other}})) {
                        continue;
                    }
                    const Plan plan = planOf(tile, {});
                    const Mask castle = castleOn(plan);
                    const auto lengthUnder = [&](std::size_t road) {
                        return std::ranges::count_if(paced(courseOf(plan, road).line, 1),
                                                     [&](QPointF point) { return castle.contains(point); });
                    };
                    const std::string which =
                        std::string(keyOf(side)) + std::string(keyOf(other)) + std::to_string(cities.size());
                    QVERIFY2(plan.survey.disagreement == 0, which.c_str());
                    QVERIFY2(lengthUnder(0) >= 4 && lengthUnder(0) > 2 * lengthUnder(1), which.c_str());
                }
            }
        }
    }

    void aRoadThatIsPlayedAsRunningOnIsDrawnSo() {
        const Plan through = planOf(tileFrom("features: [{kind: road, edges: [E, W], marks: [lord-castle]}]"), {});
        QVERIFY(courseOf(through, 0).ending == Ending::Rim);
        const Plan toGate = planOf(
            tileFrom("features: [{kind: road, edges: [E], marks: [lord-castle]}, {kind: city, edges: [N]}]"), {});
        QVERIFY(courseOf(toGate, 0).ending == Ending::Gate);
    }

    void allThatCountsIsDrawnOverAPictureUnlessSwitchedOff() {
        const Library library = withCorners();
        const QImage bare = faceOf(tileFrom("picture: {file: face.png}"), {.library = &library});
        QList<Tile> tiles{tileFrom("quest: E"), tileFrom("features: [{kind: city, edges: [N], pennants: 1}]"),
                          tileFrom("features: [{kind: road, edges: [N], marks: [well]}]"),
                          tileFrom("pair: u, features: [{kind: join, edges: [E]}]")};
        for (const Mark mark : every<Mark>) {
            tiles << Tile{.id = {"t"}, .features = {{.kind = City, .sides = {N, W}, .marks = {mark}}}};
        }
        for (Tile& tile : tiles) {
            tile.picture = Picture{{"face.png"}};
            const QImage marked = faceOf(tile, {.library = &library});
            QVERIFY2(marked != bare, textOf({Scenario{.tiles = {tile}}}));
            QCOMPARE(colourAt(marked, {1, 1}), Qt::red);
            const QImage kept = art::tilePixmap(tile, 64, {.library = &library}).toImage();
            tile.picture->showsMarks = false;
            QCOMPARE(faceOf(tile, {.library = &library}), bare);
            QVERIFY(art::tilePixmap(tile, 64, {.library = &library}).toImage() != kept);
        }
    }

    void aPictureTurnsAndMirrorsWithItsTile() {
        const Library library = withCorners();
        Scenario set = tileSetFrom("tiles: [{id: t, picture: {file: face.png}}]");
        const auto corner = [&](int x, int y) {
            return art::tilePixmap(*set.tiles[0], 64, {.library = &library})
                .toImage()
                .pixelColor(1 + 61 * x, 1 + 61 * y);
        };
        QCOMPARE(corner(0, 0), Qt::red);
        turnTile(set, 0, Rotation::Quarter);
        QVERIFY(corner(1, 0) == Qt::red && corner(1, 1) == Qt::blue);
        mirrorTile(set, 0);
        QVERIFY(corner(0, 0) == Qt::red && corner(0, 1) == Qt::blue);
        turnTile(set, 0, Rotation::Quarter);
        QVERIFY(corner(1, 0) == Qt::red && corner(0, 0) == Qt::blue);
        mirrorTile(set, 0);
        QVERIFY(set.tiles[0]->picture == Picture{{"face.png"}});
    }

    void aSavedPictureIsMirroredBeforeItIsTurned() {
        const auto set = std::get<Scenario>(fileFrom(contentsOf("frozen/carcassonne-pictures.yaml")).scenario);
        Tile tile = *set.tiles[0];
        QVERIFY(tile.picture == Picture({{"art/mill.png"}, Crop{10, 20, 300}, true, Rotation::Quarter, false}));
        tile.picture->file = {"face.png"};
        tile.picture->crop.reset();
        const Library library = withCorners();
        QCOMPARE(colourAt(faceOf(tile, {.library = &library}), {44, 44}), Qt::red);
    }

    void everyKindOfPictureIsShownInItsColourProfile() {
        // Half of full light is 188 in sRGB.
        QImage linear(32, 32, QImage::Format_RGB32);
        linear.fill(QColor(128, 128, 128));
        linear.setColorSpace(QColorSpace::SRgbLinear);
        for (const char* format : {"png", "jpeg"}) {
            const std::string file = fileOf(linear, format);
            const Library library{.pictures = {{{"face"}, {file, 32, 32}}}};
            const Picture picture{{"face"}};
            const Emblem emblem{.picture = {file}};
            const std::map<std::string, std::function<void(QPainter&)>> uses{
                {"face", [&](QPainter& onto) { art::drawTile(onto, {.picture = picture}, {.library = &library}); }},
                {"back", [&](QPainter& onto) { art::drawTileBack(onto, picture, {.library = &library}); }},
                {"component", [&](QPainter& onto) { art::drawEmblem(onto, emblem, tileSquare); }},
                {"symbol", [&](QPainter& onto) { art::drawBadge(onto, emblem, {10, 10}, 8); }},
                {"terrain", [&](QPainter& onto) { art::drawOwnPicture(onto, {.picture = file}); }}};
            for (const auto& [name, draw] : uses) {
                QVERIFY2(std::abs(colourAt(painted(draw), {10, 10}).green() - 188) <= 2, name.c_str());
            }
        }
    }
};

QTEST_MAIN(TileSignsTest)
#include "tile_signs_test.moc"
