#include "model/catan/games.h"
#include "model/catan/play/wording.h"
#include "tests/support/table_driver.h"
#include "views/catan/table/catan_table.h"

#include <QListWidget>

#include <set>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

/// The first player has the forest with the 6, and the second the mountains with the 10.
const QByteArray settled = smallIsland + R"(pieces:
  - {player: 1, kind: settlement, corner: [1, 0, N]}
  - {player: 1, kind: settlement, corner: [1, 0, SW]}
  - {player: 1, kind: road, edge: [1, 0, NE]}
  - {player: 1, kind: road, edge: [1, 0, SW]}
  - {player: 2, kind: settlement, corner: [1, 2, S]}
  - {player: 2, kind: settlement, corner: [2, 2, SE]}
  - {player: 2, kind: road, edge: [1, 2, SE]}
  - {player: 2, kind: road, edge: [2, 2, E]}
)";

class IslandPlayer : public TableDriver<views::CatanTable> {
public:
    explicit IslandPlayer(const QByteArray& yaml) : TableDriver(yaml, Qt::Key_2) {}

    const play::Game& game() const { return table().now().game(); }
    int held(std::size_t seat, Good good) const { return game().state().hands[static_cast<play::Seat>(seat)][good]; }

    void roll(int total) {
        choose("Roll");
        choose(QString::number(total));
    }

    void playTurns(std::initializer_list<int> totals) {
        for (const int total : totals) {
            roll(total);
            choose("End turn");
        }
    }

    /// Whether a button or a lit place makes the move, after whatever narrows the question to it.
    bool offers(const play::Move& move) {
        emit table().match().changed();
        const QString label = capitalised(translated(labelOf(game(), move)));
        if (move.action == Action::BankTrade) {
            choose(label.section(' ', 0, 1));
        }
        const std::optional<Place> from = game().rules().placeOf(move.at);
        if (!from) {
            return button(label) != nullptr;
        }
        const auto litAt = [&](const Place& place, const QString& words) {
            return std::ranges::find_if(spots(), [&](const views::Spot& spot) {
                return spot.label == words && spot.shape.contains(art::positionOf(place));
            });
        };
        const std::optional<Place> to = game().rules().placeOf(move.to);
        if (to && litAt(*from, label) != spots().end()) {
            const std::function<void()> pickUp = litAt(*from, label)->choose;
            pickUp();
        }
        return litAt(to.value_or(*from), capitalised(translated(describe(game(), move)))) != spots().end();
    }
};

} // namespace

class CatanTableTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { useHome(home_); }

    void draftLightsTheLegalCornersAndThenTheirEdges() {
        IslandPlayer user(smallIsland);
        // Seven hexes have 24 corners. A settlement in the middle closes its own and three more.
        QCOMPARE(user.spots().size(), 24);
        user.click(art::positionOf(Corner{{1, 1}, CornerName::N}));
        QCOMPARE(user.spots().size(), 3);
        user.click(art::positionOf(Edge{{1, 1}, Side::NE}));
        QCOMPARE(user.spots().size(), 20);
        QVERIFY(user.textOf("prompt").startsWith("Player 2"));
        QCOMPARE(user.pointsOf(0), 1);
        user.undo();
        user.undo();
        QCOMPARE(user.pointsOf(0), 0);
        user.press(Qt::Key_End);
        QCOMPARE(user.spots().size(), 20);
    }

    void chosenDicePayTheBankTradesAndTheGameIsKept() {
        IslandPlayer user(settled);
        user.press(Qt::Key_F3);
        const int lumber = user.held(0, Good::Lumber);
        user.playTurns({6, 6});
        QCOMPARE(user.held(0, Good::Lumber), lumber + 4);
        QVERIFY(user.log().contains("Player 2 rolls 6"));
        user.roll(2);
        user.choose("4 lumber for 1 ore");
        QCOMPARE(user.held(0, Good::Lumber), lumber);
        QCOMPARE(user.held(0, Good::Ore), 1);

        user.keepAsExample("A trade");
        const Scenario& map = user.window.document().as<Scenario>();
        const auto again = play::replay(map, *map.examples.at(0)).value();
        QVERIFY(!again.misplay);
        QVERIFY(again.game == user.game());
    }

    void playersTradeWithEachOther() {
        IslandPlayer user(settled);
        user.press(Qt::Key_F3);
        user.playTurns({6, 10});
        user.roll(2);
        for (const char* label : {"Trade with Player 2", "Give lumber", "Ask for ore", "Make the offer", "Accept"}) {
            user.choose(label);
        }
        QCOMPARE(user.held(0, Good::Ore), 1);
    }

    void sevenLightsTheHexesForTheRobber() {
        IslandPlayer user(settled);
        user.press(Qt::Key_F3);
        user.roll(7);
        QCOMPARE(user.spots().size(), 6);
        user.click(art::positionOf(Cell{2, 1}));
        QCOMPARE(user.game().rules().placeOf(user.game().state().robber()), Place(Cell{2, 1}));
    }

    void eruptionCanBeTriedAtOnce() {
        IslandPlayer user(QByteArray(settled).replace("forest, number: 6", "volcano, number: 6") +
                          "modules: [volcano]");
        user.press(Qt::Key_F3);
        user.choose("Roll");
        user.choose("1 and 5");
        // The red 1 sends the lava to the north corner.
        QCOMPARE(user.pointsOf(0), 1);
    }

    void botMovesByItselfAndUndoGoesBackToThePerson() {
        IslandPlayer user(smallIsland);
        user.table().match().setBotDelay({});
        user.table().match().setController(1, views::Controller::RandomBot);
        user.clickSpot("Settlement");
        user.clickSpot("Road");
        QTRY_VERIFY(user.textOf("prompt").startsWith("Player 1") && user.pointsOf(1) == 2);
        user.undo();
        QCOMPARE(user.pointsOf(1), 0);
        QVERIFY(user.spots().front().label.startsWith("Road"));
    }

    void everyLegalMoveIsOffered_data() {
        QTest::addColumn<int>("fewestActions");
        QTest::newRow("archipelago") << 15;
        QTest::newRow("volcano-island") << 15;
        QTest::newRow("districts-for-six") << 25;
    }

    void everyLegalMoveIsOffered() {
        IslandPlayer user(contentsOf(QString(":/scenarios/%1.yaml").arg(QTest::currentDataTag())));
        user.press(Qt::Key_F3);
        // The game runs away from the table, which is shown each moment that brings a new kind of move.
        const std::unique_ptr<views::GameOnTable> first = user.table().now().clone();
        play::Game game = user.game();
        std::vector<views::AnyMove> moves;
        std::set<Action> seen;
        Random random(3);
        while (!game.isOver() && moves.size() < 4000) {
            for (const play::Move& move : game.moves()) {
                if (seen.insert(move.action).second) {
                    user.table().match().begin(first->clone(), moves);
                    QVERIFY2(user.offers(move), describe(game, move).str().c_str());
                }
            }
            game.play(std::get<play::Move>(moves.emplace_back(game.moves()[game.sample(random)])));
        }
        QFETCH(int, fewestActions);
        QVERIFY2(std::ssize(seen) >= fewestActions, qPrintable(QString::number(seen.size())));
    }

    void illegalScenarioShowsItsErrorsUntilTheyAreMended() {
        IslandPlayer user(QByteArray(smallIsland).replace("number: 5", "number: 7"));
        const auto* obstacles = user.find<QListWidget>("obstacles");
        QVERIFY(obstacles->isVisible() && !user.table().match().hasGame());
        QCOMPARE(obstacles->count(), 1);
        QVERIFY(obstacles->item(0)->text().contains('7'));
        user.window.document().commit("Mend", fileFrom(smallIsland).scenario);
        QVERIFY(!obstacles->isVisible());
        QCOMPARE(user.spots().size(), 24);
    }
};

QTEST_MAIN(CatanTableTest)
#include "table_test.moc"
