#include "model/carcassonne/fields.h"
#include "model/carcassonne/mark_facts.h"
#include "model/files/bundled.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/plan/plan.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/carcassonne/tile_regions.h"
#include "views/art/palette.h"

#include <QBuffer>
#include <QTest>

#include <ranges>
#include <set>

using namespace tilewright;
using namespace tilewright::carcassonne;
using art::TileLook;
using art::tileSize;
using enum FeatureKind;
using enum Side;

namespace {

constexpr int pixelsPerMillimetre = 4;
constexpr QRgb untouched = 0xffff00ff;

/// With `margin` millimetres round the tile.
QImage pictureOf(const Tile& tile, const TileLook& look = {}, int margin = 0) {
    const int size = (static_cast<int>(tileSize) + 2 * margin) * pixelsPerMillimetre;
    QImage image(size, size, QImage::Format_RGB32);
    image.fill(untouched);
    QPainter painter(&image);
    painter.scale(pixelsPerMillimetre, pixelsPerMillimetre);
    painter.translate(margin, margin);
    art::drawTile(painter, tile, look);
    return image;
}

QColor colourAt(const QImage& image, QPointF point) {
    return image.pixelColor(static_cast<int>(point.x() * pixelsPerMillimetre),
                            static_cast<int>(point.y() * pixelsPerMillimetre));
}

bool alike(const QColor& a, const QColor& b) {
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 70;
}

double shareOf(const QImage& image, const std::function<bool(int, int)>& counts) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += counts(x, y) ? 1 : 0;
        }
    }
    return 1.0 * count / image.width() / image.height();
}

double difference(const QImage& a, const QImage& b) {
    return shareOf(a, [&](int x, int y) { return !alike(a.pixel(x, y), b.pixel(x, y)); });
}

/// `along` runs clockwise from the middle of the side.
QPointF onRim(Side side, double along, double depth = 0.1) {
    return art::tiles::middleOf(side) + art::tiles::inward(side) * depth - art::tiles::inward(stepped(side, 1)) * along;
}

std::vector<Tile> bundled(const QStringList& sets = {}) {
    std::vector<Tile> tiles;
    for (const TileSet& set : files::carcassonneLibrary().sets) {
        if (sets.empty() || sets.contains(QString::fromStdString(set.name.text))) {
            std::ranges::transform(set.tiles, std::back_inserter(tiles), [](const auto& tile) { return *tile; });
        }
    }
    return tiles;
}

/// Every way of leaving the sides from `next` on as field, or giving them to new or earlier features.
void addPatterns(std::vector<Tile>& all, const Tile& start, std::size_t next) {
    if (next == countOf<Side>) {
        Tile& tile = all.emplace_back(start);
        if (tile.features.size() > 1 && cross(tile.features[0], tile.features[1])) {
            tile.features[tile.features[0].kind == Road ? 0 : 1].marks = {Mark::Bridge};
        }
        return;
    }
    const auto goOn = [&](Tile tile, const std::string& code) {
        tile.id.text += code + ' ';
        addPatterns(all, tile, next + 1);
    };
    goOn(start, "field");
    for (const FeatureKind kind : {City, Road, River}) {
        Tile tile = start;
        tile.features.push_back({.kind = kind, .sides = {every<Side>[next]}});
        goOn(tile, std::string(keyOf(kind)));
    }
    for (std::size_t index = 0; index < start.features.size(); ++index) {
        Tile tile = start;
        tile.features[index].sides.insert(every<Side>[next]);
        goOn(tile, '#' + std::to_string(index));
    }
}

/// A library whose "face.png" is 200 by 100 pixels: red on the left, blue on the right.
Library withFace() {
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::red);
    QPainter(&image).fillRect(100, 0, 100, 100, Qt::blue);
    QBuffer png;
    image.save(&png, "png");
    return {.pictures = {{{"face.png"}, {png.data().toStdString(), 200, 100}}}};
}

} // namespace

class TileArtTest : public QObject {
    Q_OBJECT

private slots:
    void everySideLooksTheSameAtTheRim() {
        std::map<FeatureKind, std::vector<QColor>> first;
        int turns = 0;
        for (const Tile& tile : bundled()) {
            const Rotation rotation = stepped(Rotation::None, turns++);
            const QImage image = pictureOf(tile, {.rotation = rotation});
            for (const Side side : tile.pair ? Sides() : Sides{N, E, S, W}) {
                std::vector<QColor> colours;
                for (const double along : {-11.0, -5.5, -2.6, -0.9, 0.9, 2.6, 5.5, 11.0}) {
                    colours.push_back(colourAt(image, onRim(turned(side, rotation), along)));
                }
                const std::vector<QColor>& usual = first.try_emplace(kindOn(tile, side), colours).first->second;
                QVERIFY2(std::ranges::equal(colours, usual | std::views::reverse, alike), tile.id.text.c_str());
            }
        }
        QVERIFY(alike(first[Field][0], art::palette::meadow));
        QVERIFY(alike(first[River][3], art::palette::water));
        QVERIFY(!alike(first[Road][3], first[Road][0]));
        QVERIFY(!alike(first[City][0], art::palette::meadow));
    }

    void everyPatternOfSidesShowsTheFieldsThatArePlayed() {
        std::vector<Tile> tiles;
        addPatterns(tiles, {}, 0);
        QStringList wrong;
        for (const Tile& tile : tiles) {
            if (art::tiles::planOf(tile, {}).survey.disagreement > 0) {
                wrong << QString::fromStdString(tile.id.text);
            }
        }
        QVERIFY(tiles.size() > 600);
        QVERIFY2(wrong.empty(), qPrintable(wrong.join("| ")));
    }

    void everyCopyOfABundledTileShowsTheFieldsThatArePlayed() {
        // Two towns that part the fields between them must lean on each other.
        const std::set<std::string> leaning{"vineyard-two-towns", "circus-two-towns"};
        for (const Tile& tile : bundled()) {
            for (int copy = 0; copy < std::max(tile.count, 4); ++copy) {
                const TileLook look{.copy = copy, .rotation = stepped(Rotation::None, copy)};
                const art::tiles::Survey survey = art::tiles::planOf(tile, look).survey;
                const int unavoidable = leaning.contains(tile.id.text) ? 1 : 0;
                // Nothing but a hedge can part two fields that meet in the middle of a side.
                QVERIFY2(tile.id.text == "vineyard-town" ? !survey.hedges.empty() : survey.disagreement <= unavoidable,
                         tile.id.text.c_str());
            }
        }
    }

    void pointingAtASideFindsWhatIsPlayedThere() {
        for (const Tile& tile : bundled()) {
            const art::TileRegions regions = art::regionsOf(tile, {.rotation = Rotation::Quarter});
            const std::vector<Feature> fields = fieldsOf(tile);
            for (std::size_t index = 0; index < tile.features.size(); ++index) {
                for (const Side side : tile.features[index].sides) {
                    QVERIFY2(regions.at(onRim(stepped(side, 1), 0, 1)) == art::RegionIndex({false, index}),
                             tile.id.text.c_str());
                }
            }
            for (std::size_t index = 0; index < fields.size(); ++index) {
                const art::RegionIndex field{true, index};
                for (const HalfSide half : fields[index].halves) {
                    const QPointF point = onRim(stepped(sideOf(half), 1), indexOf(half) % 2 == 0 ? -8 : 8, 0.6);
                    QVERIFY2(regions.at(point) == field, tile.id.text.c_str());
                }
                QVERIFY2(regions.at(regions[field].spot) == field, tile.id.text.c_str());
            }
        }
    }

    void marksStayOnTheTileAndInTheirCity() {
        for (const Tile& tile : bundled()) {
            const art::TileRegions regions = art::regionsOf(tile);
            QCOMPARE(regions.arrow.isEmpty(), !tile.quest);
            for (const art::MarkRegion& mark : regions.marks) {
                QVERIFY2(art::tiles::tileSquare.contains(mark.bounds), tile.id.text.c_str());
                QVERIFY2(!mark.bounds.contains(regions.arrow.center()), tile.id.text.c_str());
                const auto covers = [&](const art::MarkRegion& other) {
                    return &other != &mark && other.bounds.contains(mark.bounds.center());
                };
                QVERIFY2(std::ranges::none_of(regions.marks, covers), tile.id.text.c_str());
                if (mark.feature && tile.features[*mark.feature].kind == City) {
                    QVERIFY2(regions.features[*mark.feature].outline.contains(mark.bounds.center()),
                             tile.id.text.c_str());
                }
            }
        }
    }

    void theArrowLiesAtTheSideThatItPointsTo() {
        const QRectF arrow = art::regionsOf({.quest = N}, {.rotation = Rotation::Quarter}).arrow;
        QVERIFY(arrow.left() > 30 && arrow.right() <= tileSize);
    }

    void copiesDifferAndEachIsAlwaysTheSame() {
        const Tile tile{.id = {"bend"}, .features = {{.kind = Road, .sides = {S, W}}}};
        QCOMPARE(pictureOf(tile, {.copy = 3}), pictureOf(tile, {.copy = 3}));
        QVERIFY(difference(pictureOf(tile, {.copy = 3}), pictureOf(tile, {.copy = 4})) > 0.05);
    }

    void theFanTilesCanBeToldApartByTheirMiddles() {
        std::vector<QImage> middles;
        for (Tile tile : bundled({"castle-lords", "return-of-the-king"})) {
            // With one seed, scenery cannot make the difference.
            tile.id = {};
            const QImage middle = pictureOf(tile).copy(40, 40, 100, 100);
            QVERIFY2(
                std::ranges::all_of(middles, [&](const QImage& other) { return difference(middle, other) > 0.25; }),
                tile.name.c_str());
            middles.push_back(middle);
        }
        QCOMPARE(middles.size(), 16U);
    }

    void theBleedIsFilledAndNothingGoesBeyondIt() {
        for (const Tile& tile : bundled({"return-of-the-king", "abbey-and-mayor", "river-2"})) {
            for (const int bleed : {0, 3}) {
                const QImage image = pictureOf(tile, {.bleed = 1.0 * bleed}, bleed + 2);
                const QRect inner = image.rect().adjusted(8, 8, -8, -8);
                const auto isWrong = [&](int x, int y) {
                    // Qt smooths a fine line over one more pixel.
                    return alike(image.pixel(x, y), untouched) ? inner.contains(x, y)
                                                               : !inner.adjusted(-1, -1, 1, 1).contains(x, y);
                };
                QVERIFY2(shareOf(image, isWrong) == 0, tile.id.text.c_str());
            }
        }
    }

    void lowInkIsMostlyWhiteAndHasNoColour() {
        for (const Tile& tile : bundled({"return-of-the-king", "river"})) {
            const QImage image = pictureOf(tile, {.lowInk = true});
            QVERIFY2(image.allGray(), tile.id.text.c_str());
            const double inked = shareOf(image, [&](int x, int y) { return qGray(image.pixel(x, y)) < 200; });
            QVERIFY2(inked > 0.01 && inked < 0.3, tile.id.text.c_str());
        }
    }

    void contradictoryTilesAreStillDrawn() {
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            Tile tile{.id = {std::to_string(round)}, .marks = {random.pick(every<Mark>)}};
            for (int count = random.below(7); count > 0; --count) {
                Feature& feature = tile.features.emplace_back(Feature{.kind = random.pick(every<FeatureKind>)});
                for (int sides = random.below(4); sides > 0; --sides) {
                    feature.sides.insert(random.pick(every<Side>));
                    feature.halves.insert(random.pick(every<HalfSide>));
                }
                feature.pennants = random.below(4) == 0 ? 9999 : 0;
                feature.marks = {random.pick(std::array{Mark::Bridge, Mark::Passage, random.pick(every<Mark>)})};
                feature.marks.resize(static_cast<std::size_t>(random.below(2)));
            }
            const QImage image = pictureOf(tile);
            QCOMPARE(shareOf(image, [&](int x, int y) { return image.pixel(x, y) == untouched; }), 0.0);
            QCOMPARE(art::regionsOf(tile).features.size(), tile.features.size());
        }
    }

    void everyMarkHasAPictureOfItsOwn() {
        std::vector<AnyMark> marks{SymbolId{"old mill"}, SymbolId{"jcz:garden"}, SymbolId{"jcz:hill"}};
        marks.insert(marks.end(), every<Mark>.begin(), every<Mark>.end());
        std::vector<QImage> seen{QImage(40, 40, QImage::Format_RGB32)};
        seen[0].fill(untouched);
        for (const AnyMark& mark : marks) {
            QImage image = seen[0];
            QPainter painter(&image);
            art::drawMark(painter, mark, image.rect());
            painter.end();
            QVERIFY(std::ranges::none_of(seen, [&](const QImage& other) { return difference(image, other) < 0.03; }));
            seen.push_back(image);
        }
    }

    void aFollowerTakesItsSeatsColour() {
        QImage image(100, 100, QImage::Format_RGB32);
        QPainter painter(&image);
        painter.setTransform({10, 0, 0, 10, 50, 50});
        art::drawTablePiece(painter, {.motif = "follower", .inSeatColour = true}, {.seat = 1});
        QCOMPARE(image.pixelColor(47, 50), art::palette::players[1]);
    }

    void aKeptPixmapFollowsEdits() {
        Tile tile{.features = {{.kind = City, .sides = {N}}}};
        const QPixmap before = art::tilePixmap(tile, 64);
        QCOMPARE(art::tilePixmap(tile, 64).cacheKey(), before.cacheKey());
        tile.features[0].pennants = 1;
        QVERIFY(art::tilePixmap(tile, 64).toImage() != before.toImage());
    }

    void aPictureIsCroppedTurnedAndContinuedIntoTheBleed() {
        const Library library = withFace();
        Tile tile{.picture = Picture{{"face.png"}}};
        const QImage middle = pictureOf(tile, {.bleed = 3, .library = &library}, 3);
        QCOMPARE(colourAt(middle, {1, 1}), Qt::red);
        QCOMPARE(colourAt(middle, {50, 50}), Qt::blue);
        QCOMPARE(colourAt(pictureOf(tile, {.rotation = Rotation::Quarter, .library = &library}), {40, 5}), Qt::red);
        tile.picture->crop = Crop{120, 10, 60};
        QCOMPARE(colourAt(pictureOf(tile, {.library = &library}), {1, 1}), Qt::blue);
    }

    void tracingShowsTheFeaturesOverAPicture() {
        const Library library = withFace();
        const Tile tile{.features = {{.kind = Road, .sides = {W, E}}}, .picture = Picture{{"face.png"}}};
        const QImage traced = pictureOf(tile, {.library = &library, .tracing = true});
        QVERIFY(!alike(colourAt(traced, {1, 22.5}), Qt::red));
        QCOMPARE(colourAt(traced, {1, 1}), Qt::red);
    }

    void aTileWhosePictureIsMissingIsDrawnFromItsFeatures() {
        const Library library = withFace();
        QCOMPARE(pictureOf({.picture = Picture{{"gone.png"}}}, {.library = &library}), pictureOf({}));
    }
};

QTEST_MAIN(TileArtTest)
#include "tile_art_test.moc"
