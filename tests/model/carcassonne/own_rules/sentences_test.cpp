// What the five kinds of sentence and the declared things do in play.
#include "model/carcassonne/bots/greedy.h"
#include "tests/support/own_rules_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray sack = "id: sack, kind: counter\n";
const QByteArray milling = "when: {finished: road}, if: {any: mill, at: this-feature}, do: {take: sack}\n";

OwnRulesTable tableWith(const QByteArray& things, const QByteArray& rules, const QByteArray& tiles = {}) {
    return OwnRulesTable({things, rules, tiles});
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void whoeverFinishesARoadWithAMillTakesASackThatIsWorthThreeAtTheEnd() {
        auto table = tableWith("id: sack, kind: counter, worth: 3", milling);
        table.buildMillRoad();
        QCOMPARE(table.count(1, "sack"), 0);
        QCOMPARE(table.count(2, "sack"), 1);
        QCOMPARE(table.scores(), (Scores{3, 0}));
        QCOMPARE(table.finalScores(), (Scores{3, 3}));
        table.turn(1, "end 6,0 180");
        table.turn(2, "end 7,0");
        QCOMPARE(table.count(2, "sack"), 1);
    }

    void theLogNamesTheRuleThatFired() {
        auto table = tableWith(sack, "when: {tile-laid: star}, do: [{take: sack, amount: 2}, {score: 4}]");
        table.lay(1, "star 3,0");
        QVERIFY2(table.told().contains("“R1”: player 1 gains 2 sacks", Qt::CaseInsensitive), qPrintable(table.told()));
        QCOMPARE(table.told().count("“R1”"), 2);
    }

    void rulesFireInTheOrderListed() {
        const QByteArray take = "when: {tile-laid: star}, do: {take: sack, amount: 2}\n";
        const QByteArray score = "when: {tile-laid: star}, do: {score: sack}\n";
        for (const auto& [rules, points] : {std::pair(take + score, 2), {score + take, 0}}) {
            auto table = tableWith(sack, rules);
            table.turn(1, "star 3,0");
            QCOMPARE(table.scores(), (Scores{points, 0}));
        }
    }

    void aRuleThatAnEffectFiresRunsBeforeTheNextEffect() {
        auto table = tableWith(sack, "when: {tile-laid: star}, do: [{take: sack}, {set: sack, to: 0}]\n"
                                     "when: {gains: sack}, do: {score: sack}");
        table.turn(1, "star 3,0");
        QCOMPARE(table.scores(), (Scores{1, 0}));
    }

    void onceSaysForWhat_data() {
        QTest::addColumn<QByteArray>("once");
        QTest::addColumn<Scores>("scores");
        // Each turn here finishes two features.
        QTest::newRow("always") << QByteArray("always") << Scores{4, 2};
        QTest::newRow("a turn") << QByteArray("a-turn") << Scores{2, 1};
        QTest::newRow("a player") << QByteArray("a-player") << Scores{1, 1};
        QTest::newRow("a game") << QByteArray("a-game") << Scores{1, 0};
    }

    void onceSaysForWhat() {
        QFETCH(QByteArray, once);
        auto table = tableWith({}, "when: {finished: road}, once: " + once + ", do: {score: 1}",
                               "id: gap, features: [{kind: road, edges: [W]}, {kind: road, edges: [E]}]");
        for (const auto& [player, x] : {std::pair(1, 0), {2, 3}, {1, 6}}) {
            table.turn(player, QString("end %1,0 180").arg(x));
            table.turn(player, QString("end %1,0").arg(x + 2));
            table.turn(player, QString("gap %1,0").arg(x + 1));
        }
        QTEST(table.scores(), "scores");
    }

    void aCounterStaysBetweenNothingAndItsCap() {
        auto table =
            tableWith("id: sack, kind: counter, start: 2, cap: 3",
                      "when: {tile-laid: star}, do: [{take: sack, amount: 5}, {lose: sack, amount: 9, by: rivals}]");
        table.turn(1, "star 3,0");
        QCOMPARE(table.count(1, "sack"), 3);
        QCOMPARE(table.count(2, "sack"), 0);
    }

    void aCounterOfTheTableIsSharedAndChangesOnce() {
        auto table = tableWith("id: storm, kind: counter, for: table",
                               "when: {tile-laid: star}, do: [{take: storm, for: player}, {score: storm}]");
        table.turn(1, "star 3,0");
        table.turn(2, "star 4,0");
        QCOMPARE(table.scores(), (Scores{1, 2}));
    }

    void aCountersWorthMayDependOnHowManyOneHas() {
        auto table = tableWith("id: sack, kind: counter, worth: [1, 1, 5]",
                               "when: {tile-laid: star}, do: {take: sack, amount: 2}");
        table.turn(1, "star 3,0");
        table.turn(2, "star 4,0");
        table.turn(1, "star 5,0");
        QCOMPARE(table.finalScores(), (Scores{20, 2}));
    }

    void aMayIsOfferedOnlyToWhoCanPayAndUpToItsLimit() {
        auto table = tableWith("id: sack, kind: counter, start: 7",
                               "may: after-follower, limit: 2, do: [{pay: sack, amount: 2}, {score: 5}]");
        table.lay(1, "field 3,0");
        table.choose("“R1”");
        table.choose("“R1”");
        QVERIFY(!table.offers("“R1”"));
        table.lay(1, "field 4,0");
        table.choose("“R1”");
        QVERIFY(!table.offers("“R1”"));
        QCOMPARE(table.scores(), (Scores{15, 0}));
        QCOMPARE(table.count(1, "sack"), 1);
    }

    void aMayCanBeLimitedForTheWholeGame() {
        auto table = tableWith({}, "may: instead-of-follower, per: game, do: {score: 5}");
        table.turn(1, "field 3,0", "“R1”");
        table.lay(2, "field 4,0");
        QVERIFY(table.offers("“R1”"));
        table.lay(1, "field 5,0");
        QVERIFY(!table.offers("“R1”"));
    }

    void whatIsDoneInsteadOfAFollowerTakesItsPlace() {
        auto table = tableWith("id: cart, kind: token", "may: instead-of-follower, do: {put: cart, at: new-tile}");
        table.lay(1, "road 3,0");
        table.choose("put a cart on the tile");
        QVERIFY(!table.offers("follower"));
        QCOMPARE(table.tokens(), "cart 3,0");
    }

    void aPriceThatCannotBePaidEndsItsList() {
        auto table = tableWith(sack, "when: {tile-laid: star}, do: [{score: 1}, {pay: sack}, {score: 10}]");
        table.turn(1, "star 3,0");
        QCOMPARE(table.scores(), (Scores{1, 0}));
    }

    void aValueIsARatePlusAdditionsTimesAFractionRoundedThenCapped_data() {
        QTest::addColumn<QByteArray>("changes");
        QTest::addColumn<int>("points");
        QTest::newRow("add") << QByteArray("{add: 2}") << 5;
        QTest::newRow("in any order") << QByteArray("[{times: 2}, {add: 2}]") << 10;
        QTest::newRow("down") << QByteArray("{divide: 2}") << 1;
        QTest::newRow("up") << QByteArray("{divide: 2, round: up}") << 2;
        QTest::newRow("rounded once") << QByteArray("[{divide: 2}, {times: 3}]") << 4;
        QTest::newRow("rate") << QByteArray("[{rate: 2}, {units: 1}, {add: 1}]") << 13;
        QTest::newRow("fixed rate") << QByteArray("{fix-rate: 4}") << 12;
        QTest::newRow("cap") << QByteArray("[{cap: 7}, {times: 5}]") << 7;
    }

    void aValueIsARatePlusAdditionsTimesAFractionRoundedThenCapped() {
        QFETCH(QByteArray, changes);
        auto table = tableWith({}, "counts: {value: road}, if: {any: mill, at: this-feature}, as: " + changes);
        table.buildMillRoad();
        QTEST(table.scores().front(), "points");
    }

    void aValueMayDifferWhileUnfinished() {
        auto table = tableWith({}, "counts: {value: road, state: unfinished}, as: {times: 0}");
        table.buildMillRoad();
        table.turn(2, "road 8,0", "a follower on the road");
        QCOMPARE(table.finalScores(), (Scores{3, 0}));
    }

    void aHeavierFollowerOrATieBreakDecidesTheMajority_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<Scores>("scores");
        QTest::newRow("tie") << QByteArray("counts: {weight: follower}, as: {add: 1}") << Scores{5, 5};
        QTest::newRow("weight") << QByteArray(
                                       "counts: {weight: follower}, if: {any: mill, at: this-piece}, as: {add: 1}")
                                << Scores{0, 5};
        QTest::newRow("tie-break")
            << QByteArray(
                   "counts: {tie-break: road}, if: {any: follower, of: you, where: {none: mill, at: it}}, as: {add: 1}")
            << Scores{5, 0};
    }

    void aHeavierFollowerOrATieBreakDecidesTheMajority() {
        QFETCH(QByteArray, rule);
        auto table = tableWith({}, rule);
        table.turn(1, "end 2,0 180", "a follower on the road");
        table.turn(2, "mill 4,0", "a follower on the road");
        table.turn(1, "road 3,0");
        table.turn(2, "road 5,0");
        table.turn(1, "end 6,0");
        QTEST(table.scores(), "scores");
    }

    void aPlayersOwnPieceClaimsWhatItMayWithItsStrength() {
        auto table = tableWith("id: miller, kind: piece, strength: 2, claims: [road]", {});
        table.lay(1, "cap 8,0");
        QVERIFY(!table.offers("miller"));
        table.turn(1, "end 2,0 180", "miller on the road");
        table.turn(2, "end 4,0", "a follower on the road");
        QCOMPARE(table.supply(1, "miller"), 0);
        table.turn(1, "road 3,0");
        QCOMPARE(table.scores(), (Scores{3, 0}));
        QCOMPARE(table.supply(1, "miller"), 1);
    }

    void aNeverKeepsTilesApart() {
        auto table = tableWith({}, "never: {laid: star}, if: {any: star, at: {around: new-tile}}");
        table.turn(1, "star 3,0");
        table.draw(2, "star");
        const QStringList cells = table.cells().split(' ');
        for (const char* cell : {"2,0", "4,0", "3,-1"}) {
            QVERIFY2(!cells.contains(cell), cell);
        }
        QVERIFY(cells.contains("1,0") && cells.contains("5,0"));
    }

    void aNeverSeesTheFeatureThatATileWouldMake() {
        auto table = tableWith({}, "never: {joined: road}, if: {count: mill, at: this-feature, at-least: 2}");
        table.turn(1, "mill 3,0");
        table.turn(2, "mill 5,0");
        table.draw(1, "road");
        QVERIFY(!table.cells().split(' ').contains("4,0"));
        QVERIFY(table.cells().split(' ').contains("2,0"));
    }

    void aTileThatANeverLeavesNoPlaceIsSetAside() {
        auto table = tableWith({}, "never: {laid: star}");
        table.draw(1, "star");
        QCOMPARE(table.cells(), "");
        table.settle();
        QCOMPARE(table.state().pack.setAside.size(), 1U);
        QCOMPARE(table.decider(), 1);
    }

    void aNeverKeepsFollowersOff() {
        auto table = tableWith({}, "never: {stands: follower}, if: {any: mill, at: {feature-of: this-piece}}");
        table.turn(1, "mill 3,0");
        table.lay(2, "road 4,0");
        QVERIFY(!table.offers("on the road") && table.offers("on the field"));
    }

    void aFeatureThatANeverHoldsOpenIsScoredOnceItLetsGo() {
        auto table = tableWith({}, "never: {completed: road}, if: {none: star}");
        table.buildMillRoad();
        QCOMPARE(table.scores(), (Scores{0, 0}));
        table.turn(2, "star 8,0");
        QCOMPARE(table.scores(), (Scores{3, 0}));
        QCOMPARE(table.supply(1), 7);
    }

    void aWinsEndsTheGameWhateverTheScores() {
        auto table = tableWith(sack, milling + "wins: {number: sack, at-least: 1}");
        table.buildMillRoad();
        QVERIFY(table.game.isOver());
        QCOMPARE(table.scores(), (Scores{3, 0}));
        QCOMPARE(table.game.winners().size(), 1);
        QVERIFY(table.game.winners().contains(1));
    }

    void aTitleFollowsItsRuleForTies_data() {
        QTest::addColumn<QByteArray>("award");
        QTest::addColumn<Scores>("scores");
        QTest::newRow("holder") << QByteArray("most: sack, ties: holder") << Scores{0, 5, 0};
        QTest::newRow("all") << QByteArray("most: sack, ties: all") << Scores{0, 5, 5};
        QTest::newRow("nobody") << QByteArray("most: sack, ties: nobody") << Scores{0, 0, 0};
        QTest::newRow("minimum") << QByteArray("most: sack, ties: all, minimum: 2") << Scores{0, 0, 0};
        QTest::newRow("least") << QByteArray("least: sack") << Scores{5, 0, 0};
    }

    void aTitleFollowsItsRuleForTies() {
        QFETCH(QByteArray, award);
        OwnRulesTable table({.things = sack + "id: baker, kind: title, goes_to: {" + award + ", worth: 5}",
                             .rules = "when: {tile-laid: star}, do: {take: sack}",
                             .players = 3});
        table.turn(2, "star 3,0");
        table.turn(3, "star 4,0");
        QTEST(table.finalScores(), "scores");
    }

    void aDeckGivesEachCardOnceAndIsThenShuffledAnew() {
        auto table = tableWith("id: order, kind: deck, faces: [2, 7]",
                               "when: {tile-laid: star}, do: [{draw: order}, {score: drawn}]");
        table.turn(1, "star 3,0", "draw 7");
        table.lay(2, "star 4,0");
        QVERIFY(table.game.isChance() && !table.offers("draw 7"));
        table.turn(1, "star 5,0", "draw 7");
        QCOMPARE(table.scores(), (Scores{14, 2}));
    }

    void aDieFallsByHowManySidesShowEachNumber() {
        auto table = tableWith("id: luck, kind: die, faces: [1, {value: 2, count: 3}]",
                               "when: {tile-laid: star}, do: [{roll: luck}, {score: drawn}]");
        table.lay(1, "star 3,0");
        Random random(1);
        int twos = 0;
        for (int roll = 0; roll < 2000; ++roll) {
            twos += table.game.sample(random) == 1 ? 1 : 0;
        }
        QVERIFY2(std::abs(twos - 1500) < 80, qPrintable(QString::number(twos)));
    }

    void aNeutralFigureMovesWhenItIsPutDownAgain() {
        auto table = tableWith("id: ghost, kind: figure", "when: {tile-laid: star}, do: {put: ghost, at: new-tile}");
        table.turn(1, "star 3,0");
        table.turn(2, "star 7,0");
        QCOMPARE(table.tokens(), "ghost 7,0");
    }

    void tokensRunOut() {
        auto table =
            tableWith("id: cart, kind: token, count: 1",
                      "when: {tile-laid: star}, do: [{put: cart, at: new-tile, otherwise: {score: 1}}, {score: 10}]");
        table.turn(1, "star 3,0");
        table.turn(2, "star 7,0");
        QCOMPARE(table.tokens(), "cart 3,0");
        QCOMPARE(table.scores(), (Scores{10, 1}));
    }

    void anotherPlayerCanBeAskedToDecide() {
        auto table =
            tableWith({}, "when: {tile-laid: star}, do: {either: [{branch: Low, do: {score: 1}}, "
                          "{branch: High, do: {score: 9}}, {branch: Hidden, if: {any: mill}}], by: next-player}");
        table.lay(1, "star 3,0");
        QCOMPARE(table.decider(), 2);
        QCOMPARE(table.game.moves().size(), 2U);
        table.choose("“High”");
        QCOMPARE(table.scores(), (Scores{9, 0}));
        QCOMPARE(table.decider(), 1);
    }

    void twoRulesMayBothAskOnOneEvent() {
        const QByteArray asks = "when: {tile-laid: star}, do: [{choose: player}, {score: 1, for: that-player}]\n";
        auto table = tableWith({}, asks + asks);
        table.lay(1, "star 3,0");
        table.choose("“R1”: choose Player 2");
        table.choose("“R2”: choose Player 2");
        QCOMPARE(table.scores(), (Scores{0, 2}));
    }

    void aRuleMayAskAtTheEndOfTheGame() {
        auto table = tableWith({}, "when: {tile-laid: star}, do: end-game\n"
                                   "when: game-ends, do: [{choose: player}, {score: 4, for: that-player}]");
        table.lay(1, "star 3,0");
        table.choose("choose Player 2");
        QVERIFY(table.game.isOver());
        QCOMPARE(table.scores(), (Scores{0, 4}));
    }

    void aRuleMayGiveAnotherTileInTheSameTurn() {
        auto table = tableWith({}, "when: {tile-laid: star}, once: a-turn, do: extra-tile");
        table.turn(1, "star 3,0");
        QCOMPARE(table.state().inTurn, 0);
        table.turn(1, "star 4,0");
        QCOMPARE(table.state().inTurn, 1);
    }

    void suchATileComesAfterTheBuildersAndIsATurnOfItsOwnInASavedGame() {
        OwnRulesTable table({.rules = "when: {tile-laid: mill}, do: extra-tile", .modules = "traders-and-builders"});
        table.turn(1, "end 2,0 180", "follower on the road");
        table.turn(1, "road 3,0", "builder on the road");
        table.turn(1, "mill 4,0");
        for (const char* tile : {"field 7,0", "field 8,0"}) {
            table.settle();
            QVERIFY(table.state().inTurn == 0 && table.state().isBetweenTiles);
            table.turn(1, tile);
        }
        QCOMPARE(table.state().inTurn, 1);
    }

    void aRuleHearsOfFollowersComingAndGoing() {
        auto table = tableWith(
            sack,
            "when: {placed: follower}, do: {take: sack}\nwhen: {removed: follower}, do: {take: sack, amount: 10}");
        table.buildMillRoad();
        QCOMPARE(table.count(1, "sack"), 11);
        QCOMPARE(table.count(2, "sack"), 0);
    }

    void aRuleHearsOfPointsFromTheGameItself() {
        auto table = tableWith(sack, "when: {gains: points}, do: {take: sack}");
        table.buildMillRoad();
        QCOMPARE(table.count(1, "sack"), 1);
    }

    void aRuleMayWaitForPointsToPassAMultiple() {
        auto table = tableWith(
            sack, "when: {tile-laid: star}, do: {score: 4}\nwhen: {gains: points, past: 10}, do: {take: sack}");
        for (int x = 0; const int sacks : {0, 0, 1, 1, 2}) {
            table.turn(1, QString("star %1,0").arg(x++));
            QCOMPARE(table.count(1, "sack"), sacks);
        }
    }

    void aFollowerThatHasScoredMayGoOnToAnAdjoiningFeature() {
        auto table = tableWith({},
                               "when: {returns: follower}, do: {put: ordinary-follower, at: {all: road, at: "
                               "{adjoining: {feature-of: this-piece}}}}",
                               "id: gap, features: [{kind: road, edges: [W]}, {kind: road, edges: [E]}]");
        table.turn(1, "end 2,0 180", "a follower on the road");
        table.turn(2, "gap 3,0");
        QCOMPARE(table.scores(), (Scores{2, 0}));
        QCOMPARE(table.finalScores(), (Scores{3, 0}));
    }

    void aNeverKeepsAPieceSafeFromOneThreat() {
        for (const auto& [threat, left] : {std::pair("rule", 6), {"tower", 7}}) {
            auto table = tableWith({}, QByteArray("never: {taken: follower, by: ") + threat +
                                           "}\nwhen: {tile-laid: star}, do: {remove: follower}");
            table.turn(1, "road 2,0", "a follower on the road");
            table.turn(2, "star 7,0");
            QCOMPARE(table.supply(1), left);
        }
    }

    void aReplayTellsOfRulesThatFireBeforeTheFirstTile() {
        auto table = tableWith(sack, "when: game-starts, do: {take: sack}");
        const Account account = replay(table.game.sharedRules(), {.turns = {{.tile = {"field"}, .at = {3, 0}}}});
        QCOMPARE(translated(account.turns.at(0).log.at(0)), "“R1”: Player 1 gains 1 sack");
    }

    void aGreedyBotSeeksARewardAndShunsAPenaltyThatComeLaterInTheTurn() {
        for (const int worth : {50, -50}) {
            auto table = tableWith("id: sack, kind: counter, worth: " + QByteArray::number(worth), milling);
            table.turn(1, "end 2,0 180");
            table.turn(2, "mill 3,0");
            table.draw(1, "end");
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                Random random(seed);
                const Move move = table.game.moves()[GreedyBot(table.game).choose(table.game, random)];
                QCOMPARE((move.at == Cell{4, 0}), worth > 0);
            }
        }
    }

    void aRuleThatTakesTooManyStepsIsStoppedByNameAndTheGameGoesOn() {
        auto table = tableWith(
            sack, "when: {tile-laid: star}, do: {repeat: 999, do: {repeat: 999, do: {repeat: 999, do: {take: sack}}}}");
        table.lay(1, "star 3,0");
        QVERIFY(table.told().contains("“R1”: it takes too many steps"));
        table.turn(2, "road 5,0", "a follower on the road");
        QCOMPARE(table.supply(2), 6);
    }
};

QTEST_GUILESS_MAIN(SentencesTest)
#include "sentences_test.moc"
