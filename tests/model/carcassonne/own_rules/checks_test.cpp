// What is said of a designer's rules before they are played, and of files that get them wrong.
#include "model/catan/modules/own/own.h"
#include "model/files/findings.h"
#include "tests/support/own_rules_table.h"
#include "tests/support/random_sentences.h"

#include <QTemporaryDir>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray mills = "sets: [base]\nsymbols: [{id: mill, feature: road}]\n"
                         "tiles: [{id: mill, count: 4, features: [{kind: road, edges: [W, E], marks: [mill]}]}]\n";
const QByteArray head = "format: 1\ngame: carcassonne\n";

std::vector<files::Finding> findingsOf(const files::ScenarioFile& file, const QString& path = {}) {
    std::vector<files::Finding> found = files::quickFindings(file.scenario, file.source, files::libraryFor(file, path));
    std::erase_if(found, [](const files::Finding& each) { return each.rule().severity == Severity::Note; });
    return found;
}

QStringList rulesBroken(const files::ScenarioFile& file, const QString& path = {}) {
    QStringList ids;
    for (const files::Finding& finding : findingsOf(file, path)) {
        ids << QString::fromStdString(std::string(finding.rule().id));
    }
    return ids;
}

std::vector<std::string> unplayedRulesOf(const files::ScenarioFile& file) {
    const auto& scenario = std::get<Scenario>(file.scenario);
    return own::unplayedIn(scenario, libraryOf(scenario)).rules;
}

} // namespace

class OwnRuleChecksTest : public QObject {
    Q_OBJECT

private slots:
    // The keys start on line 6.
    void aFaultHasItsLineAndAFixThatMendsIt_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* rule, const char* keys, int line, const char* words) {
            QTest::addRow("%s: %s", rule, words) << QByteArray(keys) << line << QString(words);
        };
        row("word-unknown", "played_rules:\n- name: A\n  when: tile-laid\n  do:\n    - score: 1\n    - scroe: 2", 11,
            "“score”");
        row("word-unknown", "played_rules:\n- name: A\n  when: tile-laid\n  if: {any: mil}\n  do: {score: 1}", 9,
            "“mill”");
        row("word-unknown", "played_rules:\n- name: A\n  when: tile-laid\n  do:\n    score: 1\n    fro: rivals", 11,
            "“for”");
        row("word-unknown",
            "things: [{id: a, kind: counter, worth: 1}]\nplayed_rules:\n- {name: A, when: tile-laid, do: {takke: a}}",
            8, "“take”");
        row("word-unknown", "things:\n- {id: a, kind: countr}", 7, "“counter”");
        row("word-unknown", "things:\n- {id: a, kind: piece, claims: [raod]}", 7, "“road”");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  when: {tile-laid: inn}\n  do: {score: 1}", 8,
            "no tile in play shows an inn");
        row("played-rule-never-fires",
            "things: [{id: a, kind: counter, start: 1, worth: 1}]\nplayed_rules:\n- name: A\n  wins: {number: a, "
            "at-least: 2}",
            9, "never rises above 1");
        row("played-rule-never-fires",
            "played_rules:\n- name: A\n  when: {scored: road}\n  do: {score: 1, for: {majority: this-feature}}", 9,
            "have gone home");
        row("played-rule-never-fires", "played_rules:\n- name: A\n  never: {taken: follower, by: tower}", 8,
            "The Tower is off");
        row("counter-idle", "things:\n- {id: a, kind: counter, worth: 1}", 7, "nothing raises");
        row("counter-idle", "things:\n- {id: a, kind: counter, start: 2}", 7, "no rule spends it");
        row("thing-never-enters", "things:\n- {id: a, kind: figure}", 7, "no rule puts the neutral figure");
        row("thing-never-enters", "things:\n- {id: a, kind: die}", 7, "no rule uses the die");
        row("thing-invalid", "things:\n- {id: a, kind: counter, start: 5, cap: 2, worth: 1}", 7,
            "starts above its cap");
        row("thing-clash", "things:\n- {id: a, kind: piece}\n- {id: A, kind: piece}", 8, "two things");
        row("tokens-too-few",
            "things:\n- {id: a, kind: token, count: 3}\nplayed_rules:\n- {name: A, when: {tile-laid: mill}, do: {put: "
            "a, at: new-tile}}",
            7, "put 4 of");
        row("played-rule-cycle",
            "things: [{id: a, kind: counter, worth: 1}]\nplayed_rules:\n- {name: A, when: {gains: a}, do: {take: a}}",
            8, "fires the same rule again");
        row("played-rule-duplicate",
            "played_rules:\n- {name: A, when: tile-laid, do: {score: 1}}\n- {name: A, when: tile-laid, do: {score: 2}}",
            8, "two rules");
        row("never-leaves-no-move", "played_rules:\n- {name: A, never: {laid: mill}}", 7, "leaves no place");
        row("pack-option-invalid", "packs: [meteorites]\noptions:\n  meteorites: {impact: strongr}", 8, "“stronger”");
    }

    void aFaultHasItsLineAndAFixThatMendsIt() {
        QFETCH(QByteArray, keys);
        QFETCH(QString, words);
        const QString rule = QString(QTest::currentDataTag()).section(':', 0, 0);
        files::ScenarioFile file = fileFrom(head + mills + keys);
        QCOMPARE(rulesBroken(file), QStringList{rule});
        const files::Finding finding = findingsOf(file).front();
        QVERIFY2(translated(finding.message()).contains(words), qPrintable(translated(finding.message())));
        QTEST(finding.positionIn(file.source).line, "line");
        std::get<Problem<Scenario>>(finding.problem).fix.value().apply(std::get<Scenario>(file.scenario));
        QVERIFY(!rulesBroken(file).contains(rule));
    }

    void aSymbolOnNoTileIsOfferedOne() {
        Scenario scenario = tileSetFrom("sets: [base]\nsymbols: [{id: mill, feature: road}]");
        const auto unused = [&] {
            auto found = check(scenario, libraryOf(scenario));
            std::erase_if(found, [](const auto& problem) { return problem.rule.id != "symbol-unused"; });
            return found;
        };
        QCOMPARE(unused().size(), 1U);
        unused().front().fix.value().apply(scenario);
        QCOMPARE(unused().size(), 0U);
    }

    void aWordOfTheWrongTypeIsNamed() {
        for (const char* effect : {"{score: new-tile}", "{take: mill}", "{score: 1.5}", "{remove: mill}",
                                   "{remove: that-piece}", "{score: [1, 2]}"}) {
            const auto file = fileFrom(head + mills + "played_rules: [{name: A, when: tile-laid, do: " + effect + "}]");
            QCOMPARE(rulesBroken(file), QStringList{"word-misplaced"});
        }
    }

    void whatANewerVersionWroteIsReportedKeptAndUnplayed() {
        const auto file =
            fileFrom(head + mills +
                     "things: [{id: moon, kind: orbit, period: 7}]\nplayed_rules:\n"
                     "- {name: Tides, when: tile-laid, do: [{score: 1}, {flood: new-tile, depth: [2, {ebb: 1}]}]}\n"
                     "- {name: Plain, when: tile-laid, do: {score: 5}}");
        QCOMPARE(rulesBroken(file).count("word-unknown"), 2);
        QCOMPARE(unplayedRulesOf(file), (std::vector<std::string>{"Tides", "moon"}));
        const QByteArray saved = textOf(file);
        QVERIFY(fileFrom(saved).scenario == file.scenario);
        for (const char* kept : {"kind: orbit", "period: 7", "flood: new-tile", "ebb: 1"}) {
            QVERIFY2(saved.contains(kept), kept);
        }
        CarcassonneTable table(
            {.keys = "played_rules:\n- {name: Tides, when: tile-laid, do: [{score: 1}, {flood: new-tile}]}\n"
                     "- {name: Plain, when: tile-laid, do: {score: 5}}"});
        table.turn(1, "field 3,0");
        QCOMPARE(table.scores(), (Scores{5, 0}));
    }

    void aRuleMayBeTypedInAnyCaseAndOrder() {
        CarcassonneTable table({.keys = "things: [{id: Sack, kind: Counter, worth: 3}]\n"
                                        "played_rules: [{do: [{amount: '2', Take: sack}], name: A, When: Tile-Laid}]"});
        table.turn(1, "field 3,0");
        QCOMPARE(table.finalScores(), (Scores{6, 0}));
    }

    void aThingsIdWinsOverABuiltInName() {
        OwnRulesTable table({"id: inn, kind: counter\nid: drawn, kind: counter, start: 4",
                             "when: tile-laid, do: {take: inn, amount: drawn}"});
        table.turn(1, "field 3,0");
        QCOMPARE(table.count(1, "inn"), 4);
    }

    void whatIsPastALimitIsRefused_data() {
        QTest::addColumn<QByteArray>("keys");
        QByteArray things = "things:\n";
        QByteArray sentences = "played_rules:\n";
        for (int number = 0; number < 121; ++number) {
            things += "- {id: t" + QByteArray::number(number) + ", kind: option}\n";
            sentences += "- {name: r" + QByteArray::number(number) + ", when: tile-laid, do: {score: 1}}\n";
        }
        const QByteArray rule = "played_rules:\n- {name: A, when: tile-laid, do: {score: %}}";
        QTest::newRow("things") << things;
        QTest::newRow("rules") << sentences;
        QTest::newRow("words") << QByteArray(rule).replace("%", "{sum: [" + QByteArray("1, ").repeated(400) + "1]}");
        QTest::newRow("depth") << QByteArray(rule).replace("%", QByteArray("{sum: ").repeated(16) + '1' +
                                                                    QByteArray("}").repeated(16));
    }

    void whatIsPastALimitIsRefused() {
        QFETCH(QByteArray, keys);
        const auto file = fileFrom(head + mills + keys);
        QCOMPARE(rulesBroken(file), QStringList{"rules-too-large"});
        QVERIFY(fileFrom(textOf(file)).scenario == file.scenario);
    }

    void aFileOfAnotherDesignerIsAPackWithItsOwnOptions() {
        const QTemporaryDir folder;
        fileWith(folder.filePath("tolls.yaml"), head + mills +
                                                    "things: [{id: toll, kind: option, default: 1}]\nplayed_rules: "
                                                    "[{name: Toll, when: game-ends, do: {score: toll, for: player}}]");
        const QString path = folder.filePath("mine.yaml");
        const auto file = fileFrom(head + "sets: [base]\npacks: [tolls.yaml]\noptions: {tolls: {toll: 7}}");
        QCOMPARE(rulesBroken(file, path), QStringList());
        carcassonne::Game game(compile(std::get<Scenario>(file.scenario), files::libraryFor(file, path).forCarcassonne),
                               2);
        QCOMPARE(game.state().pack.tilesToDraw(), 71 + 4);
        game.finish();
        QCOMPARE(game.scores(), (Scores{7, 7}));
    }

    void aStrangersPackLeadsNeitherInACircleNorOutOfItsFolder() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("download"));
        const QByteArray rule = "played_rules: [{name: Secret, when: tile-laid, do: {score: 1}}]";
        const QString secret = fileWith(folder.filePath("secret.yaml"), head + rule);
        fileWith(folder.filePath("download/beside.yaml"), head + rule);
        const auto file = fileFrom(head + "sets: [base]\npacks: [download/pack.yaml]");
        const QString path = folder.filePath("mine.yaml");
        for (const QByteArray& named : QByteArrayList{"beside.yaml", "pack.yaml", "../secret.yaml", secret.toUtf8()}) {
            fileWith(folder.filePath("download/pack.yaml"), head + "packs: ['" + named + "']");
            const bool isFine = named == "beside.yaml";
            QCOMPARE(files::isLegal(findingsOf(file, path)), isFine);
            const auto design =
                own::designOf(std::get<Scenario>(file.scenario), files::libraryFor(file, path).forCarcassonne, true);
            QCOMPARE(design->program->rules.size(), isFine ? 1U : 0U);
        }
    }

    void whatTheEditorOffersIsWellTypedAndSurvivesASave() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(mixedSeed(15, seed));
            Scenario scenario = scenarioWithEveryThing();
            RandomAuthor author(scenario, random);
            for (int rule = 0; rule < 4; ++rule) {
                author.addRule();
            }
            const QByteArray saved = textOf({scenario});
            const auto design = own::designOf(scenario, libraryOf(scenario));
            for (const rules::Flaw& flaw : design->program->flaws) {
                QVERIFY2(flaw.rule.id != "word-misplaced" && flaw.rule.id != "word-unknown",
                         (flaw.message.str() + saved.toStdString()).c_str());
            }
            QVERIFY2(std::get<Scenario>(fileFrom(saved).scenario) == scenario, saved.constData());
        }
    }

    void theManualHasEveryWord() {
        for (const auto& [page, vocabulary] : {std::pair("../docs/carcassonne-words.md", &own::vocabulary()),
                                               std::pair("../docs/catan-words.md", &catan::own::vocabulary())}) {
            const QByteArray manual = contentsOf("../docs/rule-words.md") + contentsOf(page);
            for (const rules::WordSpec& word : vocabulary->all()) {
                const QByteArray key = '`' + QByteArray::fromStdString(std::string(word.key)) + '`';
                QVERIFY2(manual.contains(key), (key + " is missing from " + page).constData());
            }
        }
    }
};

QTEST_GUILESS_MAIN(OwnRuleChecksTest)
#include "checks_test.moc"
