#include "model/catan/editing/clip.h"
#include "model/catan/editing/tools.h"
#include "model/common/random.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace catan;
using testing::mapFrom;

namespace {

Scenario island() {
    return std::get<Scenario>(testing::fileFrom(testing::smallIsland).scenario);
}

/// No turn or mirror carries it onto itself.
Scenario unevenIsland() {
    return mapFrom(R"(modules: [volcano]
hexes:
  - {at: [0, 0], terrain: volcano, number: 5, corner_one: NE}
  - {at: [1, 0], terrain: forest, number: 6}
  - {at: [2, 0], terrain: hills, number: 9}
  - {at: [0, 1], terrain: fields, number: 4}
harbours: [{edge: [2, 0, E], trade: ore}]
pieces: [{player: 1, kind: settlement, corner: [2, 0, N]}]
robber: [1, 0]
)");
}

Cell cellOf(const Scenario& map, Terrain terrain) {
    return std::ranges::find(map.hexes, terrain, &Hex::terrain)->at;
}

Scenario after(const Scenario& map, const ToolSettings& settings, const Place& place) {
    return click(map, settings, place).scenario;
}

Scenario islandWithThings() {
    return std::get<Scenario>(testing::fileFrom(testing::smallIsland + R"(things:
  - {id: lamp, kind: token, count: 2}
  - {id: dragon, kind: figure, lies_on: hex}
  - {id: river, kind: track, lies_on: hex, drawn_as: river}
  - {id: chest, kind: deck, faces: [1, 2]}
  - {id: keep, kind: piece, replaces: city}
)")
                                  .scenario);
}

ToolSettings holding(const char* thing, Symmetry symmetry = Symmetry::None) {
    return {.tool = Tool::Marker, .symmetry = symmetry, .symmetryCentre = {1, 1}, .thing = thing};
}

Scenario afterEach(Scenario map, const ToolSettings& settings, std::initializer_list<Place> places) {
    for (const Place& place : places) {
        map = after(map, settings, place);
    }
    return map;
}

std::vector<int> numbersOfMarkers(const Scenario& map) {
    std::vector<int> numbers;
    std::ranges::transform(map.markers, std::back_inserter(numbers), &Marker::number);
    return numbers;
}

constexpr Corner cape{{1, 0}, CornerName::N};

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void oddRowsSitHalfAHexToTheRight() {
        QVERIFY(neighbours(Cell{3, 2}) == (std::array<Cell, 6>{{{3, 1}, {4, 2}, {3, 3}, {2, 3}, {2, 2}, {2, 1}}}));
        QVERIFY(neighbours(Cell{3, 1}) == (std::array<Cell, 6>{{{4, 0}, {4, 1}, {4, 2}, {3, 2}, {2, 1}, {3, 0}}}));
        QVERIFY(neighbours(Cell{0, -1}) ==
                (std::array<Cell, 6>{{{1, -2}, {1, -1}, {1, 0}, {0, 0}, {-1, -1}, {0, -2}}}));
    }

    void aPlaceEqualsItsOtherNames() {
        QVERIFY((Edge{{0, 0}, Side::E} == Edge{{1, 0}, Side::W}));
        QVERIFY((Corner{{0, 0}, CornerName::SE} == Corner{{1, 0}, CornerName::SW}));
        QVERIFY((Corner{{0, 0}, CornerName::SE} == Corner{{0, 1}, CornerName::N}));
        QVERIFY((Corner{{0, 0}, CornerName::SE} != Corner{{0, 0}, CornerName::S}));
    }

    void aLineIsAsLongAsTheDistanceAndHasNoGaps() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const Cell from{random.below(21) - 10, random.below(21) - 10};
            const Cell to{random.below(21) - 10, random.below(21) - 10};
            const std::vector<Cell> line = lineBetween(from, to);
            QVERIFY(line.front() == from && line.back() == to);
            QCOMPARE(std::ssize(line), distance(from, to) + 1);
            QVERIFY(std::ranges::adjacent_find(line, [](Cell a, Cell b) { return distance(a, b) != 1; }) == line.end());
        }
    }

    void brushesCoverOneSevenAndNineteenHexes() {
        for (const auto& [radius, hexes] : {std::pair{0, 1U}, {1, 7U}, {2, 19U}}) {
            QCOMPARE(after({}, {.radius = radius}, Cell{-3, -5}).hexes.size(), hexes);
        }
    }

    void aHexagonIsDraggedFromItsMiddleToItsRim() {
        QCOMPARE(drag({}, {.tool = Tool::Hexagon}, {0, 0}, {3, 0}).scenario.hexes.size(), 37U);
    }

    void paintedLandGetsANumberAndADesertLosesIts() {
        const Scenario painted = after(island(), {.terrain = Terrain::Hills}, Cell{1, 1});
        QVERIFY(painted.hexes.find({1, 1})->number->isValid());
        // It touches the 6 and the 8.
        QVERIFY(!painted.hexes.find({1, 1})->number->isRed());
        QVERIFY(!after(island(), {.terrain = Terrain::Desert}, Cell{1, 0}).hexes.find({1, 0})->number);
    }

    void fillTakesAPatchOrAHoleButNotTheOpenTable() {
        const ToolSettings fill{.tool = Tool::Fill, .terrain = Terrain::Sea};
        Scenario ring = after({}, {.radius = 1}, Cell{0, 0});
        QCOMPARE(click(ring, fill, Cell{1, 0}).places.size(), 7U);
        ring.hexes.erase({0, 0});
        QVERIFY(after(ring, fill, Cell{0, 0}).hexes.is({0, 0}, Terrain::Sea));
        QVERIFY(click(ring, fill, Cell{5, 5}).refused);
    }

    void aRingOfSeaRoundSevenHexesHasTwelve() {
        Scenario map = island();
        ringWithSea(map);
        ringWithSea(map);
        QCOMPARE(std::ranges::count(map.hexes, Terrain::Sea, &Hex::terrain), 12);
    }

    void symmetricPaintingRepeatsTheStroke() {
        const auto painted = [](Symmetry symmetry, Cell cell) {
            return cellsIn(after({}, {.symmetry = symmetry}, cell).hexes);
        };
        QVERIFY(painted(Symmetry::LeftRight, {1, 1}) == (Cells{{1, 1}, {-2, 1}}));
        QVERIFY(painted(Symmetry::TopBottom, {1, 1}) == (Cells{{1, 1}, {1, -1}}));
        QVERIFY(painted(Symmetry::TwoFold, {1, 1}) == (Cells{{1, 1}, {-2, -1}}));
        QVERIFY(painted(Symmetry::ThreeFold, {1, 0}) == (Cells{{1, 0}, {-1, 1}, {-1, -1}}));
        QVERIFY(painted(Symmetry::SixFold, {1, 0}) == borderOf({{0, 0}}));
    }

    void aLockedHexResistsEveryTool() {
        const Scenario locked = after(island(), {.tool = Tool::Lock}, Cell{1, 0});
        for (const Tool tool : {Tool::Brush, Tool::Line, Tool::Hexagon, Tool::Erase}) {
            const Scenario swept = drag(locked, {.tool = tool, .terrain = Terrain::Sea}, {0, 0}, {2, 0}).scenario;
            QVERIFY(*swept.hexes.find({1, 0}) == *locked.hexes.find({1, 0}));
            QVERIFY(!swept.hexes.isLand({2, 0}));
        }
        QVERIFY(typeNumber(locked, {Cell{1, 0}}, Number{3}).refused);
    }

    void aHarbourGoesOnACoastOnly() {
        const ToolSettings harbour{.tool = Tool::Harbour};
        const Edge coast{{1, 0}, Side::NW};
        QVERIFY(!click(island(), harbour, coast).refused);
        QVERIFY(click(island(), harbour, Edge{{1, 0}, Side::E}).refused);
        QVERIFY(after(after(island(), harbour, coast), harbour, coast.fromOtherSide()) == island());
    }

    void aCampIsRefusedAtSeaWithTheReason() {
        Scenario map = island();
        ringWithSea(map);
        const Outcome outcome = click(map, {.tool = Tool::Camp}, Cell{0, 0});
        QVERIFY(outcome.refused && outcome.objection && !outcome.objection->reason.empty());
    }

    void aPieceSwitchesOnItsModule() {
        QVERIFY(after(island(), {.terrain = Terrain::Volcano}, Cell{1, 1}).uses(Module::Volcano));
        QVERIFY(after(island(), {.tool = Tool::Camp}, Cell{1, 1}).uses(Module::Districts));
    }

    void aSevenCannotBeTyped() { QVERIFY(typeNumber(island(), {Cell{1, 0}}, Number{7}).refused); }

    void swappingHexesOrNumbersLeavesTheRest() {
        Scenario map = island();
        swapNumbers(map, {1, 0}, {2, 0});
        QVERIFY(*map.hexes.find({1, 0}) == (Hex{{1, 0}, Terrain::Forest, Number{5}}));
        swapHexes(map, {1, 0}, {1, 1});
        QVERIFY(*map.hexes.find({1, 1}) == (Hex{{1, 1}, Terrain::Forest, Number{5}}));
        QVERIFY(map.hexes.is({1, 0}, Terrain::Desert));
    }

    void aFlowerKeepsItsShapeOnEvenOddAndNegativeRows() {
        const Scenario flower = copyOf(island(), hexagonAround({1, 1}, 1));
        for (const Cell middle : {Cell{8, 4}, {8, 5}, {-6, -3}, {-6, -4}}) {
            Scenario map;
            paste(map, moved(flower, Motion::between({1, 1}, middle)));
            QCOMPARE(map.hexes.size(), 7U);
            for (const Side side : every<Side>) {
                QVERIFY(map.hexes.find(neighbour(middle, side))->number ==
                        flower.hexes.find(neighbour({1, 1}, side))->number);
            }
        }
    }

    void sixTurnsCarryEverythingRoundAndBack() {
        const Scenario start = unevenIsland();
        FloatingClip clip = FloatingClip::lifted(start, cellsIn(start.hexes));
        for (int turns = 1; turns <= 6; ++turns) {
            clip.move(Motion::turning(1, clip.pivot()));
            const Scenario map = clip.landed();
            const Cell volcano = cellOf(map, Terrain::Volcano);
            const Cell hills = cellOf(map, Terrain::Hills);
            QVERIFY(neighbour(volcano, stepped(Side::E, turns)) == cellOf(map, Terrain::Forest));
            QVERIFY(neighbour(volcano, stepped(Side::SE, turns)) == cellOf(map, Terrain::Fields));
            QVERIFY(map.hexes.find(volcano)->cornerOne == stepped(CornerName::NE, turns));
            QVERIFY(map.harbours.front().edge == (Edge{hills, stepped(Side::E, turns)}));
            QVERIFY(map.pieces.front().place == Place(Corner{hills, stepped(CornerName::N, turns)}));
            QVERIFY(map.robber == cellOf(map, Terrain::Forest));
        }
        QVERIFY(clip.landed() == start);
    }

    void aMirrorSwapsEastAndWest() {
        const Scenario map = moved(unevenIsland(), Motion::mirroringLeftRight({0, 0}));
        QVERIFY(cellsIn(map.hexes) == (Cells{{0, 0}, {-1, 0}, {-2, 0}, {-1, 1}}));
        QVERIFY(map.harbours.front().edge == (Edge{{-2, 0}, Side::W}));
        QVERIFY(map.hexes.find({0, 0})->cornerOne == CornerName::NW);
    }

    void aSecondClickTakesAMarkerAway() {
        const Scenario lit = after(islandWithThings(), holding("lamp"), cape);
        QVERIFY(lit.markers == (std::vector<Marker>{{"lamp", cape}}));
        QVERIFY(after(lit, holding("lamp"), cape.fromNextHex()) == islandWithThings());
        QVERIFY(after(lit, {.tool = Tool::Erase}, cape) == islandWithThings());
    }

    void aMarkerIsRefusedOffTheMapBeyondTheSupplyOrIfItIsBuilt() {
        QVERIFY(click(islandWithThings(), holding("lamp"), Corner{{9, 9}}).refused);
        QVERIFY(click(islandWithThings(), holding("lamp", Symmetry::ThreeFold), cape).refused);
        QVERIFY(!click(islandWithThings(), holding("lamp", Symmetry::TwoFold), cape).refused);
        QVERIFY(click(islandWithThings(), holding("keep"), cape).refused);
    }

    void aFigureIsOneOfAKindWhenPlacedOrPasted() {
        Scenario map = afterEach(islandWithThings(), holding("dragon", Symmetry::SixFold), {Cell{1, 0}, Cell{2, 0}});
        const std::vector<Marker> one{{"dragon", Cell{2, 0}}};
        QVERIFY(map.markers == one);
        paste(map, moved(copyOf(map, {{2, 0}}), Motion::between({2, 0}, {3, 0})));
        QVERIFY(map.markers == one);
    }

    void aTrackGoesOnFromAnOpenEndAndElseStartsAnew() {
        // The third step touches the first, and the last touches only steps that have a successor.
        const Scenario map = afterEach(islandWithThings(), holding("river"),
                                       {Cell{1, 0}, Cell{2, 0}, Cell{1, 1}, Cell{2, 2}, Cell{0, 1}});
        QCOMPARE(numbersOfMarkers(map), (std::vector{1, 2, 3, 4, 1}));
    }

    void aGapInATrackMayBeMadeAndIsMendedByOneClick() {
        const Scenario whole = afterEach(islandWithThings(), holding("river"), {Cell{0, 1}, Cell{1, 1}, Cell{2, 1}});
        const Outcome broken = click(whole, holding("river"), Cell{1, 1});
        QVERIFY(broken.objection && !broken.refused);
        QCOMPARE(numbersOfMarkers(after(broken.scenario, holding("river"), Cell{1, 1})), (std::vector{1, 3, 2}));
    }

    void aMarkerTakesANumberUnlessItIsDealtFaceDown() {
        const Scenario map = after(after(islandWithThings(), holding("lamp"), cape), holding("chest"), cape);
        QCOMPARE(numbersOfMarkers(numberMarker(map, 0, 7).scenario), (std::vector{7, 0}));
        QVERIFY(numberMarker(map, 0, 100).refused);
        QVERIFY(numberMarker(map, 1, 2).refused);
    }

    void pastingBringsTheThingsThatTheMapLacks() {
        const Scenario source =
            after(after(islandWithThings(), holding("lamp"), cape), {.tool = Tool::Label, .label = "Cape"}, Cell{1, 0});
        Scenario target = island();
        for (const Cell to : {Cell{5, 0}, Cell{7, 0}}) {
            paste(target,
                  moved(copyOf(source, {{1, 0}}), Motion::turning(1, {1, 0}).then(Motion::between({1, 0}, to))));
        }
        QCOMPARE(target.own.things.size(), 1U);
        QVERIFY(target.markers.back() == (Marker{"lamp", Corner{{7, 0}, CornerName::NE}}));
        QVERIFY(target.labels.back() == (Label{"Cape", Cell{7, 0}}));
    }

    void swappedHexesTakeTheirMarkersAlongButLeaveATrackWhole() {
        Scenario map = after(after(islandWithThings(), holding("dragon"), Cell{1, 0}), holding("river"), Cell{1, 0});
        swapHexes(map, {1, 0}, {2, 2});
        QVERIFY(map.markers == (std::vector<Marker>{{"dragon", Cell{2, 2}}, {"river", Cell{1, 0}, 1}}));
    }

    void landThatPaysNothingIsDealtNoNumber() {
        Scenario map = island();
        map.regions.emplace_back(Region{.name = "Waste", .cells = {{1, 1}}, .pays = false});
        QVERIFY(!after(map, {.terrain = Terrain::Forest}, Cell{1, 1}).hexes.find({1, 1})->number);
    }

    void aClipThatMovesOnGivesBackWhatItCovered() {
        FloatingClip clip = FloatingClip::lifted(island(), {{1, 0}});
        clip.move(Motion::between({1, 0}, {2, 0}));
        QVERIFY(clip.landed().hexes.is({2, 0}, Terrain::Forest));
        clip.move(Motion::between({2, 0}, {3, 0}));
        QVERIFY(clip.landed().hexes.is({2, 0}, Terrain::Hills));
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
