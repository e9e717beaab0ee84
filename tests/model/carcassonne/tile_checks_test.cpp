#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/files/bundled.h"
#include "model/files/findings.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

/// The body starts on line 3.
files::ScenarioFile fileWith(const QByteArray& body) {
    return files::decodeScenario("format: 1\ngame: carcassonne\n" + body, "test.yaml").value();
}

Scenario scenarioWith(const QByteArray& body) {
    return std::get<Scenario>(fileWith(body).scenario);
}

std::vector<Problem<Scenario>> problemsOf(const Scenario& scenario, const QByteArray& rule) {
    std::vector<Problem<Scenario>> found = check(scenario, files::carcassonneLibrary());
    std::erase_if(found, [&](const Problem<Scenario>& problem) { return problem.rule.id != rule.toStdString(); });
    return found;
}

QString placesOf(const std::vector<Problem<Scenario>>& problems) {
    QStringList names;
    for (const Problem<Scenario>& problem : problems) {
        for (const Place& place : problem.places) {
            names << QString::fromStdString(nameOf(place));
        }
    }
    return names.join(' ');
}

Scenario fixed(Scenario scenario, const QByteArray& rule) {
    problemsOf(scenario, rule).at(0).fix.value().apply(scenario);
    return scenario;
}

/// The base game and one tile, `t`, with these keys.
QByteArray tile(const QByteArray& keys) {
    return "sets: [base]\ntiles:\n- {id: t, " + keys + "}\n";
}

QByteArray features(const QByteArray& list) {
    return tile("features: [" + list + "]");
}

const QByteArray king = "modules: [return-of-the-king]\n";
const QByteArray lords = "modules: [castle-lords]\n";
const QByteArray castleByTown = "{kind: city, edges: [N]}, {kind: road, edges: [S], marks: [lord-castle]}";
const QByteArray openEast = "features: [{kind: join, edges: [E]}, {kind: wall, edges: [N, S, W]}]";
const QByteArray openWest = "features: [{kind: join, edges: [W]}, {kind: wall, edges: [N, E, S]}]";
const QByteArray pair = tile("pair: u, " + openEast) + "- {id: u, pair: t, " + openWest + "}\n";
const QByteArray stream = "- {id: stream, features: [{kind: river, edges: [N, S]}]}\n";
const QByteArray spring = "- {id: source, features: [{kind: river, edges: [N], marks: [spring]}]}\n";
const QByteArray lake = "- {id: pond, features: [{kind: river, edges: [N], marks: [lake]}]}\n";
const QByteArray withRiver = "modules: [river]\nsets: [base]\ntiles:\n";
const QByteArray well = "symbols: [{id: well, feature: road}]\n";
const QByteArray roadsOnly =
    "layout: [{tile: a, at: [0, 0]}]\ntiles:\n- {id: a, count: 2, features: [{kind: road, edges: [N, S]}]}\n";
const QByteArray allCity = "features: [{kind: city, edges: [N, E, S, W]}]}\n";

} // namespace

class TileChecksTest : public QObject {
    Q_OBJECT

private slots:
    void mistakeIsReportedAtItsTilesAndItsFixRemovesIt_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<int>("severity");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("places");
        QTest::addColumn<bool>("hasFix");
        const auto row = [](const char* name, const QByteArray& rule, Severity severity, const QByteArray& body,
                            const QString& places, bool hasFix = true) {
            QTest::newRow(name) << rule << static_cast<int>(severity) << body << places << hasFix;
        };
        using enum Severity;
        row("city and road on one side", "edge-claimed-twice", Error,
            features("{kind: city, edges: [N]}, {kind: road, edges: [N, S]}"), "t");
        row("field on a city side", "edge-claimed-twice", Error,
            features("{kind: city, edges: [N]}, {kind: field, edges: [NNW, ENE, ESE, SSE, SSW, WSW, WNW]}"), "t");
        row("two fields on one half", "edge-claimed-twice", Error,
            features("{kind: field, edges: [NNW, NNE]}, {kind: field, edges: [NNE]}"), "t");
        row("road through a city", "features-cross", Error,
            features("{kind: city, edges: [W, E]}, {kind: road, edges: [N, S]}"), "t");
        row("cloister on a side", "feature-edges", Error, features("{kind: cloister, edges: [N]}"), "t");
        row("road from nowhere", "feature-edges", Warning, features("{kind: road}"), "t");
        row("fields with a gap", "field-mismatch", Warning, features("{kind: field, edges: [NNW]}"), "t");
        row("field feeding no city", "field-mismatch", Warning,
            features("{kind: field, edges: [NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW], cities: [N]}"), "t");
        row("lord's castle in a city", "mark-misplaced", Error,
            features("{kind: city, edges: [N], marks: [lord-castle]}"), "t");
        row("inn on the whole tile", "mark-misplaced", Error,
            tile("marks: [inn], features: [{kind: road, edges: [N]}]"), "t");
        row("volcano on a road", "mark-misplaced", Error, features("{kind: road, edges: [N], marks: [volcano]}"), "t");
        row("pennant on a road", "mark-misplaced", Error, features("{kind: road, edges: [N], pennants: 1}"), "t");
        row("road symbol in a city", "mark-misplaced", Error,
            well + features("{kind: city, edges: [N], marks: [well]}"), "t");
        row("field symbol in a city", "mark-misplaced", Error,
            "symbols: [{id: hay, feature: field}]\n" + features("{kind: city, edges: [N], marks: [hay]}"), "t");
        row("misspelt mark", "mark-unknown", Warning, features("{kind: city, edges: [N], marks: [catedral]}"), "t");
        row("foreign mark", "mark-unknown", Warning, features("{kind: road, edges: [N], marks: [ferry]}"), "t");
        row("inn without its module", "mark-inactive", Note, features("{kind: road, edges: [N], marks: [inn]}"), "t");
        row("arrow without its module", "mark-inactive", Note, tile("quest: N"), "t");
        row("arrow whose option is off", "mark-inactive", Note,
            king + "options: {return-of-the-king: {quests: false}}\n" + tile("quest: N"), "t", false);
        const QByteArray noFarmers = "options: {base: {farmers: false}}\n";
        row("Paths without farmers", "mark-inactive", Note, king + noFarmers + tile("marks: [paths-of-the-dead]"), "t",
            false);
        row("field symbol without farmers", "mark-inactive", Note,
            noFarmers + "symbols: [{id: hay, feature: field}]\n" + features("{kind: field, marks: [hay]}"), "t", false);
        row("dragon and no volcano", "dragon-without-volcano", Warning,
            "modules: [princess-and-dragon]\n" + tile("marks: [dragon]"), "t");
        row("castle on a through road", "castle-road-runs-on", Warning,
            lords + features("{kind: road, edges: [E, W], marks: [lord-castle]}"), "t");
        row("castle road to the gate", "castle-road-runs-on", Warning, lords + features(castleByTown), "t");
        row("castle road between listed fields", "castle-road-runs-on", Warning,
            lords + features(castleByTown +
                             ", {kind: field, edges: [ENE, ESE, SSE]}, {kind: field, edges: [SSW, WSW, WNW]}"),
            "t");
        row("more features than play holds", "features-too-many", Warning,
            features(QByteArray("{kind: cloister}, ").repeated(30)), "t", false);
        row("symbol twice", "symbol-duplicate", Error,
            "symbols: [{id: well, feature: road}, {id: well, feature: city}]", "");
        row("symbol named like a mark", "symbol-duplicate", Error, "symbols: [{id: inn, feature: road}]", "");
        row("symbol on no tile", "symbol-unused", Note, well, "");
        row("turned twin", "tile-duplicate", Note,
            tile("quest: N, features: [{kind: city, edges: [N]}, {kind: road, edges: [E]}]") +
                "- {id: u, quest: E, features: [{kind: road, edges: [S]}, {kind: city, edges: [E]}]}",
            "u t");
        row("twin with its fields spelt out", "tile-duplicate", Note,
            tile("") + "- {id: u, features: [{kind: field, edges: [NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW]}]}", "u t");
        row("twin of a bundled tile", "tile-duplicate", Note, features("{kind: cloister}"), "t cloister", false);
        row("pass without mountains", "tile-set-aside", Note, king + tile("marks: [mountain-pass]"), "t", false);
        row("lone city among roads", "tile-unplaceable", Error, roadsOnly + "- {id: t, " + allCity, "t", false);
        row("missing half", "pair-incomplete", Error, tile("pair: u, " + openEast), "t");
        row("half of itself", "pair-incomplete", Error, tile("pair: t, " + openEast), "t");
        row("open side and no pair", "pair-incomplete", Error, tile(openEast), "t");
        row("half not named back", "pair-incomplete", Error,
            tile("pair: u, " + openEast) + "- {id: u, " + openWest + "}", "t u");
        row("halves of different counts", "pair-incomplete", Error,
            tile("pair: u, " + openEast) + "- {id: u, count: 2, pair: t, " + openWest + "}", "u t");
        row("closed half", "pair-open-side", Error, tile("pair: u") + "- {id: u, pair: t, " + openWest + "}", "t");
        row("half open twice", "pair-open-side", Error,
            tile("pair: u, features: [{kind: join, edges: [N, E]}]") + "- {id: u, pair: t, " + openWest + "}", "t");
        row("pair and no arrow", "eye-without-quests", Warning, king + pair, "t", false);
        row("one door", "paths-count", Warning, king + tile("marks: [paths-of-the-dead]"), "t", false);
        row("three doors", "paths-count", Warning, king + tile("count: 3, marks: [paths-of-the-dead]"), "t", false);
        row("river without a source", "river-ends", Error, withRiver + stream + lake, "stream pond");
        row("river without an end", "river-ends", Error, withRiver + spring + stream, "source stream");
        row("id twice", "id-duplicate", Error, tile("") + "- {id: t, quest: N}", "t");
        row("id of a bundled tile", "id-duplicate", Note, "sets: [base]\ntiles: [{id: cloister}]", "cloister");
        row("misspelt set", "set-unknown", Error, "sets: [bace]", "");
        row("set twice", "set-repeated", Note, "sets: [base, tower, base]", "");
        row("20,001 tiles", "set-too-large", Error,
            "tiles: [{id: a, count: 9999}, {id: b, count: 9999}, {id: c, count: 3}]", "", false);
        row("second dragon and no first", "module-missing", Error, "modules: [dual-dragon]", "");
    }

    void mistakeIsReportedAtItsTilesAndItsFixRemovesIt() {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, body);
        const Scenario scenario = scenarioWith(body);
        const auto problems = problemsOf(scenario, rule);
        QCOMPARE(problems.size(), 1U);
        QTEST(static_cast<int>(problems[0].rule.severity), "severity");
        QTEST(placesOf(problems), "places");
        QTEST(problems[0].fix.has_value(), "hasFix");
        if (problems[0].fix) {
            QCOMPARE(problemsOf(fixed(scenario, rule), rule).size(), 0U);
        }
    }

    void nearMissIsNotReported_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("body");
        const auto row = [](const char* name, const QByteArray& rule, const QByteArray& body) {
            QTest::newRow(name) << rule << body;
        };
        row("bridge", "features-cross",
            features("{kind: city, edges: [W, E]}, {kind: road, edges: [N, S], marks: [bridge]}"));
        row("passage", "features-cross",
            features("{kind: city, edges: [W, E], marks: [passage]}, {kind: road, edges: [N, S]}"));
        row("castle in open land", "castle-road-runs-on",
            lords + features("{kind: road, edges: [S], marks: [lord-castle]}"));
        row("castle at a junction", "castle-road-runs-on",
            lords + features(castleByTown + ", {kind: road, edges: [E]}"));
        row("two bends", "features-cross", features("{kind: road, edges: [N, E]}, {kind: road, edges: [S, W]}"));
        row("symbol at home", "mark-misplaced", well + features("{kind: road, edges: [N], marks: [well]}"));
        row("mirror images", "tile-duplicate",
            features("{kind: city, edges: [N]}, {kind: road, edges: [E]}") +
                "- {id: u, features: [{kind: city, edges: [N]}, {kind: road, edges: [W]}]}");
        row("arrows that differ", "tile-duplicate",
            tile("quest: N, features: [{kind: road, edges: [N]}]") +
                "- {id: u, quest: S, features: [{kind: road, edges: [N]}]}");
        row("halves that look alike", "tile-duplicate", pair);
        row("20,000 tiles", "set-too-large", "tiles: [{id: a, count: 9999}, {id: b, count: 9999}, {id: c, count: 2}]");
        row("a second copy to meet", "tile-unplaceable", roadsOnly + "- {id: t, count: 2, " + allCity);
        row("a wall to meet", "tile-unplaceable",
            roadsOnly + "- {id: w, features: [{kind: wall, edges: [N]}]}\n- {id: t, " + allCity);
        row("whole pair", "pair-incomplete", pair);
        row("one open side each", "pair-open-side", pair);
        row("pair and an arrow", "eye-without-quests", king + pair + "- {id: v, quest: N}");
        row("two doors on one tile", "paths-count", king + tile("count: 2, marks: [paths-of-the-dead]"));
        row("whole river", "river-ends", withRiver + spring + stream + lake);
        row("unmarked ends", "river-ends",
            withRiver + stream + "- {id: end, count: 2, features: [{kind: river, edges: [N]}]}");
        row("pass with mountains", "tile-set-aside",
            "modules: [return-of-the-king, mountains]\n" + tile("marks: [mountain-pass]"));
    }

    void nearMissIsNotReported() {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, body);
        QCOMPARE(problemsOf(scenarioWith(body), rule).size(), 0U);
    }

    void clashIsOnTheLineOfTheLaterItem() {
        const files::ScenarioFile file = fileWith("sets: [base]\ntiles:\n- id: t\n  features:\n"
                                                  "  - {kind: city, edges: [N]}\n  - {kind: road, edges: [N]}\n"
                                                  "- id: t\n");
        QMap<QByteArray, int> lines;
        for (const auto& finding : quickFindings(file.scenario, file.source, files::libraryFor(file, {}))) {
            lines[QByteArray::fromStdString(std::string(finding.rule().id))] = finding.positionIn(file.source).line;
        }
        QCOMPARE(lines["edge-claimed-twice"], 8);
        QCOMPARE(lines["id-duplicate"], 9);
    }

    void fixesKeepWhatWasMeant() {
        const QByteArray town = "{kind: city, edges: [N]";
        QCOMPARE(
            fixed(scenarioWith(features(town + ", marks: [lord-castle]}, {kind: road, edges: [S]}")), "mark-misplaced"),
            scenarioWith(features(town + "}, {kind: road, edges: [S], marks: [lord-castle]}")));
        QCOMPARE(fixed(scenarioWith(features(town + ", marks: [catedral]}")), "mark-unknown"),
                 scenarioWith(features(town + ", marks: [cathedral]}")));
        QCOMPARE(fixed(scenarioWith(tile("pair: u, " + openEast)), "pair-incomplete"), scenarioWith(pair));
    }

    void mergedTwinStillLiesAsItDid() {
        const QByteArray twin = "- {id: u, count: 2, features: [{kind: road, edges: [E]}]}\n";
        QCOMPARE(fixed(scenarioWith(features("{kind: road, edges: [N]}") + twin +
                                    "layout: [{tile: u, at: [0, 0], turn: 90}]"),
                       "tile-duplicate"),
                 scenarioWith(tile("count: 3, features: [{kind: road, edges: [N]}]") +
                              "layout: [{tile: t, at: [0, 0], turn: 180}]"));
    }

    void setWithoutItsModuleIsLegalAndGetsOneNoteForEachMark() {
        const Scenario scenario = scenarioWith("sets: [base, princess-and-dragon]");
        QVERIFY(isLegal(check(scenario, files::carcassonneLibrary())));
        // Volcano, dragon, portal and princess.
        QCOMPARE(problemsOf(scenario, "mark-inactive").size(), 4U);
    }

    void everyBundledSetIsCleanEvenAsTheScenariosOwn() {
        const Library& library = files::carcassonneLibrary();
        for (const TileSet& set : library.sets) {
            Scenario scenario = scenarioWith("sets: [base]");
            scenario.modules.insert(parseWord<Module>(set.name.text).value_or(Module::Siege));
            mixIn(scenario, set.name, true);
            adoptSet(scenario, library, set);
            for (const Problem<Scenario>& problem : check(scenario, library)) {
                QVERIFY2(problem.rule.severity == Severity::Note, problem.message.str().c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TileChecksTest)
#include "tile_checks_test.moc"
