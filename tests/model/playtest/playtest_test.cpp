#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/record.h"
#include "model/catan/games.h"
#include "model/files/bundled.h"
#include "model/files/playtests.h"
#include "model/playtest/report/report.h"
#include "model/playtest/study.h"
#include "model/playtest/suggest.h"
#include "model/playtest/variant.h"
#include "tests/support/scenario_text.h"

#include <QTest>

#include <numeric>

using namespace tilewright;
using namespace playtest;

namespace {

AnyScenario bundled(const QString& name) {
    return files::loadBundled(":/scenarios/" + name + ".yaml").scenario;
}

Prepared prepared(const AnyScenario& scenario, const Settings& settings) {
    return subjectOf(scenario, files::libraryFor({scenario}, {})).trial(settings);
}

Results played(const AnyScenario& scenario, const Settings& settings, int threads = 2) {
    return playAll(*prepared(scenario, settings).value(), threads);
}

QString wordsOf(const Report& report) {
    QStringList sentences;
    for (const Section& section : report.sections) {
        std::ranges::transform(section.sentences, std::back_inserter(sentences), translated);
    }
    return sentences.join('\n');
}

Gauge gaugeOf(int hits, int games) {
    Gauge gauge;
    for (int game = 0; game < games; ++game) {
        gauge.add({game < hits ? 1 : 0, 1});
    }
    return gauge;
}

/// Made-up results of four seats.
Results resultsWithWins(const std::array<int, 4>& wins) {
    const int games = std::accumulate(wins.begin(), wins.end(), 0);
    Results results{{.games = games}, {{Quantity::Finished}}, {}, {games, {gaugeOf(games, games)}}};
    for (int seat = 1; const int won : wins) {
        results.measures.push_back({Quantity::Wins, std::to_string(seat), Text("seat {}", seat)});
        results.tally.gauges.push_back(gaugeOf(won, games));
        ++seat;
    }
    return results;
}

bool isNear(double value, double expected) {
    return std::abs(value - expected) < 0.0006;
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    // The expected values are those of the examples in Newcombe's two papers of 1998.
    void sharesHaveWilsonIntervals() {
        const Estimate some = *gaugeOf(81, 263).estimate(Unit::Share);
        QVERIFY(isNear(some.low, 0.2553) && isNear(some.high, 0.3662));
        const Estimate none = *gaugeOf(0, 20).estimate(Unit::Share);
        QVERIFY(none.low == 0 && isNear(none.high, 0.1611));
        const Estimate change =
            differenceOf(*gaugeOf(48, 80).estimate(Unit::Share), *gaugeOf(56, 70).estimate(Unit::Share));
        QVERIFY(isNear(change.low, 0.0524) && isNear(change.high, 0.3339));
    }

    void aMeanHasStudentsInterval() {
        Gauge gauge;
        for (int value = 1; value <= 21; ++value) {
            gauge.add({value, 1});
        }
        // The variance is 38.5, and t is 2.086 for 20 degrees of freedom.
        QVERIFY(std::abs(gauge.estimate(Unit::Mean)->high - (11 + 2.086 * std::sqrt(38.5 / 21))) < 0.002);
        QVERIFY(!gaugeOf(1, 1).estimate(Unit::Mean));
    }

    void drawsThatHangTogetherCountAsOneTrial() {
        Gauge gauge;
        for (int game = 0; game < 263; ++game) {
            gauge.add({game < 81 ? 10 : 0, 10});
        }
        QVERIFY(isNear(gauge.estimate(Unit::Share)->low, 0.2553));
    }

    void aSeatIsCalledFavouredOnlyBeyondChance() {
        // Alone, 280 of 1,000 would be above a quarter. It is not for the best of four.
        QVERIFY(!favouredSeat(resultsWithWins({280, 240, 240, 240})));
        QVERIFY(favouredSeat(resultsWithWins({230, 310, 230, 230})) == 1U);
        QVERIFY(
            wordsOf(reportOf(Findings{resultsWithWins({230, 310, 230, 230})})).contains("Seat 2 is clearly favoured"));
        QVERIFY(wordsOf(reportOf(Findings{resultsWithWins({4, 1, 1, 1})})).contains("No seat is clearly favoured"));
    }

    void aComparisonClaimsOnlyClearChanges() {
        const Results even = resultsWithWins({250, 250, 250, 250});
        QVERIFY(wordsOf(reportOf(Findings{.results = even, .second = {{{}, resultsWithWins({270, 240, 245, 245})}}}))
                    .startsWith("None of the 5"));
        const QString clear =
            wordsOf(reportOf(Findings{.results = even, .second = {{{}, resultsWithWins({340, 220, 220, 220})}}}));
        QVERIFY2(clear.startsWith("For wins: seat 1, 25") && clear.contains("The other 4"), qPrintable(clear));
    }

    void aSeedGivesTheSameResultOnAnyNumberOfThreads() {
        for (const char* name : {"volcano-island", "return-of-the-king"}) {
            const Settings settings{.games = 12, .players = 3, .bots = {Bot::Greedy, Bot::Random}};
            const Results one = played(bundled(name), settings, 1);
            QVERIFY(one.tally == played(bundled(name), settings, 5).tally);
            QVERIFY(one.tally != played(bundled(name), {12, 2, 3, settings.bots}, 1).tally);
            const std::vector<long long> wins = one.amountsOf(Quantity::Wins);
            QCOMPARE(std::accumulate(wins.begin(), wins.end(), 0LL), one.finished());
        }
    }

    void aGameAtTheTurnLimitIsUnfinishedWithAReason() {
        for (const char* name : {"classic-island", "castle-lords"}) {
            const Results results = played(bundled(name), {.games = 4, .maxTurns = 8});
            QCOMPARE(results.finished(), 0);
            QCOMPARE(results.tally.stalls[Stall::StillGoing], 4);
            QVERIFY(wordsOf(reportOf(Findings{results})).contains("the limit is too low"));
        }
    }

    void unfinishedGamesCountInNoOtherFigure() {
        // The limits cut off about half of the games on the island, and all of the others.
        for (const auto& [name, limit] :
             {std::pair("volcano-island", 60), {"districts-for-six", 30}, {"castle-lords", 30}}) {
            const auto trial =
                prepared(bundled(name), {.games = 12, .players = name[0] == 'd' ? 6 : 4, .maxTurns = limit}).value();
            Tally all;
            Tally finished{.gauges = std::vector<Gauge>(trial->measures().size())};
            for (GameNumber game = 0; game < 12; ++game) {
                Tally one;
                trial->play(game, one);
                all.merge(one);
                if (!one.records[Notable::Stuck]) {
                    finished.merge(one);
                }
            }
            QVERIFY(finished.games < all.games);
            QVERIFY(all.spreads == finished.spreads);
            for (std::size_t index = 0; index < all.gauges.size(); ++index) {
                QCOMPARE(all.gauges[index] == finished.gauges[index],
                         !(EnumSet<Quantity>{Quantity::Finished, Quantity::Trades})
                              .contains(trial->measures()[index].quantity));
            }
        }
    }

    void aTargetBeyondThePiecesIsBlamedOnThem() {
        auto map = std::get<catan::Scenario>(bundled("classic-island"));
        map.examples.clear();
        map.victoryPoints = 30;
        map.waivers.push_back({"victory-unreachable", "A test"});
        const Results results = played(map, {.games = 4, .players = 3, .maxTurns = 600});
        QCOMPARE(results.finished(), 0);
        QCOMPARE(results.tally.stalls[Stall::StillGoing], 0);
        QVERIFY(results.tally.stalls[Stall::OutOfPieces] > 0);
    }

    void winnersOfTheClassicIslandHaveTenPointsOrEleven() {
        double points = 0;
        const Results results = played(bundled("classic-island"), {.games = 20});
        for (const Results::ItemEstimate& source : results.figuresOf(Quantity::WinnerPoints)) {
            points += source.estimate.value;
        }
        QVERIFY(points > 9.999 && points < 11);
    }

    void aLoneRiverTileIsAlwaysSetAside() {
        const Results results =
            played(testing::tileSetFrom("sets: [base]\nwaive: [{rule: tile-unplaceable, reason: A test}]\n"
                                        "tiles: [{id: sea, features: [{kind: river, edges: [N, E, S, W]}]}]"),
                   {.games = 10, .players = 2, .bots = {Bot::Random}});
        const Results::ItemEstimate sea = results.figuresOf(Quantity::SetAside).front();
        QVERIFY(sea.measure.item == "sea" && sea.estimate.value == 1);
    }

    void whatIsNotSimulatedIsNamed() {
        const Results results = played(
            testing::tileSetFrom("sets: [base]\nmodules: [catapult]\nsymbols: [{id: well, name: Well, feature: road}]"),
            {.games = 1, .players = 2, .bots = {Bot::Random}});
        const QString words = wordsOf(reportOf(Findings{results}));
        QVERIFY(words.contains("not simulated: The Catapult") && words.contains("not simulated: “Well”"));
    }

    void aNotableGameReplaysToItsRecord() {
        const Settings settings{.games = 6, .players = 3};
        const auto map = std::get<catan::Scenario>(bundled("volcano-island"));
        const Tally::Record longest = *played(map, settings).tally.records[Notable::Longest];
        const auto voyage =
            catan::play::replay(map, std::get<0>(prepared(map, settings).value()->record(longest.game))).value();
        QVERIFY(!voyage.misplay && voyage.game.isOver());
        QCOMPARE(voyage.game.state().turn, longest.size);

        const auto set = std::get<carcassonne::Scenario>(bundled("castle-lords"));
        const Tally::Record lopsided = *played(set, settings).tally.records[Notable::MostLopsided];
        std::vector<int> scores = replay(compile(set, files::carcassonneLibrary()),
                                         std::get<1>(prepared(set, settings).value()->record(lopsided.game)))
                                      .finalScores;
        std::ranges::sort(scores);
        QCOMPARE(scores[2] - scores[1], lopsided.size);
    }

    void aStudyStopsWhenItIsDestroyed() {
        const auto study = Study::start({bundled("classic-island")}, {{.games = gamesRange.highest}}).value();
        QTRY_VERIFY(study->findings().results.tally.games > 0);
        QVERIFY(!study->waitFor({}));
    }

    void anIllegalScenarioOrTooManyPlayersAreRefused() {
        const Obstacles illegal =
            prepared(testing::fileFrom(QByteArray(testing::smallIsland).replace("r: 9", "r: 7")).scenario,
                     {.players = 2})
                .error();
        QVERIFY(illegal.scenarioIsIllegal && translated(illegal.reasons.front()).contains("number-invalid"));
        QCOMPARE(translated(prepared(bundled("classic-island"), {.players = 7}).error().reasons.front()),
                 "the scenario is for 3 to 4 players, not 7");
    }

    void aModuleThatIsSwitchedOffTakesItsPiecesAlong() {
        const auto map = std::get<catan::Scenario>(bundled("volcano-island"));
        const catan::Scenario calm = changed(map, "Volcano = off").value();
        QCOMPARE(std::ranges::count(calm.hexes, catan::Terrain::Volcano, &catan::Hex::terrain), 0);
        QVERIFY(prepared(calm, {}));
        QCOMPARE(changed(map, "victory_points=7")->victoryPoints, 7);
        QVERIFY(translated(changed(map, "volcano.stomr=on").error()).contains("\"storm\""));
        QVERIFY(translated(changed(map, "base.roads=lots").error()).contains("a number from"));
    }

    void longerGamesGetAHigherTarget() {
        const auto map = std::get<catan::Scenario>(bundled("classic-island"));
        const auto targetFor = [&](int turns) {
            return suggestTarget(map, {}, {.games = 10}, turns, 2).value().target;
        };
        QVERIFY(targetFor(35) < 9);
        QVERIFY(targetFor(150) > 10);
    }
};

QTEST_GUILESS_MAIN(PlaytestTest)
#include "playtest_test.moc"
