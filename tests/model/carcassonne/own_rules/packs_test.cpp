// The bundled packs. Whether each plays as its expansion does is for the conformance tests.
#include "model/carcassonne/editing/rule_edits.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/own_rules_table.h"
#include "tests/support/playouts.h"
#include "tests/support/random_sentences.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

Scenario baseGameWith(const QString& pack) {
    return {.sets = {{"base"}, {pack.toStdString(), true}}};
}

} // namespace

class PacksTest : public QObject {
    Q_OBJECT

    static void addPacks() {
        QTest::addColumn<QString>("pack");
        for (const std::string& id : files::carcassonneLibrary().packIds) {
            QTest::newRow(id.c_str()) << QString::fromStdString(id);
        }
    }

private slots:
    void isFreeOfWarningsAndAllOfItIsPlayed_data() { addPacks(); }

    void isFreeOfWarningsAndAllOfItIsPlayed() {
        QFETCH(QString, pack);
        const auto itself =
            std::get<Scenario>(fileFrom(contentsOf("../resources/packs/carcassonne/" + pack + ".yaml")).scenario);
        for (const Scenario& scenario : {baseGameWith(pack), itself}) {
            for (const Problem<Scenario>& problem : check(scenario, libraryOf(scenario))) {
                QVERIFY2(problem.rule.severity == Severity::Note, problem.message.str().c_str());
            }
        }
        const own::Unplayed unplayed = own::unplayedIn(baseGameWith(pack), libraryOf(baseGameWith(pack)));
        QCOMPARE(unplayed.rules.size() + unplayed.symbols.size() + unplayed.components.size(), 0U);
    }

    void playsTheSameOnceItIsTheDesignersOwn_data() { addPacks(); }

    void playsTheSameOnceItIsTheDesignersOwn() {
        QFETCH(QString, pack);
        const Scenario mixed = baseGameWith(pack);
        Scenario adopted = mixed;
        const Library library = libraryOf(mixed);
        adoptPack(adopted, library, *library.find(mixed.sets.back()));
        QVERIFY(std::ranges::count(adopted.sets, mixed.sets.back()) == 0);

        carcassonne::Game game = gameOf(mixed, 3);
        Random random(3);
        Example example = exampleOf(gameOf(mixed, 3), playRandomly(game, random));
        for (RecordedTurn& turn : example.turns) {
            for (RecordedChoice& choice : turn.choices) {
                choice.rule = QString::fromStdString(choice.rule).remove(pack + '/').toStdString();
            }
        }
        const Account again = replay(compile(adopted, libraryOf(adopted)), example);
        QCOMPARE(again.misplay ? translated(again.misplay->reason) : QString(), QString());
        QCOMPARE(again.finalScores, game.scores());
    }

    void usesNothingThatTheEditorLacks_data() { addPacks(); }

    void usesNothingThatTheEditorLacks() {
        QFETCH(QString, pack);
        const auto scenario =
            std::get<Scenario>(fileFrom(contentsOf("../resources/packs/carcassonne/" + pack + ".yaml")).scenario);
        QCOMPARE(whatTheEditorLacksFor(scenario), "");
    }

    void theManorOfMinasTirithScoresWithItsPack() {
        const QByteArray tile = "id: minas-tirith, marks: [manor]";
        CarcassonneTable plain({"return-of-the-king", tile});
        plain.lay(1, "minas-tirith 3,0");
        QVERIFY(!plain.offers("manor"));
        CarcassonneTable table({"return-of-the-king", tile, "packs: [lord-of-the-manor]"});
        table.turn(1, "minas-tirith 3,0", "follower on the manor");
        // Its own tile, and five of the shelf.
        QCOMPARE(table.finalScores(), (Scores{6, 0}));
    }

    void withFishermenTheRiverTilesOfTheReturnOfTheKingAreShuffledIn() {
        for (const bool hasFishermen : {false, true}) {
            const Scenario scenario =
                tileSetFrom(QByteArray("modules: [return-of-the-king]\nsets: [base, return-of-the-king]\n") +
                            (hasFishermen ? "packs: [fishermen]" : ""));
            const carcassonne::Game game = gameOf(scenario, 2);
            for (const char* id : {"grey-havens", "osgiliath"}) {
                const TileTable& tile = game.rules()[game.rules().find(TileId{id}).value()];
                QCOMPARE(game.state().pack.leftOf(tile.kind) == 1 && tile.stack == landStack, hasFishermen);
            }
        }
    }

    void aFishermanScoresHisRiver() {
        CarcassonneTable table(
            {.tiles =
                 "id: pond, features: [{kind: river, edges: [W]}]\nid: brook, features: [{kind: river, edges: [W, E]}]",
             .keys = "packs: [fishermen]"});
        table.turn(1, "pond 2,0 180", "follower on the river");
        table.turn(2, "brook 3,0");
        QCOMPARE(table.finalScores(), (Scores{2, 0}));
        table.turn(1, "pond 4,0");
        QCOMPARE(table.scores(), (Scores{6, 0}));
    }
};

QTEST_GUILESS_MAIN(PacksTest)
#include "packs_test.moc"
