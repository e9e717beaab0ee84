#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/layout/tile_in_hand.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/play/record.h"
#include "model/files/bundled.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::carcassonne;
using testing::tileSetFrom;

namespace {

using Found = std::vector<Problem<Scenario>>;

const Library& library() {
    return files::carcassonneLibrary();
}

Found only(Found found, std::string_view rule) {
    std::erase_if(found, [&](const Problem<Scenario>& problem) { return problem.rule.id != rule; });
    return found;
}

Found deep(const Scenario& scenario, long long steps = 20'000'000) {
    Budget budget(steps);
    return checkDeep(scenario, library(), budget);
}

QString placesOf(const Found& problems) {
    QStringList names;
    for (const Problem<Scenario>& problem : problems) {
        for (const Place& place : problem.places) {
            names << QString::fromStdString(nameOf(place));
        }
    }
    return names.join(' ');
}

QString messagesOf(const Found& problems, Severity mildest = Severity::Note) {
    QStringList lines;
    for (const Problem<Scenario>& problem : problems) {
        if (problem.rule.severity <= mildest) {
            lines << QString::fromStdString(problem.message.str());
        }
    }
    return lines.join('\n');
}

Scenario fixed(Scenario scenario, const Found& problems) {
    problems.at(0).fix.value().apply(scenario);
    return scenario;
}

const QByteArray king = "modules: [return-of-the-king]\nsets: [base, return-of-the-king]\n";

QByteArray laid(const QByteArrayList& tiles) {
    return king + "layout:\n- {tile: " + tiles.join("}\n- {tile: ") + "}\n";
}

/// The halves show fields where the bundled ones have walls.
const QByteArray openPair = R"(modules: [return-of-the-king]
sets: [base]
tiles:
- {id: left, pair: right, features: [{kind: join, edges: [E]}]}
- {id: right, pair: left, features: [{kind: join, edges: [W]}]}
)";

Scenario templateNamed(const QString& name) {
    return std::get<Scenario>(files::loadBundled(":/scenarios/" + name + ".yaml").scenario);
}

} // namespace

class LayoutChecksTest : public QObject {
    Q_OBJECT

private slots:
    void mistakeIsReportedAtItsCellsAndItsFixRemovesIt_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* name, const QByteArray& rule, const QByteArray& body, const QString& places) {
            QTest::newRow(name) << rule << body << places;
        };
        row("nothing to start from", "start-missing", "tiles: [{id: meadow, count: 2}]", "");
        row("no tiles at all", "start-missing", "", "");
        row("misspelt tile", "layout-unknown-tile", laid({"cloistre, at: [0, 0]"}), "0,0");
        row("road against a field", "layout-edge-mismatch", laid({"cloister, at: [0, 0]", "bend, at: [1, 0]"}),
            "1,0 0,0");
        row("two in a cell", "layout-overlap", laid({"cloister, at: [0, 0]", "town, at: [0, 0]"}), "0,0");
        row("second copy of a single tile", "layout-tile-count",
            laid({"great-city, at: [0, 0]", "great-city, at: [1, 0]"}), "1,0");
        row("too few of an own tile", "layout-tile-count",
            "tiles: [{id: a}]\nlayout: [{tile: a, at: [0, 0]}, {tile: a, at: [0, 1]}]", "0,1");
        row("tile that is set aside", "layout-tile-count", laid({"town, at: [0, 0]", "cirith-ungol, at: [0, 1]"}),
            "0,1");
        row("touching at a corner only", "layout-disconnected",
            laid({"cloister, at: [0, 0]", "cloister, at: [1, 0]", "cloister, at: [2, 1]"}), "2,1");
        row("quest tile off the arrow", "layout-quest-direction",
            laid({"dunharrow, at: [0, 0]", "mount-doom, at: [0, 1]"}), "0,1 0,0");
        row("arrow turned with its tile", "layout-quest-direction",
            laid({"dunharrow, at: [0, 0], turn: 90", "mount-doom, at: [1, 0]"}), "1,0 0,0");
        row("another tile in the reserved cell", "layout-reserved-cell",
            laid({"barad-dur-west, at: [0, 0]", "cloister, at: [1, 0]"}), "1,0 0,0");
        row("halves apart", "layout-pair-apart", laid({"barad-dur-west, at: [0, 0]", "barad-dur-east, at: [0, 1]"}),
            "0,1 0,0");
    }

    void mistakeIsReportedAtItsCellsAndItsFixRemovesIt() {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, body);
        QFETCH(QString, places);
        const Scenario scenario = tileSetFrom(body);
        const Found found = only(check(scenario, library()), rule.toStdString());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].rule.severity, rule == "layout-disconnected" ? Severity::Warning : Severity::Error);
        QCOMPARE(placesOf(found), places);
        QCOMPARE(messagesOf(check(fixed(scenario, found), library()), Severity::Warning), "");
    }

    void mismatchIsMendedByTurningRatherThanRemoving() {
        const Scenario scenario = tileSetFrom(laid({"cloister, at: [0, 0]", "bend, at: [1, 0]"}));
        const Scenario mended = fixed(scenario, only(check(scenario, library()), "layout-edge-mismatch"));
        QCOMPARE(mended.layout.at(1), (LaidTile{{"bend"}, {1, 0}, Rotation::Half}));
    }

    void questTileMayLieAnywhereAlongTheArrowAndHalvesMayJoin() {
        const Scenario scenario =
            tileSetFrom(laid({"dunharrow, at: [0, 0]", "cloister, at: [1, 0]", "mount-doom, at: [2, 0]",
                              "barad-dur-west, at: [1, 1]", "barad-dur-east, at: [2, 1]"}));
        QCOMPARE(messagesOf(check(scenario, library()), Severity::Warning), "");
    }

    void legalCellsAreThoseWhereLayingAddsNoProblem() {
        const Scenario scenario =
            tileSetFrom(laid({"dunharrow, at: [0, 0]", "town, at: [0, -1]", "barad-dur-west, at: [0, 1]"}));
        const std::shared_ptr<const Rulebook> rules = compile(scenario, library());
        for (const char* id : {"great-city", "crossroads", "mount-doom", "barad-dur-east", "dunharrow"}) {
            const TileInHand hand(rules, scenario.layout, TileId{id});
            const std::vector<Cell> lit = hand.legalCells();
            for (const Cell cell : {Cell{0, -2}, {1, -1}, {1, 0}, {1, 1}, {0, 2}, {-1, 1}, {-1, 0}, {-1, -1}}) {
                Scenario next = scenario;
                next.layout = hand.over(cell, Rotation::None).layout;
                QCOMPARE(std::ranges::count(lit, cell) == 1, isLegal(check(next, library())));
            }
        }
    }

    void pairWithOrdinarySidesCanBeBlockedInTheGameShown() {
        const Scenario scenario = tileSetFrom(openPair);
        const Found found = only(deep(scenario, 4'000'000), "pair-can-be-blocked");
        QCOMPARE(found.size(), 1);
        const Example& witness = *found[0].witness.value();
        QVERIFY(!replay(compile(scenario, library()), witness).misplay);
        QVERIFY(witness.turns.back().setAside);
        QCOMPARE(Place(witness.turns.back().tile), found[0].places.front());
        QVERIFY(only(deep(fixed(scenario, found), 4'000'000), "pair-can-be-blocked").empty());
    }

    void pairAmongPlainMeadowsCannotBeBlocked() {
        const QByteArray meadows = QByteArray(openPair).replace("sets: [base]", "layout: [{tile: m, at: [0, 0]}]");
        QCOMPARE(messagesOf(deep(tileSetFrom(meadows + "- {id: m, count: 9}"))), "");
    }

    void unclosableFeature_data() {
        QTest::addColumn<QByteArray>("tiles");
        QTest::addColumn<bool>("closable");
        const auto tile = [](int count, const QByteArray& features) {
            return "- {id: t, count: " + QByteArray::number(count) + ", features: [" + features + "]}\n";
        };
        QTest::newRow("straight roads never end") << tile(9, "{kind: road, edges: [N, S]}") << false;
        QTest::newRow("three bends make no ring") << tile(3, "{kind: road, edges: [N, E]}") << false;
        QTest::newRow("four bends do") << tile(4, "{kind: road, edges: [N, E]}") << true;
        QTest::newRow("one town has no partner") << tile(1, "{kind: city, edges: [N]}") << false;
        QTest::newRow("two towns close") << tile(2, "{kind: city, edges: [N]}") << true;
        QTest::newRow("cloister with seven neighbours") << tile(6, "{kind: cloister}") << false;
        QTest::newRow("cloister with eight") << tile(7, "{kind: cloister}") << true;
    }

    void unclosableFeature() {
        QFETCH(QByteArray, tiles);
        QFETCH(bool, closable);
        const Scenario scenario = tileSetFrom("layout: [{tile: m, at: [0, 0]}]\ntiles:\n- {id: m, count: 2}\n" + tiles);
        const Found all = deep(scenario);
        const Found found = only(all, "feature-unclosable");
        QVERIFY(only(all, "undecided").empty());
        QCOMPARE(placesOf(found), closable ? "" : "t");
        if (!closable && found[0].fix) {
            QVERIFY(only(deep(fixed(scenario, found)), "feature-unclosable").empty());
        }
    }

    void holeInTheLayoutThatNoTileFillsLeavesItsCityOpen() {
        // The hole at 0,0 has city on two opposite sides and road on the others.
        const Scenario scenario = tileSetFrom(laid({"town, at: [0, -1], turn: 180", "town, at: [0, 1]",
                                                    "straight-road, at: [-1, 0]", "straight-road, at: [1, 0]"}));
        QCOMPARE(placesOf(only(deep(scenario, 3'000'000), "feature-unclosable")), "0,-1 0,1 -1,0 1,0");
    }

    void tileThatOftenFindsNoPlaceIsReportedWithItsRateAndAGame() {
        // The great city has a place only if the town was drawn before it, which is so in half of all deals.
        const Scenario scenario = tileSetFrom(R"(layout: [{tile: m, at: [0, 0]}]
tiles:
- {id: m}
- {id: town, features: [{kind: city, edges: [N]}]}
- {id: great, features: [{kind: city, edges: [N, E, S, W]}]}
)");
        const Found found = only(deep(scenario), "tile-often-dead");
        QCOMPARE(placesOf(found), "great");
        const double percent = QRegularExpression(R"(([\d.]+) %)").match(messagesOf(found)).captured(1).toDouble();
        QVERIFY2(std::abs(percent - 50) < 5, qPrintable(messagesOf(found)));
        const Example& witness = *found[0].witness.value();
        QCOMPARE(witness.turns, (std::vector<RecordedTurn>{{.tile = {"great"}, .setAside = true}}));
    }

    void runningOutOfStepsIsUndecidedAndNeverAWarning() {
        const Found found = deep(tileSetFrom(openPair), 100);
        QCOMPARE(found.size(), 3);
        QCOMPARE(only(found, "undecided").size(), 3);
    }

    void cancelledChecksSpendNextToNothing() {
        std::stop_source edit;
        edit.request_stop();
        Budget budget(Budget::aboutTwoSeconds, edit.get_token());
        QCOMPARE(messagesOf(checkDeep(tileSetFrom(openPair), library(), budget), Severity::Warning), "");
        QVERIFY(Budget::aboutTwoSeconds - budget.left() < 10'000);
    }

    void templateIsFreeOfWarningsAndItsExamplesScoreByTheRules_data() {
        QTest::addColumn<QString>("scores");
        QTest::newRow("empty-expansion") << "4:3";
        QTest::newRow("castle-lords") << "2:0 15:0 0:28 8:0";
        QTest::newRow("return-of-the-king") << "2:0 4:2 6:0 1:0";
        QTest::newRow("lords-and-kings-on-the-river") << "6:0 10:0";
    }

    void templateIsFreeOfWarningsAndItsExamplesScoreByTheRules() {
        const Scenario scenario = templateNamed(QTest::currentDataTag());
        QCOMPARE(messagesOf(check(scenario, library()), Severity::Warning), "");
        QCOMPARE(messagesOf(deep(scenario, Budget::aboutTwoSeconds)), "");
        QStringList finals;
        for (const Shared<Example>& example : scenario.examples) {
            const Account game = replay(compile(scenario, library()), *example);
            QVERIFY2(!game.misplay, game.misplay ? game.misplay->reason.str().c_str() : "");
            finals << QString("%1:%2").arg(game.finalScores.at(0)).arg(game.finalScores.at(1));
        }
        QTEST(finals.join(' '), "scores");
    }
};

QTEST_GUILESS_MAIN(LayoutChecksTest)
#include "layout_checks_test.moc"
