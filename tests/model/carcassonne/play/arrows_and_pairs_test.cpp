#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/modules/texts.h"
#include "model/carcassonne/play/scene.h"
#include "tests/support/carcassonne_table.h"

#include <QRegularExpression>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray abbey = "own_pair: {name: Abbey, text: Its bell rings., icon: monastery}";
const QByteArray tiles = "id: quest, quest: E\n"
                         "id: gate, quest: N, features: [{kind: city, edges: [N]}]\n"
                         "id: nave, count: 1, pair: choir, marks: [relic], " +
                         abbey +
                         ", features: [{kind: join, edges: [E]}, {kind: cloister}]\n"
                         "id: choir, count: 1, pair: nave, " +
                         abbey + ", features: [{kind: join, edges: [W]}]\n";
const QByteArray towerTiles = "id: west, count: 1, pair: east, features: [{kind: join, edges: [E]}]\n"
                              "id: east, count: 1, pair: west, features: [{kind: join, edges: [W]}]\n";
const QByteArray relic = "symbols: [{id: relic, feature: tile}]\n";

CarcassonneTable tableWith(const QByteArray& keys = {}) {
    return CarcassonneTable({"arrows-and-pairs", tiles, relic + keys});
}

CarcassonneTable tableWithBothKinds(const QByteArray& modules, const QByteArray& keys = {}) {
    return CarcassonneTable({modules, tiles + towerTiles, relic + keys});
}

std::vector<Problem<Scenario>> only(std::vector<Problem<Scenario>> found, std::string_view rule) {
    std::erase_if(found, [&](const Problem<Scenario>& problem) { return problem.rule.id != rule; });
    return found;
}

std::vector<Problem<Scenario>> problemsOf(const Scenario& scenario, std::string_view rule) {
    return only(check(scenario, files::carcassonneLibrary()), rule);
}

QString sheetOf(const Scenario& scenario) {
    std::string words;
    for (const Paragraph& each :
         paragraphsOf(ruleSectionsOf(scenario, prepare(scenario, files::carcassonneLibrary())))) {
        words += each.id + ": " + each.body.str() + '\n';
    }
    return QString::fromStdString(words);
}

} // namespace

class ArrowsAndPairsTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestTileFollowsTheLastArrow() {
        auto table = tableWith();
        table.turn(1, "quest 7,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "8,0 9,0 10,0");
    }

    void theModuleHasItsOwnFallback() {
        auto table = tableWith("options: {arrows-and-pairs: {quest_fallback: adjacent}}");
        table.turn(1, "gate 3,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "2,0 4,0");
    }

    void theReturnOfTheKingKeepsItsOwnOptionsForArrows() {
        auto table = tableWithBothKinds("arrows-and-pairs, return-of-the-king",
                                        "options: {return-of-the-king: {quest_fallback: adjacent}}");
        table.turn(1, "gate 3,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "2,0 4,0");
        QCOMPARE(sheetOf(table.scenario).count("/Quest arrows:"), 1);
    }

    void withNoModuleArrowsAndPairsDoNothingAndAreNoted() {
        auto table = tableWithBothKinds("");
        table.turn(1, "quest 7,0");
        table.turn(2, "quest 2,0");
        table.turn(1, "nave 4,0");
        QVERIFY(sceneOf(table.state()).keptCells.empty());
        // Two arrows and four halves.
        const auto notes = problemsOf(table.scenario, "mark-inactive");
        QCOMPARE(notes.size(), 6);
        Scenario fixed = table.scenario;
        notes.front().fix->apply(fixed);
        QVERIFY(fixed.modules == EnumSet{Module::ArrowsAndPairs});
        QCOMPARE(problemsOf(fixed, "mark-inactive").size(), 2);
    }

    void theSecondHalfMustFollowTheFirstToACellWithThePairsIcon() {
        auto table = tableWith();
        table.turn(1, "nave 3,0");
        const Scene scene = sceneOf(table.state());
        QVERIFY(scene.keptCells.at(0).look.emblem.icon == Icon::Monastery && scene.keptCells[0].look.motif.empty());
        table.draw(2, "choir");
        QCOMPARE(table.cells(), "4,0");
        table.place("4,0");
        QVERIFY(std::ranges::any_of(table.heard.events, [&](const Event& event) {
            return describe(table.state(), event).str() == "Abbey is whole";
        }));
    }

    void onlyBaradDurHasSectionsAndAnEye() {
        auto table = tableWithBothKinds("arrows-and-pairs, return-of-the-king");
        QCOMPARE(table.game.rules().pieces[table.game.rules().pieces.at("eye")].common, 1);
        table.turn(1, "nave 3,0");
        table.lay(2, "choir 4,0");
        QVERIFY(!table.offers("section") && sceneOf(table.state()).pieces.empty());
        table.turn(1, "west 7,0");
        table.lay(2, "east 8,0");
        QVERIFY(table.offers("section"));
        QCOMPARE(sceneOf(table.state()).pieces.size(), 1);
    }

    void completingAPairFiresOnceWhicheverHalfHasTheSymbol_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("the first") << "nave 3,0" << "choir 4,0";
        QTest::newRow("the second") << "choir 4,0" << "nave 3,0";
    }

    void completingAPairFiresOnceWhicheverHalfHasTheSymbol() {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        auto table = tableWithBothKinds("arrows-and-pairs, return-of-the-king",
                                        "played_rules: [{name: Relic, when: {pair-completed: relic}, do: {score: 6}},"
                                        " {name: Any, when: pair-completed, do: {score: 1}}]");
        table.turn(1, first);
        QCOMPARE(table.scores(), (Scores{0, 0}));
        table.turn(2, second);
        QCOMPARE(table.scores(), (Scores{0, 7}));
        table.turn(1, "west 7,0");
        table.turn(2, "east 8,0");
        table.turn(1, "field 0,0");
        QCOMPARE(table.scores(), (Scores{0, 8}));
    }

    void aRuleCanLookAtTheOtherHalf() {
        auto table = tableWith("played_rules: [{name: Alms, when: pair-completed,"
                               " do: {score: {count: follower, at: {other-half: new-tile}}}}]");
        table.turn(1, "nave 3,0", "cloister");
        table.turn(2, "choir 4,0");
        // The monk has himself, the choir and three tiles of the shelf.
        QCOMPARE(table.finalScores(), (Scores{5, 1}));
    }

    void theSheetHasThePairsTextAndNothingOfMiddleEarth() {
        const QString sheet = sheetOf(tableWith().scenario);
        QVERIFY2(sheet.contains("Abbey: Its halves are “nave” and “choir”. Its bell rings."), qPrintable(sheet));
        QVERIFY(sheet.contains("arrows-and-pairs/Quest arrows"));
        QVERIFY2(!sheet.contains(QRegularExpression("Barad|Eye|King|tower")), qPrintable(sheet));
    }

    void halvesThatDisagreeAreAnErrorWithAFix() {
        const Scenario agreed = tableWith().scenario;
        QVERIFY(problemsOf(agreed, "pair-differs").empty());
        for (const std::optional<OwnPair>& other : {std::optional<OwnPair>(), std::optional(OwnPair{"Mill"})}) {
            Scenario scenario = agreed;
            scenario.tiles.back().edit([&](Tile& choir) { choir.ownPair = other; });
            const auto found = problemsOf(scenario, "pair-differs");
            QCOMPARE(found.size(), 1);
            found[0].fix->apply(scenario);
            QVERIFY(scenario.tiles.back()->ownPair && problemsOf(scenario, "pair-differs").empty());
        }
    }

    void aPairThatCanBeBlockedIsWalledInWithItsCloister() {
        Scenario scenario = tableWith("sets: [base]").scenario;
        Budget budget(20'000'000);
        const auto found = only(checkDeep(scenario, files::carcassonneLibrary(), budget), "pair-can-be-blocked");
        QCOMPARE(found.size(), 1);
        found[0].fix->apply(scenario);
        const Tile& nave = *scenario.tiles[scenario.tiles.size() - 2];
        QVERIFY(kindOn(nave, Side::N) == FeatureKind::Wall && nave.features[1].kind == FeatureKind::Cloister);
    }
};

QTEST_GUILESS_MAIN(ArrowsAndPairsTest)
#include "arrows_and_pairs_test.moc"
