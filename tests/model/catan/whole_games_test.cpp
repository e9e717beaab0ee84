#include "model/catan/analysis/sites.h"
#include "model/catan/bots/greedy.h"
#include "model/catan/bots/random_bot.h"
#include "model/catan/design/generate.h"
#include "model/catan/games.h"
#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/play/trails.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "tests/support/small_maps.h"

#include <QTest>

#include <set>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

std::optional<Problem<Scenario>> stallWarning(const Scenario& scenario) {
    Budget budget;
    for (const Problem<Scenario>& problem : checkDeep(scenario, {}, budget)) {
        if (problem.rule.id == "game-can-stall") {
            return problem;
        }
    }
    return std::nullopt;
}

QString whyItStalls(const Scenario& scenario) {
    const auto warning = stallWarning(scenario);
    return warning ? translated(warning->message) : QString();
}

Scenario classicWith(const Option<int>& option, int value, int target = 10) {
    Scenario scenario = catanTemplate("classic-island");
    scenario.options.set(option, value);
    scenario.victoryPoints = target;
    return scenario;
}

/// Plays a game in which these seats are greedy and the others random.
play::State playedOut(play::Game game, play::SeatSet greedy, int seed, int lastTurn = 1000) {
    std::vector<engine::Bot> seated;
    for (const play::Seat seat : game.state().seats()) {
        seated.push_back(greedy.contains(seat) ? engine::Bot::Greedy : engine::Bot::Random);
    }
    engine::Bots bots(game, seated);
    Random random(mixedSeed(77, seed));
    engine::Playout<play::Game>{bots, random, random, lastTurn}.run(game);
    return game.state();
}

/// Tries every trail from a corner.
int longestFrom(Corner corner, std::set<Edge>& roads) {
    int longest = 0;
    for (std::size_t way = 0; way < 3; ++way) {
        if (const Edge edge = edgesOf(corner)[way]; roads.erase(edge) > 0) {
            longest = std::max(longest, 1 + longestFrom(neighbours(corner)[way], roads));
            roads.insert(edge);
        }
    }
    return longest;
}

int measuredLength(const std::set<Edge>& roads) {
    Scenario scenario;
    for (const Edge edge : roads) {
        scenario.hexes.put({edge.cell, Terrain::Desert});
    }
    scenario.options.set(base::roads, static_cast<int>(roads.size()));
    play::State state(play::compile(scenario, {.players = 1}));
    for (const Edge edge : roads) {
        const play::EdgeId id = state.rules->spotOf(edge).edge();
        state.lanes[id].owner = 0;
        state.players[0].routes.push_back(id);
    }
    return longestTrail(state, 0);
}

std::set<Edge> edgesOfBlock(int columns, int rows) {
    std::set<Edge> edges;
    for (int index = 0; index < columns * rows; ++index) {
        std::ranges::copy(edgesOf(Cell{index % columns, index / columns}), std::inserter(edges, edges.end()));
    }
    return edges;
}

const QByteArrayList twoVolcanoes{"at: [1, 0], terrain: volcano, number: 6",
                                  "at: [1, 2], terrain: volcano, number: 10"};

QByteArray poolOn(const QByteArray& cell, const QByteArray& numbers) {
    return "{name: '" + cell + "', cells: [" + cell + "], pool: {numbers: [" + numbers + "]}}";
}

void verifyLegalDeals(const Scenario& scenario) {
    QCOMPARE(complaintsAbout(scenario, Severity::Error), QStringList());
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Scenario game = dealt(scenario, seed);
        QCOMPARE(complaintsAbout(game, Severity::Error), QStringList());
        QVERIFY(game.hexes != scenario.hexes);
    }
}

} // namespace

class WholeGamesTest : public QObject {
    Q_OBJECT

private slots:
    void theGreedyBotBeatsRandomOnesFromEverySeat() {
        for (const char* name : {"classic-island", "archipelago", "volcano-island", "districts-for-six"}) {
            const Scenario scenario = catanTemplate(name);
            const play::Game start = play::legalGame(scenario, {scenario.players.most, false}).value();
            int wins = 0;
            for (int game = 0; game < 24; ++game) {
                play::SeatSet greedy;
                greedy.insert(static_cast<play::Seat>(game % scenario.players.most));
                wins += playedOut(start, greedy, game).winner == greedy.front() ? 1 : 0;
            }
            // An equal player would win six at most.
            QVERIFY2(wins >= 18, name);
        }
    }

    void anEmptyBankStallsAndItsFixRefillsIt() {
        for (const int cards : {0, 1}) {
            Scenario scenario = classicWith(base::bank, cards, 13);
            const auto warning = stallWarning(scenario).value();
            QCOMPARE(warning.rule.severity, Severity::Warning);
            QVERIFY(translated(warning.message).contains("the bank had too few cards"));
            const auto shown = play::replay(scenario, *warning.witness.value()).value();
            QVERIFY(!shown.misplay && !shown.game.isOver());
            warning.fix.value().apply(scenario);
            QCOMPARE(scenario.options[base::bank], 19);
        }
    }

    void aStockThatIsTooSmallStalls() {
        QVERIFY(whyItStalls(classicWith(base::roads, 2)).contains("too few roads"));
        // Five points in settlements leave seven to find, of the nine that four players share.
        Scenario scenario = classicWith(base::cities, 0, 12);
        const auto warning = stallWarning(scenario).value();
        QVERIFY(translated(warning.message).contains("no building left"));
        warning.fix.value().apply(scenario);
        QVERIFY(scenario.victoryPoints < 12);
    }

    void aCrowdedOrBarrenIslandStalls() {
        QVERIFY(whyItStalls(flower("players: 4\nvictory_points: 15")).contains("no free corner"));
        Scenario barren = flower();
        for (const Hex& hex : flower().hexes) {
            barren.hexes.put({hex.at, Terrain::Desert});
        }
        QVERIFY(whyItStalls(barren).contains("yielded nothing"));
    }

    void districtsWithoutItsEndingStallsAndTheFixBringsItBack() {
        Scenario scenario = catanTemplate("districts-for-six");
        scenario.options.set(districts::endWhenIdle, false);
        stallWarning(scenario).value().fix.value().apply(scenario);
        QVERIFY(scenario == catanTemplate("districts-for-six"));
    }

    void aTargetThatMostGamesEndShortOfIsReported() {
        Scenario scenario = catanTemplate("districts-for-six");
        scenario.options.set(base::settlements, 1);
        QVERIFY(whyItStalls(scenario).contains("ended short of 18 points"));
    }

    void aGeneratedDistrictsMapForSixIsPlayedToItsEnd() {
        const Scenario scenario = generate({.players = 6, .modules = {Module::Districts}}).value();
        QCOMPARE(whyItStalls(scenario), QString());
        const play::Game start = play::legalGame(scenario, {6, false}).value();
        for (int game = 0; game < 20; ++game) {
            QVERIFY(playedOut(start, play::SeatSet::firstOf(6), game).winner != play::nobody);
        }
    }

    void aCrampedGeneratedMapGetsATargetThatFits() {
        const Scenario scenario = generate({.players = 4, .land = 9}).value();
        QVERIFY(scenario.victoryPoints < 10);
        QCOMPARE(whyItStalls(scenario), QString());
    }

    void defendingCatanLeavesNoTargetOutOfReach() {
        QVERIFY(problemsOf(flower("modules: [cities-and-knights]\nvictory_points: 60"), "victory-unreachable").empty());
    }

    void everyoneStartsOnTheArchipelagosMainIsland() {
        const Scenario scenario = catanTemplate("archipelago");
        const Board board(scenario.hexes);
        const std::vector<Island> islands = islandsOf(scenario, board, draftOf(scenario, board));
        const std::size_t largest =
            std::ranges::max(islands, {}, [](const Island& each) { return each.cells.size(); }).cells.size();
        for (const Island& island : islands) {
            QCOMPARE(island.startSites > 0, island.cells.size() == largest);
            QVERIFY(island.reachable);
        }
    }

    void fivePlayersAreOfferedTheLargerBank() {
        QVERIFY(problemsOf(flower("players: 4"), "supplies-small").empty());
        Scenario empty = mapFrom("players: [3, 6]");
        problemsOf(empty, "supplies-small").at(0).fix.value().apply(empty);
        QVERIFY(empty.options[base::bank] == 24 && empty.options[base::knightCards] == 20);
        QVERIFY(problemsOf(empty, "supplies-small").empty());

        Scenario chosen = mapFrom("players: 5\nmodules: [cities-and-knights]\noptions: {base: {bank: 20}}");
        problemsOf(chosen, "supplies-small").at(0).fix.value().apply(chosen);
        QVERIFY(chosen.options[base::bank] == 20 && chosen.options[cities_and_knights::commodities] == 18);
    }

    void aPoolWithNoLegalDealIsAnErrorAndIsNeverPlayed() {
        // Against each other, against a volcano that is not dealt, and from two pools.
        for (const QByteArray& pools : {poolOn("[1, 0], [1, 2]", "5, 5"), poolOn("[1, 0]", "10"),
                                        QByteArray(poolOn("[1, 0]", "3") + ", " + poolOn("[1, 2]", "3"))}) {
            Scenario scenario = flower("modules: [volcano]\nregions: [" + pools + "]", twoVolcanoes);
            const auto problem = problemsOf(scenario, "pool-impossible").at(0);
            QVERIFY(problem.makesIllegal() && translated(problem.message).contains("share the number"));
            Scenario waived = scenario;
            waived.waivers.push_back({"pool-impossible", "A test"});
            QVERIFY(!isLegal(check(waived, {})) && !play::legalGame(waived, {2}));
            QVERIFY(!play::replay(waived, {.players = 2}));
            problem.fix.value().apply(scenario);
            QCOMPARE(complaintsAbout(scenario, Severity::Error), QStringList());
        }
    }

    void aPoolOfTooMuchSeaHasNoLegalDeal() {
        const Scenario scenario =
            flower("regions: [{name: All, cells: [[1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [1, 2], [2, 2]], "
                   "pool: {hexes: [desert, sea, sea, sea, sea, sea, sea]}}]");
        QVERIFY(translated(problemsOf(scenario, "pool-impossible").at(0).message).contains("room for 3"));
    }

    void aRareLegalDealOfNumbersIsFound() {
        // Four volcanoes, each with its own pool, in which one token of twenty does not clash with the fifth.
        QByteArrayList pools;
        QByteArrayList hexes{"at: [1, 1], terrain: volcano, number: 5"};
        for (int rare = 9; const QByteArray cell : {"[1, 0]", "[2, 0]", "[0, 1]", "[2, 1]"}) {
            pools << poolOn(cell, QByteArray("5, ").repeated(19) + QByteArray::number(rare));
            hexes << "at: " + cell + ", terrain: volcano, number: " + QByteArray::number(rare == 12 ? 9 : rare + 1);
            ++rare;
        }
        verifyLegalDeals(flower("modules: [volcano]\nregions: [" + pools.join(", ") + "]", hexes));
    }

    void aRareLegalDealOfLandIsFound() {
        // Eight settlements need most of the seven hexes to be land, and the pool is nearly all sea.
        verifyLegalDeals(
            flower("players: 4\nregions: [{name: All, cells: [[1, 0], [2, 0], [0, 1], [1, 1], [2, 1], [1, 2], [2, 2]], "
                   "pool: {hexes: [" +
                   QByteArray("sea, ").repeated(120) + "desert, desert, desert, desert]}}]"));
    }

    void aSetUpForFewerPlayersThanHavePiecesIsStillDealt() {
        const Scenario scenario =
            flower("players: [2, 3]\nmodules: [volcano]\npieces: [{player: 3, kind: settlement, corner: [2, 2, S]}]\n"
                   "set_ups: [{players: [2, 3], victory_points: 9}]\nregions: [" +
                       poolOn("[1, 0]", "3") + "]",
                   twoVolcanoes);
        QCOMPARE(play::legalGame(scenario, {2}).value().rules().scenario.hexes.find({1, 0})->number->value, 3);
    }

    void theLongestRoadThroughLoopsIsThatOfTryingEveryTrail() {
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            std::set<Edge> roads = edgesOfBlock(3, 3);
            std::erase_if(roads, [&](Edge) { return random.below(100) < 15 + round / 2; });
            int longest = 0;
            std::set<Corner> ends;
            for (const Edge edge : roads) {
                ends.insert({cornersOf(edge)[0], cornersOf(edge)[1]});
            }
            for (const Corner end : ends) {
                longest = std::max(longest, longestFrom(end, roads));
            }
            QCOMPARE(measuredLength(roads), longest);
        }
    }

    void aLongMeshOfRoadsIsMeasuredExactly() {
        // A row of 40 hexes has 201 edges. A trail runs round it and then across one of the 39 rungs.
        QCOMPARE(measuredLength(edgesOfBlock(40, 1)), 201 - 38);
    }

    void aSolidMeshOfAllTheRoadsThatAPlayerCanHaveIsMeasuredClosely() {
        // Of 1,043 edges and 646 forks, a trail must leave out one edge for every two forks but those at its ends.
        const int length = measuredLength(edgesOfBlock(18, 18));
        QVERIFY(length <= 1043 - 322 && length >= 714);
    }

    void aRandomTurnEndsThoughItsMovesAreFree() {
        Scenario scenario = catanTemplate("districts-for-six");
        scenario.options.set(districts::roadStep, 0);
        scenario.options.set(districts::openStep, 0);
        scenario.pieces.push_back({1, PieceKind::Knight, Edge{{1, -1}, Side::E}});
        play::Game game = play::legalGame(scenario, {6, false}).value();
        Random random(1);
        int moves = 0;
        for (; game.state().turn <= 12; ++moves) {
            game.playListed(game.isChance() ? game.sample(random) : randomMove(play::SeatView(game), random));
            QVERIFY(game.state().now.deeds <= play::mostRandomDeeds);
        }
        QVERIFY(moves > play::mostRandomDeeds);
    }
};

QTEST_GUILESS_MAIN(WholeGamesTest)
#include "whole_games_test.moc"
