#include "model/carcassonne/editing/set_edits.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"
#include "views/art/carcassonne/directing/art_layout.h"
#include "views/art/carcassonne/directing/inspector.h"
#include "views/art/carcassonne/plan/bends.h"
#include "views/art/carcassonne/plan/scenery.h"
#include "views/art/carcassonne/tile_pixmaps.h"

#include <QBuffer>
#include <QTest>

#include <set>

using namespace tilewright;
using namespace tilewright::testing;
using namespace carcassonne;
using namespace art;
using namespace art::tiles;
using enum Side;

namespace {

Tile tileWith(const QByteArray& features, const QByteArray& art = {}, const QByteArray& keys = {}) {
    return *tileSetFrom("tiles: [{id: t, " + keys + "features: [" + features + "]" +
                        (art.isEmpty() ? "" : ", art: {" + art + "}") + "}]")
                .tiles[0];
}

/// Four pixels to the millimetre.
QImage faceOf(const Tile& tile, const TileLook& look = {}) {
    return tilePixmap(tile, 180, look).toImage();
}

bool isPennantBlue(const QImage& face, QPointF near) {
    for (int step = 0; step < 81; ++step) {
        const QColor colour = face.pixelColor((near * 4).toPoint() + QPoint(step % 9 - 4, step / 9 - 4));
        if (colour.blue() > 170 && colour.red() < 60) {
            return true;
        }
    }
    return false;
}

std::vector<Standing> propsOf(const Plan& plan) {
    return sceneryOf(plan, stagingOf(plan), false).props;
}

std::vector<Tile> bundledTiles() {
    std::vector<Tile> all;
    for (const TileSet& set : files::carcassonneLibrary().sets) {
        std::ranges::transform(set.tiles, std::back_inserter(all), [](const Shared<Tile>& tile) { return *tile; });
    }
    return all;
}

Artwork redSquare() {
    QImage image(20, 20, QImage::Format_RGB32);
    image.fill(Qt::red);
    QBuffer file;
    image.save(&file, "png");
    return {file.data().toStdString()};
}

bool shows(const Plan& plan, Prop prop) {
    const Staging staging = stagingOf(plan);
    std::vector<Standing> all = sceneryOf(plan, staging, false).props;
    all.insert(all.end(), staging.works.begin(), staging.works.end());
    return std::ranges::count(all, &figureOf(prop), &Standing::figure) > 0;
}

const QByteArray bigCity = "{kind: city, edges: [N, E, S, W], pennants: 1}";
const QByteArray straightRoad = "{kind: road, edges: [W, E]}";

} // namespace

class DirectedArtTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkFollowsItsTileAtEveryRotationAndOnEveryCopy() {
        const Tile tile = tileWith(bigCity, "marks: [{figure: pennant, at: [10, 30]}]");
        const std::array<QPointF, 4> places{{{10, 30}, {15, 10}, {35, 15}, {30, 35}}};
        for (const Rotation rotation : every<Rotation>) {
            const QImage face = faceOf(tile, {.copy = static_cast<int>(rotation), .rotation = rotation});
            for (std::size_t place = 0; place < places.size(); ++place) {
                QCOMPARE(isPennantBlue(face, places[place]), place == indexOf(rotation));
            }
        }
    }

    void aTileTurnedInTheEditorLooksAsItDoesTurnedOnTheTable() {
        Scenario scenario = std::get<Scenario>(fileFrom(contentsOf("frozen/carcassonne-6-art.yaml")).scenario);
        const QImage onTable = faceOf(*scenario.tiles[0], {.rotation = Rotation::Quarter});
        turnTile(scenario, 0, Rotation::Quarter);
        QCOMPARE(faceOf(*scenario.tiles[0]), onTable);
    }

    void aDirectedTileKeepsItsFaceUnderAnotherId() {
        Tile tile = tileWith("{kind: city, edges: [N]}, " + straightRoad);
        reroll(tile);
        const QImage before = faceOf(tile);
        tile.id = {"another"};
        QCOMPARE(faceOf(tile), before);
    }

    void everyBundledTileShowsItsFieldsWhenDirectedTurnedAndMirrored() {
        for (const Tile& bundled : bundledTiles()) {
            Scenario scenario{.tiles = {bundled}};
            scenario.tiles[0].edit(reroll);
            turnTile(scenario, 0, Rotation::Quarter);
            mirrorTile(scenario, 0);
            QVERIFY2(planOf(*scenario.tiles[0], {.copy = 1, .rotation = Rotation::Half}).survey.disagreement <=
                         planOf(bundled, {}).survey.disagreement,
                     bundled.id.text.c_str());
        }
    }

    void aMarkThatIsLeftWhereThePainterPutItIsNoStray() {
        QStringList strays;
        for (Tile tile : bundledTiles()) {
            const Staging staging = stagingOf(planOf(tile, {}));
            for (const ArtItem& item : ArtLayout(tile, {}, ArtLayout::Detail::Quick).items()) {
                repose(tile, item.target, item.pose);
            }
            const auto isTethered = [](const StagedSign& staged) { return staged.tether.has_value(); };
            if (std::ssize(inspectArt(tile).strays) > std::ranges::count_if(staging.signs, isTethered)) {
                strays << QString::fromStdString(tile.id.text);
            }
        }
        QCOMPARE(strays.join(' '), QString());
    }

    void aMarkOffItsFeatureIsAStray_data() {
        QTest::addColumn<QByteArray>("features");
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<bool>("isStray");
        const QByteArray cap = "{kind: city, edges: [N], pennants: 1}, {kind: city, edges: [S]}";
        const QByteArray bends = "{kind: road, edges: [N, W], marks: [inn]}, {kind: road, edges: [S, E]}";
        const auto add = [](const char* name, const QByteArray& features, const QByteArray& mark, bool isStray) {
            QTest::newRow(name) << features << mark << isStray;
        };
        add("in its city", cap, "figure: pennant, at: [22, 4]", false);
        add("on the grass", cap, "figure: pennant, at: [22, 22]", true);
        add("in the other city", cap, "figure: pennant, at: [22, 41]", true);
        add("by its road", bends, "mark: inn, at: [10, 10]", false);
        add("by the other road", bends, "mark: inn, at: [35, 35]", true);
        add("far from any road", "{kind: road, edges: [N, W], marks: [inn]}", "mark: inn, at: [39, 39]", true);
    }

    void aMarkOffItsFeatureIsAStray() {
        QFETCH(const QByteArray, features);
        QFETCH(const QByteArray, mark);
        QTEST(!inspectArt(tileWith(features, "marks: [{" + mark + "}]")).strays.empty(), "isStray");
    }

    void noPennantIsLostWhenOneOfAHeapIsDirected() {
        const Plan plan = planOf(tileWith("{kind: city, edges: [N, E, W], pennants: 12}",
                                          "marks: [{figure: pennant, number: 5, at: [22, 12]}]"),
                                 {});
        std::vector<int> counts;
        for (const StagedSign& staged : stagingOf(plan).signs) {
            counts.push_back(staged.sign.count);
        }
        QVERIFY(std::ranges::is_permutation(counts, std::vector{1, 11}));
    }

    void anotherMarkStepsAsideForADirectedOne() {
        Tile tile = tileWith("{kind: city, edges: [N, E, S, W], pennants: 1, marks: [cathedral]}");
        const MarkName pennant{Fixture::Pennant, {N, E, S, W}};
        repose(tile, MarkName{AnyMark(Mark::Cathedral), {N, E, S, W}}, {ArtLayout(tile, {}).find(pennant)->pose.at});
        const Plan plan = planOf(tile, {});
        const Staging staging = stagingOf(plan);
        QVERIFY((staging.signs[0].standing.cells() & staging.signs[1].standing.cells()).count() <=
                staging.signs[1].standing.cells().count() / 8);
    }

    void theCommonMarksHaveVariantsThatDiffer() {
        const Tile tile =
            tileWith("{kind: city, edges: [N, E], pennants: 1, marks: [cathedral]}, {kind: cloister}, "
                     "{kind: road, edges: [S], marks: [inn]}, {kind: road, edges: [W], marks: [lord-castle]}");
        int marks = 0;
        for (const ArtItem& item : ArtLayout(tile, {}).items()) {
            if (const auto* name = std::get_if<MarkName>(&item.target)) {
                ++marks;
                QCOMPARE_GE(item.variants.size(), 3U);
                std::vector<QImage> faces;
                for (int variant = 1; variant <= std::ssize(item.variants); ++variant) {
                    Tile other = tile;
                    chooseVariant(other, *name, variant);
                    QCOMPARE(ArtLayout(other, {}).find(*name)->variant, variant);
                    QCOMPARE(std::ranges::count(faces, faceOf(other)), 0);
                    faces.push_back(faceOf(other));
                }
            }
        }
        QCOMPARE(marks, 5);
    }

    void aBentRoadMovesInItsMiddleAndMeetsItsSidesAsBefore() {
        const Stretch plain = *stretchOf(planOf(tileWith(straightRoad), {}).ground.courses[0]);
        const Stretch bent =
            *stretchOf(planOf(tileWith(straightRoad, "bends: [{from: W, by: [0, 8]}]"), {}).ground.courses[0]);
        QCOMPARE(bent.line[25] - plain.line[25], QPointF(0, 8));
        QCOMPARE(bent.line.first(3), plain.line.first(3));
        QCOMPARE(bent.line.last(3), plain.line.last(3));
        QCOMPARE(bent.line.front() + bent.line.back(), QPointF(45, 45));
        QCOMPARE(bent.line[1].y(), 22.5);
    }

    void aForkStaysOnItsBentRoad() {
        const Plan plan = planOf(tileWith("{kind: road, edges: [W, E, S]}", "bends: [{from: W, by: [0, -7]}]"), {});
        QVERIFY(plan.straightened.empty());
        QCOMPARE_LT(distanceTo(plan.ground.courses[0].line, plan.ground.courses[1].line.back()), 0.6);
    }

    void aBendThatWouldMisleadIsNotDrawn_data() {
        QTest::addColumn<QByteArray>("features");
        QTest::addColumn<QByteArray>("by");
        QTest::newRow("into a city") << "{kind: city, edges: [N]}, " + straightRoad << QByteArray("[0, -13]");
        QTest::newRow("to the rim") << straightRoad << QByteArray("[0, 21]");
        QTest::newRow("back on itself") << straightRoad << QByteArray("[20, 2]");
        QTest::newRow("over another road")
            << QByteArray("{kind: road, edges: [W, N]}, {kind: road, edges: [S, E]}") << QByteArray("[11, 11]");
    }

    void aBendThatWouldMisleadIsNotDrawn() {
        QFETCH(const QByteArray, features);
        QFETCH(const QByteArray, by);
        const Tile tile = tileWith(features, "bends: [{from: W, by: " + by + "}]");
        QCOMPARE(inspectArt(tile).straightened.size(), 1);
        QVERIFY(planOf(tile, {}).survey.features == planOf(tileWith(features), {}).survey.features);
    }

    void noDragOfABundledTilesRoadChangesItsFields() {
        int moved = 0;
        int tried = 0;
        for (const Tile& bundled : bundledTiles()) {
            for (const ArtItem& item : ArtLayout(bundled, {}, ArtLayout::Detail::Quick).items()) {
                if (const auto* bend = std::get_if<Bend>(&item.target)) {
                    Tile tile = bundled;
                    bendWithinReason(tile, *bend, ++tried % 2 == 0 ? Tenths{150, 150} : Tenths{-150, 150});
                    const Plan plan = planOf(tile, {.rotation = Rotation::Quarter});
                    QVERIFY2(plan.straightened.empty() &&
                                 plan.survey.disagreement <= planOf(bundled, {}).survey.disagreement,
                             bundled.id.text.c_str());
                    moved += tile.direction ? 1 : 0;
                }
            }
        }
        QCOMPARE_GT(moved, tried * 3 / 4);
    }

    void thinnerSceneryIsAPartOfThickerAndCanBeNone() {
        const auto at = [](const QByteArray& density) {
            QList<QPointF> places;
            for (const Standing& prop : propsOf(planOf(tileWith(bigCity, "roll: 1, density: " + density), {}))) {
                places << prop.at;
            }
            return places;
        };
        const QList<QPointF> all = at("100");
        const QList<QPointF> half = at("50");
        QVERIFY(half.size() > all.size() / 4 && half.size() < all.size() * 3 / 4);
        QVERIFY(std::ranges::all_of(half, [&](QPointF place) { return all.contains(place); }));
        QVERIFY(at("0").empty());
    }

    void theWellThatEndsRoadsStaysWithNoScenery() {
        const Plan plan = planOf(tileWith("{kind: road, edges: [W]}, {kind: road, edges: [E]}", "density: 0"), {});
        QCOMPARE(propsOf(plan).size(), 1U);
        QVERIFY(shows(plan, Prop::Well));
    }

    void removingOnePropLeavesTheRest() {
        Tile tile = tileWith(bigCity, "roll: 1");
        const std::vector<ArtItem> before = ArtLayout(tile, {}).items();
        undirect(tile, before[10].target);
        const ArtLayout after(tile, {});
        for (std::size_t index = 0; index < before.size(); ++index) {
            QCOMPARE(after.find(before[index].target).has_value(), index != 10);
        }
    }

    void sceneryMakesRoomForAnOwnBuilding() {
        Tile tile = tileWith("{kind: city, edges: [N, E, S, W]}");
        place(tile, {redSquare(), {{150, 300}}});
        QCOMPARE(faceOf(tile).pixelColor(60, 120), QColor(Qt::red));
        QCOMPARE(faceOf(tile, {.rotation = Rotation::Half}).pixelColor(120, 60), QColor(Qt::red));
        const Plan plan = planOf(tile, {});
        const std::vector<Standing> props = propsOf(plan);
        QCOMPARE_GT(props.size(), 20U);
        for (const Standing& prop : props) {
            QVERIFY(prop.picture != nullptr || !prop.bounds().intersects(QRectF(9.5, 24.5, 11, 11)));
        }
    }

    void noBuildingHidesARoadWhereItCrossesASide() {
        Tile tile = tileWith(straightRoad);
        place(tile, {redSquare(), {{70, 240}}});
        QCOMPARE(faceOf(tile).pixelColor(4, 90), faceOf(tileWith(straightRoad)).pixelColor(4, 90));
        QCOMPARE(faceOf(tile).pixelColor(4, 124), QColor(Qt::red));
    }

    void aBendDisturbsOnlyTheSceneryInItsWay() {
        const std::vector<Standing> before = propsOf(planOf(tileWith(straightRoad, "roll: 1"), {}));
        const Plan bent = planOf(tileWith(straightRoad, "roll: 1, bends: [{from: W, by: [0, 10]}]"), {});
        const std::vector<Standing> after = propsOf(bent);
        QCOMPARE_GT(after.size(), before.size() / 3);
        for (const Standing& prop : after) {
            QVERIFY(std::ranges::count(before, prop.at, &Standing::at) == 1 &&
                    bent.survey.open.contains(prop.middle()));
        }
    }

    void noSceneryLooksLikeASymbolOfAnyBundledPack() {
        // What each symbol of a pack looks like, where some scenery does too.
        const std::map<Icon, std::vector<Prop>> alike{{Icon::Well, {Prop::Well}},
                                                      {Icon::Hill, {Prop::Hill}},
                                                      {Icon::Vines, {Prop::Vines}},
                                                      {Icon::Sheep, {Prop::Sheep}},
                                                      {Icon::Garden, {Prop::Cabbages}},
                                                      {Icon::Ferry, {Prop::Boat}},
                                                      {Icon::WatchRoad, {Prop::WallTower1, Prop::WallTower2}}};
        std::set<Icon> met;
        for (const std::string& pack : files::carcassonneLibrary().packIds) {
            const Scenario scenario =
                tileSetFrom("sets: [base, river]\npacks: [" + QByteArray::fromStdString(pack) + "]");
            const Library library = libraryOf(scenario);
            Props shunned = lookalikesIn(library);
            for (const auto& [id, emblem] : library.emblems) {
                if (emblem.icon && alike.contains(*emblem.icon)) {
                    met.insert(*emblem.icon);
                    std::ranges::for_each(alike.at(*emblem.icon), [&](Prop prop) { shunned.insert(prop); });
                }
            }
            for (const AvailableTile& each : availableTiles(scenario, library)) {
                for (const Prop prop : shunned) {
                    QVERIFY2(!shows(planOf(*each.tile, {.library = &library}), prop),
                             (pack + ' ' + each.tile->id.text).c_str());
                }
            }
        }
        QVERIFY(met.contains(Icon::Well) && met.contains(Icon::Hill) && met.contains(Icon::Vines));
    }

    void aDesignersSymbolDrivesOutItsLookalike() {
        const std::vector<Tile> all = bundledTiles();
        for (const auto& [icon, prop] : {std::pair{Icon::Sheep, Prop::Sheep},
                                         {Icon::Stones, Prop::StandingStones},
                                         {Icon::Oak, Prop::Oak},
                                         {Icon::Well, Prop::Well},
                                         {Icon::Tower, Prop::WallTower1},
                                         {Icon::House, Prop::Cottage3}}) {
            const Library library{.emblems = {{{"mine-own"}, {icon}}}};
            const auto showsIt = [wanted = prop](const Library* known) {
                return [=](const Tile& tile) { return shows(planOf(tile, {.library = known}), wanted); };
            };
            const auto usual = std::ranges::find_if(all, showsIt(nullptr));
            QVERIFY(usual != all.end() && std::ranges::none_of(all, showsIt(&library)));
            QVERIFY(faceOf(*usual) != faceOf(*usual, {.library = &library}));
        }
    }
};

QTEST_MAIN(DirectedArtTest)
#include "directed_art_test.moc"
