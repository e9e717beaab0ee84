// What is said of a designer's things and rules before they are played, and of files that get them wrong.
#include "model/files/album.h"
#include "model/files/findings.h"
#include "tests/support/catan_games.h"
#include "tests/support/random_sentences.h"
#include "tests/support/small_maps.h"

#include <QTemporaryDir>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

const QByteArray head = "format: 1\ngame: catan\n";

std::vector<files::Finding> findingsOf(const files::ScenarioFile& file) {
    std::vector<files::Finding> found = files::quickFindings(file.scenario, file.source, {});
    std::erase_if(found, [](const files::Finding& each) { return each.rule().severity == Severity::Note; });
    return found;
}

QStringList rulesBroken(const files::ScenarioFile& file) {
    QStringList ids;
    for (const files::Finding& finding : findingsOf(file)) {
        ids << QString::fromStdString(std::string(finding.rule().id));
    }
    return ids;
}

} // namespace

class OwnRuleChecksTest : public QObject {
    Q_OBJECT

private slots:
    // The keys start on line 4.
    void aFaultHasItsLineIsKeptAndHasAFixThatMendsIt_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* rule, const QByteArray& keys, int line, const char* words) {
            QTest::addRow("%s: %s", rule, words) << keys << line << QString(words);
        };
        const QByteArray lamps = "things: [{id: lamp, kind: token, count: 2}, {id: path, kind: track, lies_on: hex}]\n"
                                 "markers:\n- {thing: lamp, at: [1, 1]}\n- {thing: path, at: [1, 1], number: 1}\n";
        row("marker-off-map", lamps + "- {thing: lamp, corner: [9, 9, N]}", 8, "9,9 N is off the map");
        row("marker-unknown", lamps + "- {thing: lmap, at: [1, 0]}", 8, "the nearest is “lamp”");
        row("markers-too-many", lamps + "- {thing: lamp, at: [1, 0], count: 2}", 8, "makes 3");
        row("track-broken", lamps + "- {thing: path, at: [1, 0], number: 3}", 8, "no step 2");
        row("good-unknown", "prices:\n  road: {lumber: 1}\n  city: {oer: 2}", 6, "the nearest is “ore”");
        row("good-unknown", "prices:\n  road: {paper: 1}", 5, "“paper”, which is no good of this game");
        row("good-unknown", "things:\n- {id: mill, kind: piece, price: {wol: 1}}", 5, "the nearest is “wool”");
        row("price-unknown", "prices:\n  raod: {ore: 1}", 5, "the nearest is “road”");
        row("pack-missing", "packs:\n- helper", 5, "the nearest is “helpers”");
        row("pack-option-invalid", "packs: [dry-roll]\noptions:\n  dry-roll: {pennies: 3}", 6, "pennies");
        row("word-unknown", "played_rules:\n- name: A\n  may: in-turn\n  do:\n  - pay: brik\n  - score: 1", 8,
            "“brick”");
        row("thing-invalid", "things:\n- {id: a, kind: piece, replaces: ctiy, price: {ore: 1}}", 5, "“city”");
        row("thing-invalid", "things:\n- {id: a, kind: piece, at: [desret], price: {ore: 1}}", 5, "“desert”");
        row("thing-never-enters", "things:\n- {id: a, kind: piece, plays_as: road}", 5, "has no price");
        row("thing-never-enters", "things:\n- {id: a, kind: card}", 5, "no rule says");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: {built: ship}\n  do: {score: 1}", 6, "ship");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: rolled\n  do: {fix-roll: 8}", 7,
            "the dice have fallen");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: rolled\n  do: {turn: desert, into: lake}", 7,
            "plain land");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: {rolled: 1}\n  do: {score: 1}", 6,
            "never make 1");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: rolled\n  do: {renumber: hills, to: 7}", 7,
            "token shows 7");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  wins: {count: city, exactly: 1, at-least: 2}", 6,
            "two bounds");
        row("played-rule-never-fires",
            "played_rules:\n- name: A\n  counts: {price: road, in: ore}\n  if: {any: desert, at: this-piece}\n  as: "
            "{add: 1}",
            7, "before the piece has a place");
    }

    void aFaultHasItsLineIsKeptAndHasAFixThatMendsIt() {
        QFETCH(QByteArray, keys);
        QFETCH(QString, words);
        const QString rule = QString(QTest::currentDataTag()).section(':', 0, 0);
        files::ScenarioFile file = fileFrom(head + flowerText(keys));
        QCOMPARE(rulesBroken(file), QStringList{rule});
        const files::Finding finding = findingsOf(file).front();
        QVERIFY2(translated(finding.message()).contains(words), qPrintable(translated(finding.message())));
        QTEST(finding.positionIn(file.source).line, "line");
        QVERIFY(fileFrom(textOf(file)).scenario == file.scenario);
        std::get<Problem<Scenario>>(finding.problem).fix.value().apply(std::get<Scenario>(file.scenario));
        QVERIFY(!rulesBroken(file).contains(rule));
    }

    void theTargetIsReachableWithOwnSourcesOfPoints_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("more");
        const auto row = [](const char* name, const QByteArray& keys, int more) {
            QTest::newRow(name) << keys << more;
        };
        row("tokens", "things: [{id: a, kind: token, worth: 2}]\nmarkers: [{thing: a, at: [1, 1], count: 3}]", 6);
        row("a counter",
            "things: [{id: a, kind: counter, worth: 1, cap: 4}]\n"
            "played_rules: [{name: A, when: rolled, do: {take: a}}]",
            4);
        row("a piece", "things: [{id: a, kind: piece, stock: 3, worth: 3, price: {ore: 1}}]", 9);
        row("an action", "played_rules: [{name: A, may: in-turn, limit: 2, per: game, do: {score: 5}}]", 10);
        row("a title and a higher target", "packs: [harbormaster]", 2 - 1);
    }

    void theTargetIsReachableWithOwnSourcesOfPoints() {
        QFETCH(QByteArray, keys);
        const auto highestTarget = [](Scenario scenario) {
            for (scenario.victoryPoints = 3;
                 scenario.victoryPoints < 99 && problemsOf(scenario, "victory-unreachable").empty();) {
                ++scenario.victoryPoints;
            }
            return scenario.victoryPoints - 1;
        };
        QTEST(highestTarget(flower(keys)) - highestTarget(flower()), "more");
    }

    void aHexNeedsNoNumberIfARuleMayGiveItOne() {
        const QByteArrayList barren{"at: [2, 1], terrain: fields"};
        QCOMPARE(problemsOf(flower("played_rules: [{name: A, when: rolled, do: {renumber: fields}}]", barren),
                            "number-missing")
                     .size(),
                 1U);
        QVERIFY(problemsOf(flower("played_rules: [{name: A, when: rolled, do: {renumber: fields, to: 4}}]", barren),
                           "number-missing")
                    .empty());
    }

    void pointsWithoutALimitReachAnyTarget() {
        QVERIFY(!problemsOf(flower("victory_points: 90"), "victory-unreachable").empty());
        QVERIFY(problemsOf(
                    flower("victory_points: 90\nplayed_rules: [{name: A, may: in-turn, do: [{pay: brick}, {pay: ore, "
                           "amount: 2}, {score: 1}]}]"),
                    "victory-unreachable")
                    .empty());
    }

    void whatANewerVersionWroteIsReportedKeptAndUnplayed() {
        const auto file = fileFrom(head + flowerText("things: [{id: moon, kind: orbit, period: 7}]\nplayed_rules:\n"
                                                     "- {name: Tides, when: rolled, do: {flood: coast}}"));
        QCOMPARE(rulesBroken(file).count("word-unknown"), 2);
        QCOMPARE(own::unplayedIn(std::get<Scenario>(file.scenario)), (std::vector<std::string>{"Tides", "moon"}));
        QVERIFY(textOf(file).contains("period: 7") && textOf(file).contains("flood: coast"));
    }

    void aFileOfAnotherDesignerIsAPackAndGoesAlongWhenShared() {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        fileWith(folder.filePath("tolls.yaml"), head + "things: [{id: toll, kind: option, default: 1}]\nplayed_rules: "
                                                       "[{name: Toll, when: rolled, do: {score: toll}}]");
        const QString path = fileWith(folder.filePath("mine.yaml"),
                                      head + flowerText("packs: [tolls.yaml]\noptions: {tolls: {toll: 7}}"));
        const files::ScenarioFile file = files::loadScenario(path).value();
        QCOMPARE(rulesBroken(file), QStringList());
        for (const char* name : {"copy.tilewright", "copy.yaml"}) {
            QVERIFY(files::Album().copyFor(file, path, elsewhere.filePath(name)).value().write({}));
            const auto copy = std::get<Scenario>(files::loadScenario(elsewhere.filePath(name)).value().scenario);
            QVERIFY(translated(own::chaptersOf(copy).at(0).text.passages.at(0).body).contains("7 points"));
        }
    }

    void aStrangersScenarioReadsNoPackOutsideItsFolderAndNoneInACircle() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("download"));
        const QString secret = fileWith(folder.filePath("secret.yaml"),
                                        head + "played_rules: [{name: Secret, when: rolled, do: {score: 1}}]");
        for (const QByteArray& named : QByteArrayList{"map.yaml", "../secret.yaml", secret.toUtf8()}) {
            const QString path =
                fileWith(folder.filePath("download/map.yaml"), head + flowerText("packs: ['" + named + "']"));
            const files::ScenarioFile file = files::loadScenario(path).value();
            QCOMPARE(rulesBroken(file), QStringList{"pack-missing"});
            QVERIFY(own::designOf(std::get<Scenario>(file.scenario))->program->rules.empty());
        }
    }

    void whatTheEditorOffersIsWellTypedAndSurvivesASave() {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(mixedSeed(16, seed));
            Scenario scenario = islandWithEveryThing();
            RandomAuthor author(scenario, random);
            for (int rule = 0; rule < 4; ++rule) {
                author.addRule();
            }
            const QByteArray saved = textOf({scenario});
            const auto design = own::designOf(scenario);
            for (const rules::Flaw& flaw : design->program->flaws) {
                QVERIFY2(flaw.rule.id != "word-misplaced" && flaw.rule.id != "word-unknown",
                         (flaw.message.str() + saved.toStdString()).c_str());
            }
            QVERIFY2(std::get<Scenario>(fileFrom(saved).scenario) == scenario, saved.constData());
        }
    }
};

QTEST_GUILESS_MAIN(OwnRuleChecksTest)
#include "checks_test.moc"
