#include "model/catan/analysis/sites.h"
#include "model/catan/design/balance.h"
#include "model/catan/editing/clip.h"
#include "model/catan/editing/tools.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "model/files/findings.h"
#include "tests/support/small_maps.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

const QByteArray north = "cells: [[1, 0], [2, 0]]";
const QByteArray jungle =
    "terrains: [{id: jungle, name: Deep Jungle, plays_as: forest, colour: \"#1f6f3f\"}, {id: swamp}]\n";

QByteArray region(const QByteArray& keys) {
    return "regions: [{name: North, " + keys + "}]\n";
}

std::size_t startSites(const Scenario& scenario) {
    return draftOf(scenario, Board(scenario.hexes)).sites.size();
}

Scenario savedAndRead(const Scenario& scenario) {
    return std::get<Scenario>(fileFrom(textOf({scenario})).scenario);
}

} // namespace

class CatanRegionsTest : public QObject {
    Q_OBJECT

private slots:
    void regionsConfineOrBarTheStart() {
        QCOMPARE(startSites(flower(region(north))), 24);
        QCOMPARE(startSites(flower(region(north + ", start: only"))), 10);
        QCOMPARE(startSites(flower(region(north + ", start: never"))), 14);
        QCOMPARE(startSites(flower("regions: [{name: A, start: only, " + north +
                                   "}, {name: B, start: never, cells: [[2, 0]]}]")),
                 4);
        QCOMPARE(problemsOf(flower(region("cells: [[1, 0]], start: only")), "start-sites").size(), 1);
    }

    void aBonusRaisesTheHighestTarget() {
        QVERIFY(
            problemsOf(flower("victory_points: 24\n" + region(north + ", bonus: 2")), "victory-unreachable").empty());
        QCOMPARE(
            problemsOf(flower("victory_points: 25\n" + region(north + ", bonus: 2")), "victory-unreachable").size(), 1);
    }

    void findsAndFixes_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* name, const QByteArray& keys, const QByteArray& rule, const QString& places) {
            QTest::newRow(name) << keys << rule << places;
        };
        const auto pool = [](const QByteArray& contents) { return region(north + ", pool: {" + contents + "}"); };
        row("a region off the map", region("cells: [[9, 9]]"), "region-empty", "9,9");
        row("a region without cells", region("bonus: 1"), "region-empty", "");
        row("two of one name", "regions: [{name: A, cells: [[1, 1]]}, {name: a, cells: [[2, 2]]}]", "region-duplicate",
            "2,2");
        row("a bonus where all start", region(north + ", start: only, bonus: 1"), "region-bonus-idle", "1,0; 2,0");
        row("too few hexes", pool("hexes: [gold]"), "pool-short", "1,0; 2,0");
        row("too few numbers", pool("numbers: [5]"), "pool-short", "1,0; 2,0");
        row("too few numbers for the worst deal", pool("hexes: [gold, gold, desert], numbers: [5]"), "pool-short",
            "1,0; 2,0");
        row("no token for a dealt desert's place", region("cells: [[1, 1]], pool: {hexes: [gold]}"), "pool-short",
            "1,1");
        row("too few harbours",
            pool("harbours: [any]") + "harbours: [{edge: [1, 0, W], trade: any}, {edge: [2, 0, NE], trade: ore}]",
            "pool-short", "1,0 W; 2,0 NE");
        row("no land for a harbour", pool("hexes: [sea, sea]") + "harbours: [{edge: [2, 0, NE], trade: ore}]",
            "pool-short", "2,0");
        row("one number for two volcanoes", pool("hexes: [volcano, volcano], numbers: [5, 5]") + "modules: [volcano]",
            "pool-short", "1,0; 2,0");
        row("a hex to spare", pool("hexes: [gold, gold, desert]"), "pool-spare", "1,0; 2,0");
        row("a 7 in the pool", pool("numbers: [5, 7, 9]"), "number-invalid", "1,0; 2,0");
        row("a pooled volcano without its module", pool("hexes: [volcano, gold]"), "module-missing", "1,0; 2,0");
        row("two pools on one hex",
            "regions: [{name: A, " + north +
                ", pool: {numbers: [3, 4]}}, {name: B, cells: [[2, 0]], pool: {numbers: [9]}}]",
            "pool-overlap", "2,0");
        row("an own terrain with a built-in id", "terrains: [{id: Hills}]", "terrain-clash", "2,0");
        row("a set-up for too many", "set_ups: [{players: 3}]", "set-up-players", "");
        row("two set-ups for two", "set_ups: [{players: 2}, {players: 2}]", "set-up-players", "");
    }

    void findsAndFixes() {
        QFETCH(QByteArray, keys);
        QFETCH(QByteArray, rule);
        Scenario scenario = flower(keys);
        const auto found = problemsOf(scenario, rule.toStdString());
        QCOMPARE(found.size(), 1);
        QTEST(namesOf(found.front().places), "places");
        if (found.front().fix) {
            found.front().fix->apply(scenario);
            QCOMPARE(complaintsAbout(scenario, Severity::Warning), QStringList());
        }
    }

    void eachDealUsesThePoolAndLeavesTheRest() {
        Scenario scenario = catanTemplate("classic-island");
        scenario.hexes.edit({3, 1}, [](Hex& hex) { hex.locked = true; });
        Region whole{"All"};
        for (const Hex& hex : scenario.hexes) {
            setMembers(whole, {hex.at}, isLand(hex.terrain));
        }
        whole.pool = poolAsDrawn(scenario, whole);
        QCOMPARE(whole.pool.hexes.size(), 18);
        scenario.regions = {whole};
        QCOMPARE(complaintsAbout(scenario, Severity::Note), QStringList());

        std::set<QByteArray> deals;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            const Scenario game = dealt(scenario, seed);
            QCOMPARE(complaintsAbout(game, Severity::Warning), QStringList());
            QVERIFY(neededFromBoxes(game) == neededFromBoxes(scenario));
            QCOMPARE(*game.hexes.find({3, 1}), *scenario.hexes.find({3, 1}));
            QVERIFY(!isDealt(game));
            QVERIFY(game == dealt(scenario, seed));
            deals.insert(textOf({game}));
        }
        QCOMPARE(deals.size(), 50);
    }

    void seaIsDealtFairlyButNeverUnderAHarbour() {
        const Scenario scenario =
            flower(region("cells: [[1, 0], [2, 0], [2, 2]], pool: {hexes: [sea, hills, forest]}") +
                   "harbours: [{edge: [2, 0, NE], trade: any}]");
        int flooded = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Scenario game = dealt(scenario, seed);
            QVERIFY(game.hexes.isLand({2, 0}));
            QVERIFY(game.hexes.isLand({1, 0}) != game.hexes.isLand({2, 2}));
            flooded += game.hexes.isLand({1, 0}) ? 0 : 1;
        }
        QVERIFY(flooded > 70 && flooded < 130);
    }

    void shuffledTerrainIsOnePoolOfAllTheLand() {
        const Scenario scenario = flower("options: {base: {shuffle_terrain: true}}");
        QVERIFY(dealt(scenario, 1).hexes != scenario.hexes);
        QVERIFY(neededFromBoxes(dealt(scenario, 1)) == neededFromBoxes(scenario));
    }

    void thePiecesNeededAreThePoolsNotTheDrawnOnes() {
        const Inventory needed =
            neededFromBoxes(flower(region(north + ", pool: {hexes: [gold, gold, desert], numbers: [2, 12]}")));
        QCOMPARE(countIn(needed, Terrain::Gold), 2);
        QCOMPARE(countIn(needed, Terrain::Desert), 2);
        QCOMPARE(countIn(needed, Terrain::Hills), 0);
        QCOMPARE(countIn(needed, Number{12}), 1);
        QCOMPARE(countIn(needed, Number{6}), 0);
    }

    void aRegionIsPaintedAndTravelsWithItsHexes() {
        const ToolSettings tool{.tool = Tool::Region};
        Scenario scenario = drag(click(flower(), tool, Cell{1, 0}).scenario, tool, {1, 0}, {3, 0}).scenario;
        QVERIFY((scenario.regions.at(0)->cells == std::vector<Cell>{{1, 0}, {2, 0}}));
        QVERIFY((click(scenario, tool, Cell{2, 0}).scenario.regions.at(0)->cells == std::vector<Cell>{{1, 0}}));

        FloatingClip clip = FloatingClip::lifted(scenario, {{2, 0}});
        clip.move(Motion::between({2, 0}, {5, -1}));
        QVERIFY((clip.landed().regions.at(0)->cells == std::vector<Cell>{{5, -1}, {1, 0}}));
    }

    void aSetUpChangesOnlyItsOwnPlayersGame() {
        const Scenario scenario =
            flower("players: [2, 4]\nharbours: [{edge: [1, 0, W], trade: any}]\nset_ups:\n"
                   "  - {players: 4, victory_points: 8, without: [[2, 2]], harbours: [],\n"
                   "     hexes: [{at: [1, 1], terrain: gold, number: 3}, {at: [3, 1], terrain: sea}]}");
        const Scenario four = forPlayers(scenario, 4);
        QCOMPARE(four.players, (PlayerRange{4, 4}));
        QCOMPARE(four.victoryPoints, 8);
        QVERIFY(four.hexes.is({1, 1}, Terrain::Gold) && four.hexes.is({3, 1}, Terrain::Sea));
        QVERIFY(four.hexes.find({2, 2}) == nullptr && four.harbours.empty());
        QVERIFY(forPlayers(scenario, 3).hexes == scenario.hexes);
        QCOMPARE(everySetUp(scenario).size(), 2);
        QCOMPARE(everySetUp(scenario).front().players, (PlayerRange{2, 3}));
        QVERIFY(savedAndRead(scenario) == scenario);

        Scenario stored = scenario;
        stored.setUps = {{}};
        storeSetUp(stored, 0, four);
        QVERIFY(stored == scenario);
    }

    void eachSetUpIsCheckedAndFixedByItself() {
        const files::ScenarioFile file = fileFrom(
            "format: 1\ngame: catan\n" +
            flowerText("players: [2, 3]\nset_ups:\n  - players: 3\n    hexes:\n      - {at: [1, 1], terrain: gold}",
                       {"at: [2, 0], terrain: hills, number: 8"}));
        Scenario scenario = std::get<Scenario>(file.scenario);
        QCOMPARE(problemsOf(scenario, "red-numbers-adjacent").size(), 1);
        const auto problem = problemsOf(scenario, "number-missing").at(0);
        QCOMPARE(problem.message.str(), "For 3 players: The gold field hex at 1,1 has no number");
        QCOMPARE(files::Finding{problem}.positionIn(file.source).line, 7);
        problem.fix->apply(scenario);
        QVERIFY(isLegal(check(scenario, {})));
        QVERIFY(scenario.hexes.is({1, 1}, Terrain::Desert));
    }

    void theMainMapIsCheckedOnlyForItsOwnPlayers() {
        QCOMPARE(problemsOf(flower("players: [2, 7]"), "start-sites").size(), 1);
        const QByteArray larger = "set_ups: [{players: 7, hexes: [{at: [5, 1], terrain: desert}]}]";
        QVERIFY(problemsOf(flower("players: [2, 7]\n" + larger), "start-sites").empty());
    }

    void anOwnTerrainPlaysAsItsBuiltInOneOrAsBarrenLand() {
        const Scenario scenario = flower(jungle + region("cells: [[1, 1]], pool: {hexes: [swamp]}"),
                                         {"at: [1, 0], terrain: Jungle, number: 6", "at: [1, 1], terrain: swamp"});
        QCOMPARE(scenario.hexes.find({1, 0})->terrain, Terrain::Forest);
        QCOMPARE(nameOfKind(scenario.hexes.find({1, 0})->kind()).str(), "Deep Jungle");
        QCOMPARE(complaintsAbout(scenario, Severity::Note), QStringList());
        QVERIFY(savedAndRead(scenario) == scenario);
        QVERIFY(textOf({scenario}).contains("{at: [1, 0], terrain: jungle, number: 6}"));
        QCOMPARE(problemsOf(flower(jungle, {"at: [1, 1], terrain: swamp, number: 3"}), "number-on-barren").size(), 1);
    }

    void anUnknownTerrainNamesTheNearest() {
        const auto read = files::decodeScenario(
            "format: 1\ngame: catan\n" + jungle + "hexes:\n  - {at: [0, 0], terrain: jungel}\n", "a.yaml");
        QCOMPARE(read.error().position.line, 5);
        QVERIFY(read.error().describe().contains("the nearest is \"jungle\""));
    }

    void aPictureIsKeptInTheFileAndMustBeOne() {
        Scenario scenario = flower(jungle);
        scenario.terrains[0].edit([](OwnTerrain& own) { own.picture = std::string("\x89PNG\0\xff rest", 11); });
        QVERIFY(savedAndRead(scenario) == scenario);
        const auto read =
            files::decodeScenario("format: 1\ngame: catan\nterrains: [{id: a, picture: moss.png}]\n", "a.yaml");
        QVERIFY(read.error().describe().contains("a PNG or JPEG file in Base64"));
    }

    void redefiningATerrainChangesEveryUse() {
        Scenario scenario = flower(jungle + "set_ups: [{players: 2, hexes: [{at: [3, 1], terrain: swamp}]}]",
                                   {"at: [1, 1], terrain: swamp"});
        redefineTerrain(scenario, 1, {"paddy", "Paddy", Terrain::Fields});
        QVERIFY(scenario.hexes.is({1, 1}, Terrain::Fields));
        QVERIFY(forPlayers(scenario, 2).hexes.is({3, 1}, Terrain::Fields));
        QCOMPARE(complaintsAbout(scenario, Severity::Error), QStringList());
        QVERIFY(savedAndRead(scenario) == scenario);
    }

    void anOwnTerrainGoesWithItsHexThroughTheClipboardAndBalance() {
        const Scenario source = flower(jungle, {"at: [1, 0], terrain: jungle, number: 6"});
        Scenario target = flower();
        paste(target, savedAndRead(copyOf(source, {{1, 0}})));
        QCOMPARE(target.terrains.size(), 1);
        QVERIFY(target.hexes == source.hexes);

        const Scenario balanced = balance(source, {.effort = 0.02})->scenario;
        QCOMPARE(std::ranges::count(balanced.hexes, source.hexes.find({1, 0})->kind(), &Hex::kind), 1);
        paint(target, {{1, 0}}, Terrain::Forest, Numbering::Deal);
        QVERIFY(target.hexes == flower().hexes);
    }
};

QTEST_GUILESS_MAIN(CatanRegionsTest)
#include "regions_test.moc"
