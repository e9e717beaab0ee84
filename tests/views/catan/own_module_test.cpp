// A module that no file of the program knows is read, played, replayed, offered on the table and printed.
#include "model/catan/games.h"
#include "tests/support/lighthouses.h"
#include "tests/support/playouts.h"
#include "tests/support/table_driver.h"
#include "tests/views/print/printed.h"
#include "views/art/catan/geometry.h"
#include "views/catan/table/catan_table.h"

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

/// A 5 pays the first player a brick, and a 10 two ore.
const QByteArray coast = smallIsland + R"(modules: [lighthouses]
options: {lighthouses: {points: 2}}
pieces:
  - {player: 1, kind: settlement, corner: [2, 0, NE]}
  - {player: 1, kind: city, corner: [1, 2, SW]}
  - {player: 1, kind: road, edge: [2, 0, NE]}
  - {player: 1, kind: road, edge: [1, 2, SW]}
  - {player: 2, kind: settlement, corner: [1, 0, N]}
  - {player: 2, kind: settlement, corner: [2, 2, SE]}
  - {player: 2, kind: road, edge: [1, 0, NW]}
  - {player: 2, kind: road, edge: [2, 2, E]}
)";

const QByteArray example = R"(examples:
  - title: A light
    players: 2
    moves:
      - {do: roll}
      - {do: dice, dice: [2, 3]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [4, 6]}
      - {do: end-turn}
      - {do: roll}
      - {do: dice, dice: [1, 1]}
      - {do: Lighthouse, corner: [2, 0, N]}
      - {do: call, good: wool}
)";

Scenario scenarioOf(const QByteArray& yaml) {
    return std::get<Scenario>(fileFrom(yaml).scenario);
}

Text misplayOf(const QByteArray& yaml) {
    const Scenario scenario = scenarioOf(yaml);
    return play::misplayIn(scenario, *scenario.examples.at(0)).value_or(engine::Misplay()).reason;
}

} // namespace

class OwnModuleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { enlist(lighthouses::rules()); }

    void itsExampleReplaysByItsRuleAndSurvivesASave() {
        const Scenario scenario = scenarioOf(textOf(fileFrom(coast + example)));
        const auto played = play::replay(scenario, *scenario.examples.at(0)).value();
        QVERIFY(!played.misplay);
        // A settlement, a city and a lighthouse. The city's ore from the set-up is left, beside the ship's wool.
        QCOMPARE(engine::pointsOf(played.game), (std::vector{1 + 2 + 2, 2}));
        QCOMPARE(played.game.rules().inWords(played.game.state().hands[0]).str(), "2 wool and 1 ore");
        QCOMPARE(exampleOf(played.start, played.moves).moves, scenario.examples.at(0)->moves);
    }

    void itsPriceIsNamedInARefusal() {
        QCOMPARE(misplayOf(coast + QByteArray(example).replace("[2, 3]", "[1, 1]")).str(),
                 "Player 1 cannot play “lighthouse 2,0 N”: it costs 1 brick and 2 ore, and the hand lacks 1 brick");
    }

    void aMisspeltMoveGetsTheNearestAndIsKept() {
        const QByteArray yaml = coast + QByteArray(example).replace("do: call", "do: cal");
        QVERIFY(translated(misplayOf(yaml)).endsWith("have no “cal”; the nearest is “call”"));
        QVERIFY(textOf(fileFrom(yaml)).contains("do: cal,"));
    }

    void bothBotsUseIt() {
        for (const engine::Bot bot : every<engine::Bot>) {
            int points = 0;
            for (Random random(1); const int seed : {1, 2, 3, 4, 5, 6}) {
                play::Game game = play::newGame(scenarioOf(coast), {.players = 2, .deal = seed});
                engine::Bots bots(game, {bot});
                engine::Playout<play::Game>{bots, random, random, 200}.run(game);
                points += game.state().score(0, game.rules().scores.at("lighthouses"));
            }
            QCOMPARE_GT(points, 0);
        }
    }

    void itsPieceAndItsChoiceArePlayedWithTheMouse() {
        TableDriver<views::CatanTable> user(coast, Qt::Key_2);
        user.press(Qt::Key_F3);
        for (const char* label : {"Roll", "5", "End turn", "Roll", "10", "End turn", "Roll", "2", "Lighthouse"}) {
            user.choose(label);
        }
        const auto patch = [&] {
            const views::Canvas& canvas = *user.table().canvas();
            const QPoint at = canvas.toPixels(art::positionOf(Corner{{2, 0}, CornerName::N})).toPoint();
            return user.table().canvas()->grab(QRect(at - QPoint(12, 12), at + QPoint(12, 12))).toImage();
        };
        user.clickSpot("Lighthouse at 2,0 N");
        QCOMPARE(user.textOf("prompt"), "Player 1: call a ship in");
        user.choose("Call a ship of wool");
        QVERIFY(user.log().contains("Player 1 builds a lighthouse at 2,0 N."));
        QVERIFY(user.log().contains("A ship brings 2 wool to Player 1."));
        QCOMPARE(user.pointsOf(0), 5);
        const QImage built = patch();
        user.press(Qt::Key_Home);
        QCOMPARE_GT(differenceOf(built, patch()), 0.05);
    }

    void itsRuleItsPriceAndItsPiecesArePrinted() {
        const Pdf kit(scenarioOf(coast), {});
        const QString text = kit.text();
        QVERIFY(text.contains("A lighthouse goes on a free corner of your roads."));
        QVERIFY(text.contains("4 cities and 2 lighthouses"));
        QVERIFY(text.contains("Lighthouse 2 points brick ore"));
        QCOMPARE(Pdf(scenarioOf(coast), {.parts = {print::Part::Tokens}}).text().count("Lighthouse"), 2 * 2);
    }

    void theManualShowsThisModule() {
        const QByteArray header = contentsOf("support/lighthouses.h");
        QVERIFY(contentsOf("../docs/architecture.md").contains(header.mid(header.indexOf("namespace tilewright"))));
    }
};

QTEST_MAIN(OwnModuleTest)
#include "own_module_test.moc"
