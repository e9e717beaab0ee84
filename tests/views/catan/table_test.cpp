#include "model/catan/games.h"
#include "model/catan/play/wares.h"
#include "model/catan/play/wording.h"
#include "model/document/labels.h"
#include "tests/support/table_driver.h"
#include "views/art/catan/map_painter.h"
#include "views/catan/table/catan_table.h"

#include <QListWidget>
#include <QPainter>
#include <QSpinBox>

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

    /// The first player has 2 lumber more than at the start and the second 1 ore more, and the first has rolled.
    void stockUp() {
        press(Qt::Key_F3);
        playTurns({6, 10});
        roll(2);
    }

    void offerLumberFor(const QString& wanted) {
        for (const QString& label :
             QStringList{"Trade with Player 2", "Give lumber", "Ask for " + wanted, "Make the offer"}) {
            choose(label);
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

    void playersTradeWithEachOtherAndTheLogGivesTheTerms() {
        IslandPlayer user(settled);
        user.stockUp();
        user.offerLumberFor("ore");
        QCOMPARE(user.textOf("prompt"), "Player 2: Player 1 offers you 1 lumber for your 1 ore");
        QVERIFY(!user.button("Accept")->icon().isNull());
        user.choose("Accept");
        QCOMPARE(user.held(0, Good::Ore), 1);
        QVERIFY2(user.log().endsWith("Player 1 offers 1 lumber to Player 2 for 1 ore.\n"
                                     "Player 2 accepts, and gives 1 ore to Player 1 for 1 lumber."),
                 qPrintable(user.log()));
    }

    void anOfferThatCannotBeMetIsDeclinedByItself() {
        IslandPlayer user(settled);
        user.stockUp();
        user.offerLumberFor("brick");
        QCOMPARE(user.textOf("prompt"), "Player 1: trade, build or end the turn");
        QVERIFY(user.log().endsWith("Player 2 does not have 1 brick, and declines."));
    }

    void spaceDeclinesAnOfferAndYAcceptsIt() {
        IslandPlayer user(settled);
        user.stockUp();
        user.offerLumberFor("ore");
        user.press(Qt::Key_Space);
        QVERIFY(user.log().endsWith("Player 2 declines."));
        QCOMPARE(user.held(0, Good::Ore), 0);
        user.undo();
        user.press(Qt::Key_Y);
        QCOMPARE(user.held(0, Good::Ore), 1);
    }

    void spaceAloneGetsThroughTheBotsOffers() {
        IslandPlayer user(contentsOf(":/scenarios/classic-island.yaml"));
        user.table().match().setBotDelay({});
        user.press(Qt::Key_F4);
        Random random(1);
        for (int steps = 0; steps < 3000 && !user.game().isOver(); ++steps) {
            if (user.table().match().isBotThinking()) {
                user.table().match().proceed();
            } else if (user.game().task().step == play::Step::Answer) {
                QVERIFY(user.button("Accept") != nullptr);
                user.press(Qt::Key_Space);
            } else if (user.game().step().isTurn) {
                user.press(Qt::Key_Space);
            } else {
                user.chooseAtRandom(random);
            }
        }
        QVERIFY(user.game().isOver());
        QVERIFY(user.log().contains("Player 1 does not have"));
        QVERIFY(user.log().contains("Player 1 declines."));
    }

    void theBoardTakesHalfOfALaptopsWindowAndNothingMoves_data() {
        QTest::addColumn<int>("prices");
        QTest::newRow("five-and-six-players") << 5;
        QTest::newRow("districts-for-six") << 22;
    }

    void theBoardTakesHalfOfALaptopsWindowAndNothingMoves() {
        IslandPlayer user(contentsOf(QString(":/scenarios/%1.yaml").arg(QTest::currentDataTag())));
        user.sitAtLaptop();
        user.find<QSpinBox>("players")->setValue(6);
        const QList<QRect> before = user.furniture();
        QCOMPARE(user.window.size(), QSize(1366, 768));
        QCOMPARE_GE(before.front().width() * before.front().height(), 1366 * 768 / 2);
        QCOMPARE(user.find<QWidget>("seat-6")->visibleRegion().boundingRect(), user.find<QWidget>("seat-6")->rect());
        QTEST(static_cast<int>(user.prices().size()), "prices");
        user.press(Qt::Key_F7);
        for (int step = 0; step < 400; ++step) {
            user.table().match().proceed();
        }
        QCOMPARE_GT(user.game().turn(), 20);
        QCOMPARE(user.furniture(), before);
    }

    void oneButtonStartsAGameAgainstBots() {
        IslandPlayer user(contentsOf(":/scenarios/classic-island.yaml"));
        user.sitAtLaptop();
        user.table().match().setBotDelay({});
        user.clickSpot("Settlement");
        user.clickTool("Play against Bots");
        QCOMPARE(user.pointsOf(0), 0);
        user.clickSpot("Settlement");
        user.clickSpot("Road");
        QTRY_VERIFY(user.textOf("prompt").startsWith("Player 1:"));
        QCOMPARE((std::vector{user.pointsOf(0), user.pointsOf(1), user.pointsOf(2)}), (std::vector{1, 2, 2}));
        user.clickTool("Watch Bots");
        QTRY_VERIFY(user.game().turn() > 3);
        user.clickTool("All People");
        QVERIFY(!user.table().match().isBotThinking() && !user.buttons().isEmpty());
    }

    void pricesAreShownAlsoOfWhatCannotBeAfforded() {
        IslandPlayer user(settled);
        const QStringList names{"Settlement", "City", "Road", "Buy a card", "Bank trade"};
        QCOMPARE(user.priceNames(), names);
        user.press(Qt::Key_F3);
        user.playTurns({6, 6});
        QVERIFY(user.price("Bank trade").accessibleDescription().contains("cannot be bought at this point"));
        user.roll(2);
        QCOMPARE(user.priceNames(), names);
        QVERIFY(user.price("Road").isVisible() && !user.price("Road").isAvailable());
        QVERIFY(user.price("Road").toolTip().contains("Road costs 1 lumber and 1 brick.<br>You lack 1 brick."));
        user.choose("End turn");
        user.playTurns({6});
        user.roll(2);
        user.choose("4 lumber for 1 brick");
        user.choose("Road");
        user.clickSpot("Road");
        QCOMPARE(user.held(0, Good::Brick), 0);
    }

    void aPieceThatItsOptionLeavesOutHasNoPrice() {
        const QByteArray volcanic = settled + "modules: [volcano]\n";
        QVERIFY(!IslandPlayer(volcanic).priceNames().contains("Citadel"));
        QVERIFY(!IslandPlayer(volcanic).priceNames().contains("Town"));
        QVERIFY(IslandPlayer(volcanic + "options: {volcano: {citadels: true}}\n").priceNames().contains("Citadel"));
    }

    void modulesAndDesignersPricesAreShown_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("words");
        QTest::newRow("Ship") << "scenarios/archipelago" << "Ship costs 1 lumber and 1 wool.";
        QTest::newRow("Improve science to 1") << "scenarios/districts-for-six" << "costs 1 paper. You lack 1 paper.";
        QTest::newRow("Fish: road") << "scenarios/districts-for-six" << "costs 5 fish. You lack 5 fish.";
        QTest::newRow("Raise the Theatre") << "scenarios/wonders" << "costs 1 brick, 3 wool and 1 lumber.";
        QTest::newRow("Spend pennies") << "packs/catan/dry-roll" << "costs 2 pennies. You lack 2 pennies.";
    }

    void modulesAndDesignersPricesAreShown() {
        QFETCH(QString, file);
        QFETCH(QString, words);
        const IslandPlayer user(contentsOf(":/" + file + ".yaml"));
        const QString said = user.price(QTest::currentDataTag()).accessibleDescription();
        QVERIFY2(said.contains(words), qPrintable(said));
    }

    void whateverCostsCardsInATurnHasAPrice() {
        for (const char* name : {"districts-for-six", "volcano-island", "oil-springs", "rivers"}) {
            const Scenario map =
                std::get<Scenario>(fileFrom(contentsOf(QString(":/scenarios/%1.yaml").arg(name))).scenario);
            play::Game game = play::newGame(map, {.players = map.players.most, .offers = false});
            Random random(2);
            for (int moves = 0; moves < 6000 && !game.isOver(); ++moves) {
                const play::Game before = game;
                const play::Move move = game.moves()[game.sample(random)];
                const play::Seat seat = game.decider();
                game.play(move);
                if (before.step().isTurn && move.action != Action::Play &&
                    game.state().cardsOf(seat) < before.state().cardsOf(seat)) {
                    const auto isBought = [&](const play::Ware& ware) { return ware.isBoughtBy(move); };
                    QVERIFY2(std::ranges::any_of(waresFor(before.state(), seat), isBought),
                             describe(before, move).str().c_str());
                }
            }
        }
    }

    void theKeyboardReachesChoicesPricesSeatsAndLogInTurn() {
        IslandPlayer user(settled);
        QStringList stops;
        const auto walk = [&](int steps, Qt::Key key) {
            user.table().canvas()->setFocus();
            for (stops.clear(); stops.size() < steps; stops << QApplication::focusWidget()->accessibleName()) {
                user.press(key);
            }
        };
        walk(6, Qt::Key_Tab);
        QCOMPARE(stops, (QStringList{"Roll", "Settlement", "City", "Road", "Buy a card", "Bank trade"}));
        walk(4, Qt::Key_Backtab);
        QCOMPARE(stops.front(), "Log");
        QCOMPARE(stops.mid(2), (QStringList{"Who plays Player 2", "Who plays Player 1"}));
    }

    void theLogShowsEachNameOnItsPlayersColour() {
        IslandPlayer user(settled);
        user.stockUp();
        user.offerLumberFor("ore");
        const auto colourBehind = [&](const QString& name) {
            const QPoint at = user.findInLog(name);
            return user.find<QPlainTextEdit>("log")->viewport()->grab().toImage().pixelColor(at);
        };
        QCOMPARE(colourBehind("Player 1"), QColor(0xd0, 0x34, 0x2c));
        QCOMPARE(colourBehind("Player 2"), QColor(0x1f, 0x5f, 0xc4));
    }

    void pointingAtALineOfTheLogLightsItsPlace() {
        IslandPlayer user(smallIsland);
        const QPointF corner = art::positionOf(Corner{{1, 1}, CornerName::N});
        const QPointF edge = art::positionOf(Edge{{1, 1}, Side::NE});
        user.click(corner);
        user.click(edge);
        const QImage plain = user.table().canvas()->grab().toImage();
        user.pointAtLine("settlement");
        QVERIFY(user.isSpotlit(corner) && !user.isSpotlit(edge));
        QVERIFY(user.table().canvas()->grab().toImage().pixel(5, 5) != plain.pixel(5, 5));
        user.pointAtLine("road");
        QVERIFY(user.isSpotlit(edge) && !user.isSpotlit(corner));
        user.hover(*user.table().canvas(), corner);
        QVERIFY(user.table().canvas()->spotlit().isEmpty());
    }

    void theArrowKeysInTheLogLightTheHexThatPaid() {
        IslandPlayer user(settled);
        user.press(Qt::Key_F3);
        user.roll(6);
        user.find<QPlainTextEdit>("log")->setFocus();
        user.press(Qt::Key_Up);
        QVERIFY(user.log().endsWith("Player 1 receives 2 lumber."));
        QVERIFY(user.isSpotlit(art::positionOf(Cell{1, 0})) && !user.isSpotlit(art::positionOf(Cell{1, 1})));
        user.press(Qt::Key_Space);
        QCOMPARE(user.game().turn(), 2);
    }

    void shipsLieAlongTheirEdges_data() {
        QTest::addColumn<QString>("side");
        // From the middle of the edge to a point near the bow, and to one near the stern, in millimetres.
        QTest::addColumn<QPointF>("bow");
        QTest::addColumn<QPointF>("stern");
        QTest::newRow("falling") << "NE" << QPointF(7.1, 3.8) << QPointF(-6.8, -4.3);
        QTest::newRow("upright") << "E" << QPointF(0.3, 8) << QPointF(0.3, -8);
        QTest::newRow("rising") << "SE" << QPointF(6.8, -4.3) << QPointF(-7.1, 3.8);
    }

    void shipsLieAlongTheirEdges() {
        QFETCH(QString, side);
        QFETCH(QPointF, bow);
        QFETCH(QPointF, stern);
        const QByteArray yaml = QByteArray(settled).replace("hexes:\n", "hexes:\n  - {at: [4, 1], terrain: sea}\n") +
                                "  - {player: 1, kind: ship, edge: [4, 1, " + side.toUtf8() +
                                "]}\nmodules: [seafarers]\n";
        const Scenario map = std::get<Scenario>(fileFrom(yaml).scenario);
        const QPointF middle = art::positionOf(map.pieces.back().place);
        const auto isRed = [](const QColor& colour) { return colour.red() > 170 && colour.green() < 110; };

        QImage printed(400, 400, QImage::Format_RGB32);
        QPainter painter(&printed);
        painter.setTransform(QTransform::fromTranslate(200, 200).scale(10, 10).translate(-middle.x(), -middle.y()));
        art::drawMap(painter, map);
        IslandPlayer user(yaml);
        QVERIFY(isRed(printed.pixelColor((QPointF(200, 200) + 10 * bow).toPoint())));
        QVERIFY(isRed(printed.pixelColor((QPointF(200, 200) + 10 * stern).toPoint())));
        for (const auto& [page, name] : {std::pair(Qt::Key_2, "table-canvas"), {Qt::Key_1, "map"}}) {
            user.press(page, Qt::ControlModifier);
            views::Canvas& canvas = *user.find<views::Canvas>(name);
            canvas.zoomBy(8 / canvas.zoom(), canvas.toPixels(middle));
            const QImage shown = canvas.grab().toImage();
            QVERIFY2(isRed(shown.pixelColor(canvas.toPixels(middle + bow).toPoint())), name);
            QVERIFY2(isRed(shown.pixelColor(canvas.toPixels(middle + stern).toPoint())), name);
        }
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
