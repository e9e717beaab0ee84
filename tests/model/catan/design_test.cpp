#include "model/catan/analysis/figures.h"
#include "model/catan/design/balance.h"
#include "model/catan/design/generate.h"
#include "model/catan/design/number_set.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/placement.h"
#include "model/files/boxes_file.h"
#include "tests/support/small_maps.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

constexpr double quickly = 0.03;

Inventory boxes(const std::vector<std::string>& ids) {
    Library shelf = files::bundledBoxes();
    for (Box& box : shelf.boxes) {
        box.owned = std::ranges::count(ids, box.id) > 0;
    }
    return *shelf.owned();
}

bool fitsIn(const Inventory& owned, const Scenario& scenario) {
    return std::ranges::all_of(neededFromBoxes(scenario), [&](const auto& entry) {
        return groupOf(entry.first) > ComponentGroup::Harbours || entry.second <= countIn(owned, entry.first);
    });
}

int landOf(const Scenario& scenario) {
    return static_cast<int>(std::ranges::count_if(scenario.hexes, isLand, &Hex::terrain));
}

QString refusalOf(const auto& result) {
    return result ? QString("(granted)") : translated(result.error());
}

/// Which corners of the volcano at 1,1 can be struck.
QString struckCorners(const Scenario& scenario) {
    QStringList names;
    const Lava lava = lavaChances(scenario, Board(scenario.hexes)).at(0);
    for (const CornerName corner : every<CornerName>) {
        if (lava.chance[corner] > 0) {
            names << QString::fromUtf8(keyOf(corner)) + QString::number(qRound(lava.chance[corner] * 216));
        }
    }
    return names.join(' ');
}

} // namespace

class CatanDesignTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", home_.path().toUtf8()); }

    void aCornerYieldsThePipsRoundIt() {
        const Scenario scenario =
            flower("modules: [fishermen]\nno_start: [[1, 0, N]]", {"at: [1, -1], terrain: sea, fish: 9"});
        const std::vector<CornerYield> yields = cornerYields(scenario, Board(scenario.hexes));
        const auto at = [&](Corner corner) { return *std::ranges::find(yields, corner, &CornerYield::corner); };
        QCOMPARE(yields.size(), 24);
        QCOMPARE(at({{1, 1}, CornerName::N}).pips, 5 + 4);
        QCOMPARE(at({{1, 0}, CornerName::N}).pips, 5);
        QCOMPARE(at({{1, 0}, CornerName::N}).fishPips, 4);
        QVERIFY(!at({{1, 0}, CornerName::N}).isStartSite);
    }

    void openingsGoUpTheTableAndBack() {
        const Scenario scenario = catanTemplate("classic-island");
        const Openings openings = bestOpenings(scenario, Board(scenario.hexes));
        Scenario placed = scenario;
        std::vector<int> seats;
        for (const Opening& pick : openings.picks) {
            seats.push_back(pick.seat);
            placed.pieces.push_back({pick.seat, PieceKind::Settlement, pick.corner});
        }
        QCOMPARE(seats, (std::vector{1, 2, 3, 4, 4, 3, 2, 1}));
        QCOMPARE(complaintsAbout(placed, Severity::Error), QStringList());
    }

    void aFairShareFollowsTheNumberOfHexes() {
        // 24 pips on six hexes, of which two are forest.
        const auto shares = resourceShares(Board(flower().hexes));
        QCOMPARE(shares[Resource::Lumber].pips, 10);
        QCOMPARE(shares[Resource::Lumber].fairPips, 8.0);
        QCOMPARE(shares[Resource::Ore].fairPips, 4.0);
    }

    void lavaFollowsTheNumberAndTheTurn() {
        const auto volcano = [](const QByteArray& rest, const QByteArray& options = {}) {
            return flower("modules: [volcano]\n" + options, {"at: [1, 1], terrain: volcano, " + rest});
        };
        QCOMPARE(struckCorners(volcano("number: 4")), "N6 NE6 SE6");
        QCOMPARE(struckCorners(volcano("number: 4, corner_one: SW")), "N6 SW6 NW6");
        QCOMPARE(struckCorners(volcano("number: 12")), "NW6");
        QCOMPARE(struckCorners(volcano("number: 4", "options: {volcano: {lava_die: reroll}}")),
                 "N3 NE3 SE3 S3 SW3 NW3");
    }

    void barbariansSpreadByChainsOverLandAndSea() {
        const Scenario scenario = mapFrom("hexes: [{at: [0, 0], terrain: desert, camp: true, barbarians: 3},"
                                          "{at: [1, 0], terrain: sea, barbarians: 1}, {at: [2, 0], terrain: sea},"
                                          "{at: [3, 0], terrain: desert}, {at: [5, 0], terrain: desert}]");
        std::vector<int> steps;
        std::vector<bool> open;
        for (const BarbarianReach& hex : barbarianReach(scenario, Board(scenario.hexes))) {
            steps.push_back(hex.steps.value_or(-1));
            open.push_back(hex.openToCamp);
        }
        QCOMPARE(steps, (std::vector{0, 0, 1, 2, -1}));
        QCOMPARE(open, (std::vector{false, false, false, true, true}));
    }

    void anIslandIsAsFarAsTheShipsThatItTakes() {
        // From one hex to the next but one in a row, a ship goes along two edges of the sea between.
        const QByteArray map =
            "modules: [seafarers]\nregions: [{name: Home, start: only, cells: [[0, 0]]}]\n"
            "hexes: [{at: [0, 0], terrain: desert}, {at: [1, 0], terrain: sea}, {at: [2, 0], terrain: desert}]\n";
        for (const int ships : {1, 2}) {
            const Scenario scenario = mapFrom(map + "options: {seafarers: {ships: " + QByteArray::number(ships) + "}}");
            const Board board(scenario.hexes);
            const Island far = islandsOf(scenario, board, draftOf(scenario, board)).at(1);
            QCOMPARE(far.crossing, 2);
            QCOMPARE(far.reachable, ships == 2);
        }
    }

    void theClassicIslandIsTheBaseBox() {
        const Scenario scenario = catanTemplate("classic-island");
        QVERIFY(neededFromBoxes(scenario) == boxes({"base"}));
        QCOMPARE(tableSize(scenario.hexes).width, 7 * 79.0);
        QVERIFY(fitsIn(boxes({"base", "base-5-6"}), catanTemplate("five-and-six-players")));
    }

    void theDistrictsTemplateIsTheAuthorsGame() {
        const Scenario scenario = catanTemplate("districts-for-six");
        QCOMPARE(scenario.players, (PlayerRange{6, 6}));
        QCOMPARE(scenario.victoryPoints, 18);
        QCOMPARE(std::ranges::count_if(scenario.hexes, &Hex::camp), 4);
        QCOMPARE(Board(scenario.hexes).islands().size(), 1);
        QVERIFY(std::ranges::any_of(scenario.hexes, [](const Hex& hex) { return hex.fish.has_value(); }));
        QVERIFY(scenario.harbours.empty());
        QVERIFY(scenario.options[districts::protectedCards]);
    }

    void theRunningScoreEqualsOneWorkedOutAfresh() {
        Scenario scenario = catanTemplate("volcano-island");
        const Board board(scenario.hexes);
        Scorer scorer(scenario, board);
        Random random(2);
        for (int change = 0; change < 200; ++change) {
            const Board::Index tile = random.pick(board.islands().front());
            const Terrain terrain =
                random.pick(std::array{Terrain::Forest, Terrain::Hills, Terrain::Gold, Terrain::Volcano});
            const Hex hex{board.tiles()[tile].hex.at, terrain, random.pick(validNumbers)};
            scorer.replace(tile, hex);
            scenario.hexes.put(hex);
            QVERIFY(std::abs(scorer.score().total() - scoreOf(scenario).total()) < 1e-6);
        }
    }

    void balancePartsRedNumbersAndBreaksClumpsRoundALock() {
        Scenario scenario = catanTemplate("classic-island");
        std::vector<Hex> sorted;
        std::ranges::copy_if(scenario.hexes, std::back_inserter(sorted), isLand, &Hex::terrain);
        const std::vector<Hex> places = sorted;
        std::ranges::stable_sort(
            sorted, {}, [](const Hex& hex) { return std::pair(!hex.number || !hex.number->isRed(), hex.terrain); });
        for (std::size_t index = 0; index < sorted.size(); ++index) {
            scenario.hexes.put({.at = places[index].at,
                                .terrain = sorted[index].terrain,
                                .number = sorted[index].number,
                                .locked = index == 5});
        }
        QVERIFY(!problemsOf(scenario, "red-numbers-adjacent").empty());

        const Balanced balanced = balance(scenario, {.effort = 0.3}).value();
        QCOMPARE(complaintsAbout(balanced.scenario, Severity::Warning), QStringList());
        QVERIFY(balanced.after.measures[Measure::TerrainClumps] < balanced.before.measures[Measure::TerrainClumps] / 4);
        QVERIFY(balanced.after.total() < balanced.before.total() / 4);
        QVERIFY(neededFromBoxes(balanced.scenario) == neededFromBoxes(scenario));
        QCOMPARE(*balanced.scenario.hexes.find(places[5].at), *scenario.hexes.find(places[5].at));
    }

    void balanceNeverAddsAnErrorAndKeepsThePieces() {
        const Scenario scenario = flower(
            "modules: [cities-and-knights, fishermen, volcano, districts]\n"
            "pieces: [{player: 1, kind: city, corner: [1, 0, N]}, {player: 1, kind: district, at: [1, 0]}]",
            {"at: [3, 1], terrain: volcano, number: 5", "at: [3, 0], terrain: volcano, number: 9",
             "at: [3, 2], terrain: gold, number: 9, camp: true, barbarians: 3", "at: [4, 1], terrain: sea, fish: 4"});
        std::set<QByteArray> deals;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Balanced balanced = balance(scenario, {.seed = seed, .effort = 0.003}).value();
            QCOMPARE(complaintsAbout(balanced.scenario, Severity::Error), QStringList());
            QVERIFY(neededFromBoxes(balanced.scenario) == neededFromBoxes(scenario));
            QVERIFY(balanced.after.total() <= balanced.before.total());
            deals.insert(textOf({balanced.scenario}));
        }
        QVERIFY(deals.size() > 20);
    }

    void balancePartsTheNumbersOfVolcanoes() {
        const Scenario scenario = flower("modules: [volcano]", {"at: [3, 1], terrain: volcano, number: 3",
                                                                "at: [3, 0], terrain: volcano, number: 3"});
        QCOMPARE(complaintsAbout(balance(scenario, {.effort = quickly})->scenario, Severity::Error), QStringList());
    }

    void balanceMovesOnlyWhatMayMove() {
        const Scenario scenario = generate({.effort = 0}).value();
        for (const Movable part : usuallyMovable) {
            const Scenario after = balance(scenario, {.seed = 2, .effort = quickly, .movable = {part}})->scenario;
            const auto keeps = [&](auto member) {
                return std::ranges::equal(scenario.hexes, after.hexes, {}, member, member);
            };
            QCOMPARE(keeps(&Hex::terrain), part != Movable::Terrain);
            QCOMPARE(keeps(&Hex::number), part != Movable::Numbers);
            QCOMPARE(after.harbours == scenario.harbours, part != Movable::Harbours);
        }
        QVERIFY(refusalOf(balance(scenario, {.movable = {Movable::Volcanoes}})).startsWith("Nothing may move"));
    }

    void volcanoesAndMarkedHexesStayUnlessTheyAreFreed() {
        const Scenario scenario =
            flower("modules: [volcano]\nthings: [{id: well, kind: site}]\nmarkers: [{thing: well, at: [1, 0]}]",
                   {"at: [2, 0], terrain: volcano, number: 8"});
        const auto everMoves = [&](Cell cell, Movables more) {
            return std::ranges::any_of(std::array{1U, 2U, 3U, 4U, 5U}, [&](unsigned seed) {
                const auto after = balance(scenario, {.seed = seed, .effort = 0.01, .movable = usuallyMovable | more});
                return *after->scenario.hexes.find(cell) != *scenario.hexes.find(cell);
            });
        };
        QVERIFY(!everMoves({2, 0}, {Movable::Marked}) && everMoves({2, 0}, {Movable::Volcanoes}));
        QVERIFY(!everMoves({1, 0}, {Movable::Volcanoes}) && everMoves({1, 0}, {Movable::Marked}));
    }

    void groundThatServesNobodyStaysAndDoesNotCount() {
        const QByteArrayList rocks{"at: [6, 0], terrain: hills, number: 6", "at: [7, 0], terrain: hills, number: 8"};
        const Scenario unpaid =
            flower("regions: [{name: R, pays: false, start: never, cells: [[6, 0], [7, 0]]}]", rocks);
        const Scenario closed = flower("regions: [{name: R, buildings: false, cells: [[6, 0], [7, 0]]}]\n"
                                       "harbours: [{edge: [7, 0, E], trade: ore}]",
                                       rocks);
        for (const Scenario& scenario : {unpaid, closed}) {
            QCOMPARE(scoreOf(scenario).total(), scoreOf(flower()).total());
            const Balanced balanced = balance(scenario, {.effort = quickly}).value();
            QCOMPARE(*balanced.scenario.hexes.find({6, 0}), *scenario.hexes.find({6, 0}));
            QVERIFY(balanced.lopsided.empty());
            QVERIFY(Freedom(scenario, Board(scenario.hexes), usuallyMovable).harbours.empty());
        }
    }

    void aLopsidedSetIsPointedOut() {
        const auto faultsWith = [](const std::map<int, int>& exchanged) {
            Scenario scenario = catanTemplate("classic-island");
            for (Hex hex : HexMap(scenario.hexes)) {
                if (hex.number && exchanged.contains(hex.number->value)) {
                    hex.number = Number{exchanged.at(hex.number->value)};
                    scenario.hexes.put(hex);
                }
            }
            return Text::list(whatIsLopsided(scenario)).str();
        };
        QCOMPARE(faultsWith({}), "");
        QCOMPARE(faultsWith({{2, 6}}), "");
        QCOMPARE(faultsWith({{2, 6}, {12, 8}}), "6 of the 18 numbers are red (6 or 8), where the usual spread has 4");
        QCOMPARE(faultsWith({{4, 10}, {5, 9}}), "13 of the 18 numbers are above 7, where the usual spread has 9");
        QCOMPARE(faultsWith({{4, 3}, {10, 11}}),
                 "10 of the 18 numbers are rare (2, 3, 11 or 12), where the usual spread has 6");
        QCOMPARE(faultsWith({{3, 4}, {5, 4}}), "6 of the 18 numbers are 4s, where the usual spread has 2");
    }

    void theSameSeedGivesTheSameMap() {
        const Scenario scenario = catanTemplate("classic-island");
        QVERIFY(balance(scenario, {.seed = 7, .effort = quickly})->scenario ==
                balance(scenario, {.seed = 7, .effort = quickly})->scenario);
        QVERIFY(*generate({.seed = 7, .effort = quickly}) == *generate({.seed = 7, .effort = quickly}));
        QVERIFY(generate({.seed = 7, .effort = quickly})->hexes != generate({.seed = 8, .effort = quickly})->hexes);
    }

    void balanceExchangesWhatTheBoxesLack() {
        const Scenario scenario =
            flower("", {"at: [1, 1], terrain: gold, number: 12", "at: [3, 1], terrain: hills, number: 12"});
        const Scenario fitted = balance(scenario, {.within = boxes({"base"}), .effort = quickly})->scenario;
        QVERIFY(fitsIn(boxes({"base"}), fitted));
        QCOMPARE(landOf(fitted), 8);
        QVERIFY(refusalOf(balance(catanTemplate("five-and-six-players"), {.within = boxes({"base"})}))
                    .startsWith("Your boxes hold too few"));
    }

    void impossibleRequestsNameTheirCause() {
        Scenario locked = flower();
        Scenario fiery = flower("modules: [volcano]");
        for (const Hex& hex : flower().hexes) {
            locked.hexes.edit(hex.at, [](Hex& edited) { edited.locked = true; });
        }
        for (int column = 0; column < 11; ++column) {
            fiery.hexes.put({{column, 3}, Terrain::Volcano, Number{3}});
        }
        const QString eleven = "11 volcanoes need 11 different numbers, and there are only 10";
        QCOMPARE(refusalOf(balance(locked, {})), "Every land hex is locked, so there is nothing to rearrange");
        QCOMPARE(refusalOf(balance({}, {})), "The map has no land to balance");
        QCOMPARE(refusalOf(balance(fiery, {})), eleven);
        QCOMPARE(refusalOf(generate({.modules = {Module::Volcano}, .volcanoes = 11})), eleven);
        QCOMPARE(refusalOf(generate({.outline = locked.hexes})),
                 "Every land hex is locked, so there is nothing to fill");
        QCOMPARE(refusalOf(generate({.players = 6, .within = boxes({"base"})})),
                 "The map needs 30 land hexes, and your boxes hold 19");
        QVERIFY(
            refusalOf(generate({.players = 8, .land = 7})).contains("8 players must place 16 starting settlements"));
    }

    void generatedMapsAreLegalInEveryStyle() {
        const std::array<EnumSet<Module>, 4> choices{{{},
                                                      {Module::Seafarers, Module::Fishermen},
                                                      {Module::Volcano, Module::CitiesAndKnights},
                                                      {Module::Districts, Module::Volcano}}};
        std::uint64_t seed = 0;
        for (const Style style : every<Style>) {
            for (const EnumSet<Module> modules : choices) {
                for (const int players : {2, 4, 6, 8}) {
                    const GenerateRequest request{
                        .seed = ++seed, .players = players, .style = style, .modules = modules, .effort = quickly};
                    const Scenario scenario = generate(request).value();
                    QCOMPARE(complaintsAbout(scenario, Severity::Error), QStringList());
                    QCOMPARE(landOf(scenario), usualLand(request));
                    QCOMPARE(Board(scenario.hexes).islands().size() > 1, style == Style::Archipelago);
                    QCOMPARE(std::ranges::count(scenario.hexes, Terrain::Volcano, &Hex::terrain),
                             modules.contains(Module::Volcano) ? 2 : 0);
                    QVERIFY((modules - scenario.modules).empty());
                }
            }
        }
    }

    void generateFillsAnyShapeRoundItsLocks() {
        HexMap snake;
        for (int column = -12; column < 12; ++column) {
            snake.put({{column, -3}, Terrain::Desert});
        }
        const Hex kept{.at = {0, -3}, .terrain = Terrain::Volcano, .number = Number{5}, .locked = true};
        snake.put(kept);
        const Scenario scenario = generate({.outline = snake, .modules = {Module::Volcano}, .effort = quickly}).value();
        QCOMPARE(complaintsAbout(scenario, Severity::Warning), QStringList());
        QCOMPARE(landOf(scenario), 24);
        QVERIFY(std::ranges::all_of(snake, [&](const Hex& hex) { return scenario.hexes.isLand(hex.at); }));
        QCOMPARE(*scenario.hexes.find(kept.at), kept);
        QCOMPARE(std::ranges::count(scenario.hexes, Terrain::Volcano, &Hex::terrain), 2);
    }

    void generateKeepsWithinTheBoxes() {
        const Inventory owned = boxes({"base", "seafarers"});
        for (const Style style : every<Style>) {
            const auto scenario = generate(
                {.land = 24, .style = style, .modules = {Module::Seafarers}, .within = owned, .effort = quickly});
            QCOMPARE(refusalOf(scenario), "(granted)");
            QVERIFY(fitsIn(owned, *scenario));
        }
    }

    void theDesignersBoxesAreKeptAndABrokenFileIsNotReplaced() {
        Library shelf = files::loadBoxes().value();
        QVERIFY(!shelf.owned());
        shelf.boxes.front().contents[Terrain::Desert] = 4;
        shelf.boxes.push_back({"spares", "Spares: \"odd\" ones", {{Number{6}, 2}}, true});
        QVERIFY(files::saveBoxes(shelf));
        QVERIFY(files::loadBoxes()->boxes == shelf.boxes);

        const QByteArray broken = "boxes:\n  - {id: a, name: A, hexes: {forrest: 1}}\n";
        fileWith(files::boxesPath(), broken);
        QCOMPARE(files::loadBoxes().error().position.line, 2);
        QVERIFY(!files::saveBoxes(shelf));
        QCOMPARE(contentsOf(files::boxesPath()), broken);
    }
};

QTEST_GUILESS_MAIN(CatanDesignTest)
#include "design_test.moc"
