// A module that no production file knows of. The table and the kit are in views/carcassonne/added_module_test.cpp.
#include "model/carcassonne/checks/check.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/carcassonne_table.h"
#include "tests/support/playouts.h"
#include "tests/support/wells.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray withWells = "modules: [wells]\nsets: [base]\n";

QByteArray exampleWith(const QByteArray& keys) {
    return "examples: [{title: One, players: 2, turns: [{tile: straight-road, at: [1, 0], " + keys + "}]}]\n";
}

QString complaintsAbout(const Scenario& scenario) {
    QString complaints;
    for (const Problem<Scenario>& problem : check(scenario, files::carcassonneLibrary())) {
        complaints += translated(problem.message);
    }
    return complaints;
}

} // namespace

class AddedModuleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { wells::enlistWells(); }

    void theRecipeQuotesItWhole() {
        const QByteArray header = contentsOf("support/wells.h");
        QVERIFY(contentsOf("../docs/architecture.md").contains(header.mid(header.indexOf("namespace tilewright"))));
    }

    void itPlaysByItsRuleAndItsOption() {
        CarcassonneTable table({"wells", {}, "options: {wells: {points: 5}}"});
        table.lay(1, "end 0,0 180");
        table.choose("Dig a well by the road at 0,0");
        table.choose("follower on the road");
        QCOMPARE(table.supply(1, "well"), 2);
        table.turn(2, "road 1,0", "Dig a well");
        table.turn(1, "end 2,0");
        QCOMPARE(table.scores(), (Scores{3 + 2 * 5, 0}));
        QCOMPARE(reasonFor(table.state(), table.heard.events.at(0)).str(), "a road of 3 tiles with a well");
    }

    void itAsksAfterAnotherModuleThatAsksAboutTheSameTile() {
        CarcassonneTable table(
            {"return-of-the-king, wells",
             "id: ruin, features: [{kind: city, edges: [N], marks: [contested]}, {kind: road, edges: [W, E]}]"});
        table.lay(1, "ruin 0,0");
        QCOMPARE(table.step(), "pennant");
        table.choose("Give the pennant");
        QCOMPARE(table.step(), "well");
        table.choose("Dig a well");
        QCOMPARE(table.step(), "act");
    }

    void botsUseItAndTheirGamesReplayFromAFile() {
        for (const engine::Bot bot : {engine::Bot::Random, engine::Bot::Greedy}) {
            Scenario scenario = tileSetFrom(withWells + "options: {wells: {points: 4}}");
            const carcassonne::Game start = gameOf(scenario, 2);
            carcassonne::Game game = start;
            engine::Bots bots(start, {bot});
            Random random(1);
            scenario.examples.emplace_back(
                exampleOf(start, engine::Playout<carcassonne::Game>{bots, random, random}.record(game)));
            const QByteArray saved = textOf({scenario});
            QVERIFY(saved.contains("action: dig-well"));
            const auto reread = std::get<Scenario>(fileFrom(saved).scenario);
            QVERIFY(engine::replay(gameOf(reread, 2), *reread.examples.at(0)).game == game);
        }
    }

    void theGreedyBotDigsByItsOwnRoadAndNotByARivals() {
        for (const int player : {1, 2}) {
            CarcassonneTable table({"wells"});
            table.turn(1, "end 0,0 180", "follower on the road");
            table.lay(player, "road 1,0");
            Random random(1);
            const Move chosen = table.game.moves()[GreedyBot(table.game).choose(table.game, random)];
            QCOMPARE(table.game.rules().moves[chosen.kind].key, player == 1 ? "dig-well" : "pass");
        }
    }

    void aRecordedWordIsReadInAnyCase() {
        const Scenario scenario = tileSetFrom(
            withWells + exampleWith("choices: [{action: ' Dig-Well '}], follower: {feature: road, figure: FOLLOWER}"));
        QCOMPARE(complaintsAbout(scenario), "");
    }

    void anUnknownWordGetsTheNearestAndSurvivesASave_data() {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* keys, const char* complaint) {
            QTest::newRow(keys) << QByteArray(keys) << complaint;
        };
        row("choices: [{action: dig-wall}]", R"(there is no action "dig-wall"; the nearest is "dig-well")");
        row("follower: {feature: road, figure: waggon}", R"(there is no figure "waggon"; the nearest is "wagon")");
        row("choices: [{action: move-fairy}]", R"(the choice "Move the fairy" is not open)");
        row("follower: {feature: road, figure: big-follower}", "this game is played without the big follower");
    }

    void anUnknownWordGetsTheNearestAndSurvivesASave() {
        QFETCH(const QByteArray, keys);
        QFETCH(const QString, complaint);
        const Scenario scenario = tileSetFrom(withWells + exampleWith(keys));
        QVERIFY2(complaintsAbout(scenario).contains(complaint), qPrintable(complaintsAbout(scenario)));
        QVERIFY(textOf({scenario}).contains(keys));
    }
};

QTEST_GUILESS_MAIN(AddedModuleTest)
#include "added_module_test.moc"
