#include "model/catan/bots/greedy.h"
#include "model/catan/checks/check.h"
#include "model/catan/play/standing.h"
#include "model/catan/regions.h"
#include "model/common/engine/playout.h"
#include "model/files/bundled.h"
#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// The gold field at 5,1 is under fog, and turns out to be whatever the pool holds.
QByteArray fogOf(const QByteArray& terrain, const QByteArray& reward = "yield") {
    return "modules: [seafarers]\nregions: [{name: Mist, fog: true, reward: " + reward +
           ", cells: [[5, 1]], pool: {hexes: [" + terrain + "], numbers: [4]}}]\n";
}

CatanTable sailingTowards(const QByteArray& fog) {
    CatanTable table({.keys = fog, .pieces = "1 settlement 3,1 NE; 1 ship 4,1 NW"});
    table.give(1, "1 lumber 1 wool");
    table.roll();
    return table;
}

Scenario voyage() {
    return std::get<Scenario>(files::loadBundled(":/scenarios/fog-voyage.yaml").scenario);
}

bool breaks(const Scenario& scenario, std::string_view rule) {
    return std::ranges::any_of(check(scenario, {}), [&](const auto& problem) { return problem.rule.id == rule; });
}

} // namespace

class FogAndRegionsTest : public QObject {
    Q_OBJECT

private slots:
    void aShipThatReachesTheFogRevealsTheHexAndEarnsItsYield() {
        CatanTable table = sailingTowards(fogOf("mountains"));
        QVERIFY(table.ground("5,1").hidden);
        QCOMPARE(standingOf(table.state()).map.hexes.find({5, 1})->terrain, Terrain::Sea);
        table.play("ship 4,1 NE");
        QCOMPARE(standingOf(table.state()).map.hexes.find({5, 1})->terrain, Terrain::Mountains);
        QCOMPARE(table.ground("5,1").number, 4);
        QCOMPARE(table.hand(1), "1 ore");
    }

    void theRewardMayBeAChoiceOrNothing() {
        CatanTable generous = sailingTowards(fogOf("sea", "choice"));
        generous.play("ship 4,1 NE; take brick");
        QCOMPARE(generous.hand(1), "1 brick");
        CatanTable mean = sailingTowards(fogOf("mountains", "none"));
        mean.play("ship 4,1 NE");
        QCOMPARE(mean.hand(1), "nothing");
    }

    void nobodyStartsAtTheFogOrSendsAVillainIntoIt() {
        QVERIFY(!CatanTable({.keys = fogOf("forest"), .drafts = true}).allows("settlement 5,1 N"));
        for (const char* terrain : {"forest", "sea"}) {
            CatanTable table({.keys = fogOf(terrain)});
            table.roll(3, 4);
            QVERIFY(table.allows("robber 1,1") && table.allows("pirate 4,1"));
            QVERIFY(!table.allows("robber 5,1") && !table.allows("pirate 5,1"));
        }
    }

    void botsPlayAlikeWhateverTheFogHidesUntilTheyFindSomething() {
        int found = 0;
        for (int seed = 0; seed < 20; ++seed) {
            std::vector<std::vector<Move>> openings;
            for (const int deal : {seed, seed + 100}) {
                play::Game game = newGame(voyage(), {.players = 4, .deal = deal});
                GreedyBot bot;
                const int fog = game.state().fog;
                std::vector<Move>& moves = openings.emplace_back();
                for (Random random(mixedSeed(5, seed)); game.state().fog == fog && !game.isOver();) {
                    moves.push_back(
                        game.moves()[game.isChance() ? game.sample(random) : bot.choose(SeatView(game), random)]);
                    game.play(moves.back());
                }
                found += game.isOver() ? 0 : 1;
            }
            QVERIFY(openings[0] == openings[1]);
        }
        QCOMPARE_GE(found, 30);
    }

    void aGameOnADealtMapReplaysFromItsFile() {
        Scenario scenario = voyage();
        play::Game game = newGame(scenario, {.players = 3, .offers = false, .deal = 77});
        QCOMPARE(game.rules().scenario.victoryPoints, 13);
        const play::Game start = game;
        engine::Bots bots(start, {engine::Bot::Greedy});
        Random random(1);
        scenario.examples.emplace_back(
            exampleOf(start, engine::Playout<play::Game>{bots, random, random}.record(game)));
        const Scenario reread = std::get<Scenario>(fileFrom(textOf({scenario})).scenario);
        QVERIFY(!breaks(reread, "example-illegal"));
        QCOMPARE(engine::pointsOf(replay(reread, *reread.examples.front()).value().game), engine::pointsOf(game));
    }

    void fogNeedsAPoolOfPlainHexesAndCoversNothingElse() {
        QVERIFY(!breaks(voyage(), "fog-pool") && !breaks(voyage(), "fog-covers"));
        QVERIFY(
            breaks(CatanTable({.keys = "regions: [{name: Mist, fog: true, cells: [[5, 1]]}]\n"}).scenario, "fog-pool"));
        QVERIFY(breaks(CatanTable({.keys = fogOf("volcano")}).scenario, "fog-pool"));
        QVERIFY(breaks(CatanTable({.keys = fogOf("forest") + "harbours: [{edge: [5, 1, E], trade: any}]\n"}).scenario,
                       "fog-covers"));
    }

    void playersStartOnlyWhereTheRegionsAllow() {
        const CatanTable table(
            {.keys = "regions: [{name: North, start: only, cells: [[1, 1], [2, 1]]}]\n", .drafts = true});
        QCOMPARE(table.options("settlement"), 10);
    }

    void aRegionsBonusGoesOnceToEachPlayerWhoDidNotStartThere() {
        CatanTable table({.keys = "regions: [{name: North, bonus: 3, cells: [[1, 1]]}, {name: South, bonus: 2, cells: "
                                  "[[2, 4], [3, 4]]}]\n",
                          .pieces = "1 settlement 1,1 N; 1 road 1,1 SW 2,4 SW 3,4 SE"});
        table.give(1, "3 lumber 3 brick 3 wool 3 grain");
        table.roll();
        table.play("settlement 1,1 S");
        QCOMPARE(table.points(1), 2);
        table.play("settlement 2,4 S; settlement 3,4 S");
        QCOMPARE(table.points(1), 4 + 2);
    }
};

QTEST_GUILESS_MAIN(FogAndRegionsTest)
#include "fog_and_regions_test.moc"
