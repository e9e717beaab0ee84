#include "model/files/bundled.h"
#include "model/files/playtests.h"
#include "model/playtest/design/plain.h"
#include "model/playtest/design/tune.h"
#include "model/playtest/study.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace playtest;

namespace {

Subject subjectFor(const AnyScenario& scenario) {
    return subjectOf(scenario, files::libraryFor({scenario}, {}));
}

Subject tilesWith(const QByteArray& keys) {
    return subjectFor(testing::tileSetFrom("sets: [base]\n" + keys));
}

catan::Scenario islandWith(const QByteArray& keys) {
    return std::get<catan::Scenario>(
        testing::fileFrom(testing::contentsOf(":/scenarios/classic-island.yaml") + keys).scenario);
}

Findings findingsOf(const Subject& subject, const Inquiry& inquiry) {
    const auto study = Study::start(subject, inquiry).value();
    study->waitFor(std::chrono::hours(1));
    return study->findings();
}

QString openingOf(const Findings& findings) {
    const Section first = reportOf(findings).sections.front();
    QStringList words(translated(first.title));
    std::ranges::transform(first.sentences, std::back_inserter(words), translated);
    return words.join('\n');
}

QString openingFor(const Subject& subject, int games, int players = 2) {
    return openingOf(findingsOf(subject, {{.games = games, .players = players, .effort = 20}}));
}

#define QCONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

const QByteArray bell = "played_rules: [{name: Bell, when: game-ends, do: {score: 30}}]\n";

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void theReportOpensWithWhatTheAdditionsChanged() {
        const QString words = openingFor(tilesWith(R"(tiles: [{id: meadow, count: 10, features: []}]
played_rules: [{name: Toll, when: {finished: road}, do: {score: 9}}]
)"),
                                         40);
        QVERIFY(words.startsWith("What did my idea change?"));
        QCONTAINS(words, "make a game longer: 8");
        QCONTAINS(words, "raise the winning score");
        QCONTAINS(words, "“Toll” is worth 9.0 points each time");
        QCONTAINS(words, "greedy and search");
    }

    void thePlainGameKeepsOfficialRulesAndLosesAllOthers() {
        const auto plainOf = [](const char* name) {
            return plainVersionsOf(subjectFor(files::loadBundled(QString(":/scenarios/%1.yaml").arg(name)).scenario),
                                   4);
        };
        QVERIFY(plainOf("archipelago").empty());
        const auto districts = std::get<catan::Scenario>(plainOf("districts-for-six").front());
        QVERIFY(districts.uses(catan::Module::CitiesAndKnights) && !districts.uses(catan::Module::Districts));
        const auto river = std::get<carcassonne::Scenario>(plainOf("lords-and-kings-on-the-river").front());
        QVERIFY(river.uses(carcassonne::Module::River) && !river.uses(carcassonne::Module::CastleLords));
    }

    void aTargetThatNeedsTheAdditionsIsLoweredForThePlainGame() {
        catan::Scenario map = islandWith("played_rules: [{name: Gift, may: in-turn, do: {score: 3}}]\n");
        map.victoryPoints = 40;
        QCONTAINS(openingFor(subjectFor(map), 10, 4), "those games went to 10 points");
    }

    void rulesThatNeverMatterAreNamed() {
        const QString words = openingFor(tilesWith(R"(things: [{id: chalk, kind: counter, name: chalk}]
played_rules:
  - {name: Silence, when: game-ends, if: {count: tile, at-least: 99}, do: {score: 1}}
  - {name: Tally, when: game-ends, do: {take: chalk}}
  - {name: Waste, may: instead-of-follower, do: {score: -9}}
  - {name: Bell, when: game-ends, do: {score: 3}}
)"),
                                         12);
        QCONTAINS(words, "“Silence” never matters: it did not fire");
        QCONTAINS(words, "“Tally” never matters: 12 games in which it fired");
        QCONTAINS(words, "“Waste” never matters: it was on offer");
        QVERIFY(!words.contains("“Bell” never"));
    }

    void anActionThatAlwaysWinsIsNamed() {
        const QString words =
            openingFor(subjectFor(islandWith("played_rules: [{name: Coup, may: in-turn, do: {score: 9}}]\n")), 150, 4);
        QCONTAINS(words, "“Coup” all but always wins");
        QCONTAINS(words, "Bots take “Coup” whenever they may");
        QCONTAINS(words, "Your additions favour seat 1");
        QCONTAINS(words, "The likely cause is “Coup”");
    }

    void aSeatThatLaysOneMoreTileIsToldSo() {
        // Of 71 tiles the first seat lays 36.
        const QString words =
            openingFor(tilesWith("played_rules: [{name: Wage, when: tile-laid, do: {score: 60}}]\n"), 40);
        QCONTAINS(words, "seat 1");
        QCONTAINS(words, "lays more tiles than the others: 36.0 against 35.0. With 1 tile more or 1 fewer");
    }

    void aDiscardedTileHasItsCause() {
        const QString byEdges = openingFor(tilesWith(R"(edge_kinds: [{id: wood, name: wood}]
tiles:
  - {id: forest, name: Deep wood, features: [{kind: own, type: wood, edges: [N, E, S, W]}]}
  - {id: copse, features: [{kind: own, type: wood, edges: [N]}]}
)"),
                                           20);
        QCONTAINS(byEdges, "“Deep wood” has to be set aside");
        QCONTAINS(byEdges, "its edges (all wood)");
        const QString byRule = openingFor(tilesWith(R"(tiles: [{id: chapel, features: [{kind: cloister}]}]
played_rules: [{name: Ban, never: {laid: cloister}}]
)"),
                                          6);
        QCONTAINS(byRule, "a rule of placement");
    }

    void whatBotsDisagreeOnIsNamed() {
        Findings findings{{.settings = {.players = 2}}};
        const auto add = [&](Quantity quantity, const char* item, int hits) {
            findings.results.measures.push_back({quantity, item, Text::verbatim(item)});
            Gauge& gauge = findings.results.tally.gauges.emplace_back();
            for (int game = 0; game < 100; ++game) {
                gauge.add({game < hits ? 1 : 0, 1});
            }
        };
        add(Quantity::Agreement, "", 70);
        add(Quantity::GreedyTakes, "Feast", 80);
        add(Quantity::GreedyTakes, "Fast", 50);
        add(Quantity::SearchTakes, "Feast", 30);
        add(Quantity::SearchTakes, "Fast", 55);
        const QString words = openingOf(findings).replace(QChar::Nbsp, ' ');
        QCONTAINS(words, "“Feast”: where it is on offer, greedy takes it 80.0 % of the time and search 30.0 %");
        QVERIFY(!words.contains("“Fast”"));
    }

    void aSweepPlaysEachValue() {
        const Subject subject = tilesWith(bell);
        const Findings findings = findingsOf(subject, {.settings = {.games = 4, .players = 2, .effort = 1},
                                                       .sweep = sweepOf(subject, " Bell.1 = -10..15:10").value()});
        std::vector<long long> points;
        for (const Findings::Swept& each : findings.swept) {
            points.push_back(each.results->totalOf(Quantity::RulePoints));
        }
        QCOMPARE(points, (std::vector<long long>{-40, 0, 40}));
        QVERIFY(openingOf(findings).startsWith("Sweep of “Bell”"));
    }

    void everyKnobOfEveryTemplateSetsItsOwnNumberAlone() {
        for (const QString& path : files::templatePaths()) {
            const Subject subject = subjectFor(files::loadBundled(path).scenario);
            const std::vector<Knob> knobs = knobsOf(subject);
            for (const Knob& knob : knobs) {
                QCOMPARE(std::ranges::count(knobs, knob.key, &Knob::key), 1);
                Subject turned = subject;
                const int value = knob.value + (knob.value < knob.range.highest ? 1 : -1);
                knob.set(turned.scenario, value);
                const auto sumOf = [](const std::vector<Knob>& all) {
                    return std::transform_reduce(all.begin(), all.end(), 0, std::plus(), std::mem_fn(&Knob::value));
                };
                const std::vector<Knob> after = knobsOf(turned);
                QVERIFY2(sumOf(after) - sumOf(knobs) == value - knob.value, knob.key.c_str());
                QVERIFY2(std::ranges::find(after, knob.key, &Knob::key)->value == value, knob.key.c_str());
            }
        }
    }

    void aPacksOptionIsAKnob() {
        Subject subject = subjectFor(islandWith("packs: [friendly-robber]\n"));
        const Knob knob = knobsOf(subject).front();
        QVERIFY(knob.key.starts_with("friendly-robber."));
        knob.set(subject.scenario, 7);
        QCOMPARE(std::get<catan::Scenario>(subject.scenario).settings.front().value, "7");
    }

    void tuningEvensTheSeatsAndLeavesLockedHexesAlone() {
        // The best three numbers meet at one corner, for whoever chooses first.
        catan::Scenario map = islandWith({});
        for (const auto& [cell, number] : {std::pair(catan::Cell{2, 2}, 6), {{3, 2}, 8}, {{2, 3}, 6}}) {
            map.hexes.edit(cell, [value = number](catan::Hex& hex) { hex.number = catan::Number{value}; });
        }
        map.hexes.edit({2, 2}, [](catan::Hex& hex) { hex.locked = true; });
        const Tuned tuned = tune(map, {}, {{.games = 12000}}).value();
        QCOMPARE_GT(tuned.before.figureOf(Quantity::Wins, "1").value().value, 0.3);
        for (const auto& [seat, wins] : tuned.after.figuresOf(Quantity::Wins)) {
            QCOMPARE_LT(std::abs(wins.value - 0.25), 0.04);
        }
        QCOMPARE_LE(tuned.games, 12000);
        QVERIFY(*tuned.scenario.hexes.find({2, 2}) == *map.hexes.find({2, 2}));
        QVERIFY(tune(map, {}, {.settings = {.games = 500}, .threads = 1})->scenario ==
                tune(map, {}, {.settings = {.games = 500}, .threads = 3})->scenario);
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
