#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/editing/direction_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/editing/tile_tools.h"
#include "model/files/yaml/changes.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;
using namespace carcassonne;
using enum Side;

namespace {

Scenario withTile(const QByteArray& features, const QByteArray& art, const QByteArray& keys = {}) {
    return tileSetFrom("sets: [base]\n" + keys + "tiles: [{id: t, features: [" + features + "], art: {" + art + "}}]");
}

const Direction& artOf(const Scenario& scenario, std::size_t tile = 0) {
    return directionOf(*scenario.tiles[tile]);
}

Scenario frozenSample() {
    return std::get<Scenario>(fileFrom(contentsOf("frozen/carcassonne-6-art.yaml")).scenario);
}

Scenario afterDrag(const Scenario& scenario, Tool tool, HalfSide from, HalfSide to) {
    return useTool(scenario, 0, {tool}, {.half = from}, {.half = to}).scenario;
}

std::optional<Problem<Scenario>> problemOf(const Scenario& scenario, std::string_view rule) {
    for (const Problem<Scenario>& problem : check(scenario, libraryOf(scenario))) {
        if (problem.rule.id == rule) {
            return problem;
        }
    }
    return std::nullopt;
}

} // namespace

class DirectionTest : public QObject {
    Q_OBJECT

private slots:
    void theFrozenFileMeansWhatItDidAndSavesWhole() {
        const files::ScenarioFile file = fileFrom(contentsOf("frozen/carcassonne-6-art.yaml"));
        QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        const Direction& art = artOf(std::get<Scenario>(file.scenario));
        QVERIFY(art.seed == "first-name" && art.mirrored && art.rotation == Rotation::Half);
        QVERIFY(art.marks[0] == (DirectedMark{{Fixture::Pennant, {N}, 2}, Tenths{155, 40}, 90, -15, false, 3}));
        QVERIFY(art.marks[1] == (DirectedMark{{AnyMark(Mark::Inn), {E, W}}, Tenths{220, 210}, {}, 0, true}));
        QVERIFY(art.bends == (std::vector<Bend>{{W, 50, {0, 65}}}));
        QVERIFY(art.roll == 2 && art.density == 40 && art.cleared == (std::vector<Tenths>{{100, 360}}));
        QVERIFY(art.props[0] == (PlacedProp{Prop::Windmill, {{70, 370}, 120}}));
        QVERIFY(std::get<Artwork>(art.props[1].what).bytes->starts_with("\x89PNG"));
        QVERIFY(textOf(file).contains("at: [15.5, 4]"));
    }

    void senselessArtIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("art");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QByteArray& art, const QString& cause) {
            QTest::newRow(art.left(60)) << art << cause;
        };
        add("marks: [{figure: pennant, at: [46, 3]}]", "millimetres from 0 to 45");
        add("marks: [{figure: pennant, at: [nan, 3]}]", "millimetres from 0 to 45");
        add("marks: [{figure: pennant, at: [3]}]", "[x, y]");
        add("marks: [{figure: pennant, size: 0}]", "from 25 to 300");
        add("marks: [{at: [3, 3]}]", "\"figure\"");
        add("bends: [{from: N, by: [-46, 0]}]", "millimetres from -45 to 45");
        add("density: 101", "from 0 to 100");
        add("scenery: [{kind: oka, at: [3, 3]}]", "oak");
        add("scenery: [{picture: hello, at: [3, 3]}]", "PNG or JPEG");
        add("cleared: [" + QByteArray("[1, 1], ").repeated(301) + "]", "at most 300");
    }

    void senselessArtIsRefusedWithItsCause() {
        QFETCH(const QByteArray, art);
        QFETCH(const QString, cause);
        const auto read =
            files::decodeScenario("format: 1\ngame: carcassonne\ntiles: [{id: t, art: {" + art + "}}]", "t.yaml");
        QVERIFY(!read);
        QVERIFY2(read.error().describe().contains(cause), qPrintable(read.error().describe()));
    }

    void turningAndMirroringTakeTheDirectionAlong() {
        const Scenario start = frozenSample();
        Scenario scenario = start;
        turnTile(scenario, 0, Rotation::Quarter);
        QVERIFY(artOf(scenario).marks[0].name.on == Sides{E} && artOf(scenario).marks[0].at == (Tenths{410, 155}));
        QVERIFY(artOf(scenario).bends[0] == (Bend{N, 50, {-65, 0}}));
        QVERIFY(artOf(scenario).props[0].pose.at == (Tenths{80, 70}));
        mirrorTile(scenario, 0);
        QVERIFY(artOf(scenario).marks[0].name.on == Sides{W} && artOf(scenario).marks[0].at == (Tenths{40, 155}));
        QCOMPARE(artOf(scenario).marks[0].turn, 15);
        QVERIFY(artOf(scenario).bends[0] == (Bend{N, 50, {65, 0}}));
        mirrorTile(scenario, 0);
        turnTile(scenario, 0, Rotation::ThreeQuarters);
        QVERIFY(scenario == start);
    }

    void citiesThatAreJoinedKeepEachPennantsPose() {
        const Scenario joined = afterDrag(
            withTile("{kind: city, edges: [N], pennants: 1}, {kind: city, edges: [W], pennants: 1}",
                     "marks: [{figure: pennant, edges: [N], at: [22, 4]}, {figure: pennant, edges: [W], at: [4, 22]}]"),
            Tool::City, HalfSide::NNW, HalfSide::WNW);
        QVERIFY(artOf(joined).marks == (std::vector<DirectedMark>{{{Fixture::Pennant, {N, W}, 1}, Tenths{220, 40}},
                                                                  {{Fixture::Pennant, {N, W}, 2}, Tenths{40, 220}}}));
    }

    void aBendGoesWithItsRoadAndOutlastsOtherEdits() {
        const Scenario bent = withTile("{kind: road, edges: [W, E]}", "bends: [{from: W, by: [0, 5]}]");
        QCOMPARE(artOf(afterDrag(bent, Tool::City, HalfSide::NNW, HalfSide::NNW)).bends.size(), 1U);
        QVERIFY(!afterDrag(bent, Tool::City, HalfSide::ENE, HalfSide::ENE).tiles[0]->direction);
    }

    void aRenamedSymbolKeepsItsPose() {
        Scenario scenario = withTile("{kind: city, edges: [N], marks: [mill]}", "marks: [{mark: mill, at: [22, 4]}]",
                                     "symbols: [{id: mill, name: Mill, feature: city}]\n");
        renameSymbol(scenario, 0, "Forge");
        QVERIFY(artOf(scenario).marks[0].name.what == Directable(SymbolId{"forge"}));
    }

    void aFullListTakesNoMoreSoThatTheFileStillOpens() {
        Tile tile{.id = {"t"}};
        for (int count = 0; count < 305; ++count) {
            place(tile, {Prop::Bush});
        }
        QCOMPARE(directionOf(tile).props.size(), 300U);
    }

    void aTileWithOtherArtIsNoDuplicate() {
        Scenario scenario = frozenSample();
        addCopies(scenario, libraryOf(scenario), std::vector{*scenario.tiles[0]});
        QVERIFY(artOf(scenario, 1) == artOf(scenario, 0) && problemOf(scenario, "tile-duplicate"));
        scenario.tiles[1].edit(reroll);
        QVERIFY(!problemOf(scenario, "tile-duplicate"));
    }

    void theChangesBetweenVersionsNameTheArt() {
        Scenario after = frozenSample();
        after.tiles[0].edit([](Tile& tile) {
            reroll(tile);
            undirect(tile, PlacedIndex{1});
        });
        QStringList lines;
        for (const files::Change& change : files::changesBetween(frozenSample(), after)) {
            lines << change.describe();
        }
        QVERIFY2(lines.contains("tiles › crossing › art › roll: 2 → 3"), qPrintable(lines.join('\n')));
        QVERIFY(lines.contains("tiles › crossing › art › scenery › 2: removed {a picture, at: [22, 39], size: 50}"));
    }

    void marksOnTopOfEachOtherAreAWarning() {
        const auto pennantsAt = [](const QByteArray& second) {
            return withTile("{kind: city, edges: [N], pennants: 2}",
                            "marks: [{figure: pennant, at: [22, 4]}, {figure: pennant, number: 2, at: " + second +
                                "}]");
        };
        QVERIFY(!problemOf(pennantsAt("[26, 4]"), "mark-hidden"));
        Scenario scenario = pennantsAt("[23, 4]");
        problemOf(scenario, "mark-hidden").value().fix->apply(scenario);
        QCOMPARE(artOf(scenario).marks.size(), 1U);
    }

    void placedSceneryThatLooksLikeASymbolIsAWarning() {
        const QByteArray art = "scenery: [{kind: well, at: [9, 9]}, {kind: cow, at: [30, 9]}]";
        QVERIFY(!problemOf(withTile("", art), "scenery-like-symbol"));
        Scenario scenario = withTile("", art, "packs: [wells]\n");
        problemOf(scenario, "scenery-like-symbol").value().fix->apply(scenario);
        QVERIFY(artOf(scenario).props == (std::vector<PlacedProp>{{Prop::Cow, {{300, 90}}}}));
    }

    void aSymbolIsKnownByItsIconOrItsName() {
        QVERIFY(lookalikesOf({"herd"}, {Icon::Sheep}) == Props{Prop::Sheep});
        QVERIFY(lookalikesOf({"Wells"}, {}) == Props{Prop::Well});
        QVERIFY(lookalikesOf({"wellington"}, {Icon::Crown}).empty());
        QVERIFY(allowedFor(Prop::Well, {Prop::Well}) == Prop::MarketCross);
        QVERIFY(!allowedFor(Prop::Well, {Prop::Well, Prop::MarketCross}));
    }
};

QTEST_GUILESS_MAIN(DirectionTest)
#include "direction_test.moc"
