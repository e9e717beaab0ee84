// An example for each rule of the bundled packs. The results are worked out by hand from the published rules.
#include "tests/support/own_catan_table.h"

#include <QDir>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QString folder = "../resources/packs/catan/";

CatanTable::Setting with(const QString& pack, const QString& pieces, const QByteArray& keys = {}) {
    return {.keys = keys, .pieces = pieces, .design = folder + pack + ".yaml"};
}

class EventTable : public OwnCatanTable {
public:
    explicit EventTable(const QString& pieces, const QByteArray& keys = {})
        : OwnCatanTable(with("event-cards", pieces, keys)) {}

    void draw(const QString& card) { play("roll; chance cards-for-dice " + card); }

    /// Whichever dice make the card's number.
    void settle() {
        QCOMPARE(step(), "dice");
        game.play(game.moves().front(), &log);
    }
};

/// Player 1 has had the helper since the last round, and is about to roll.
class HelperTable : public OwnCatanTable {
public:
    HelperTable(const QString& helper, const QString& pieces, const QByteArray& keys = {})
        : OwnCatanTable(with("helpers", pieces, keys)) {
        QStringList others{"trader", "pedlar", "scholar"};
        others.removeAll(helper);
        for (const QString& each : {helper, others[0], others[1]}) {
            play("answer a-first-helper " + each + ' ' + QString::number(decider()));
        }
        for (int turn = 0; turn < 3; ++turn) {
            roll();
            play(step() == "own-choice" ? "done; end-turn" : "end-turn");
        }
    }
};

} // namespace

class PacksTest : public QObject {
    Q_OBJECT

private slots:
    void theFriendlyRobberKeepsAwayFromAPlayerWithTwoPoints() {
        OwnCatanTable table(with("friendly-robber", "2 settlement 2,2 N 4,2 N; 3 settlement 3,4 N; 3 city 2,2 S"));
        table.roll(3, 4);
        QVERIFY(!table.allows("robber 1,1") && !table.allows("robber 4,2"));
        // Player 3 has three points, but shares the mountains with player 2.
        QVERIFY(!table.allows("robber 2,2") && table.allows("robber 2,3") && table.allows("robber 1,4"));
    }

    void withNoOtherHexHeGoesToTheDesertAndTakesNothing() {
        CatanTable::Setting setting =
            with("friendly-robber", "2 settlement 2,2 NE",
                 "robber: [2, 1]\nregions: [{name: Safe, robber: false, cells: [[1, 1], [3, 1], "
                 "[5, 1], [1, 2], [4, 2], [1, 3], [2, 3], [3, 3], [1, 4], [2, 4], [3, 4], [4, 4]]}]");
        OwnCatanTable table(setting);
        table.give(2, "1 ore");
        table.roll(3, 4);
        QCOMPARE(table.options("robber"), 1);
        table.play("robber 3,2");
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.hand(2), "1 ore");
    }

    void theFirstToThreeHarbourPointsIsHarbormasterUntilAnotherHasMore() {
        OwnCatanTable table(with("harbormaster",
                                 "1 settlement 1,1 N 3,1 N; 2 city 1,4 S; 2 settlement 3,4 S; 2 road 3,4 SE 4,4 SW",
                                 "harbours: [{edge: [1, 1, NW], trade: any}, {edge: [3, 1, NW], trade: any}, "
                                 "{edge: [1, 4, SW], trade: any}, {edge: [4, 4, SE], trade: any}]"));
        QCOMPARE(targetOf(table.state(), 0), 11);
        table.give(1, "3 ore 2 grain");
        table.give(2, "3 ore 2 grain 1 lumber 1 brick 1 wool 1 grain");
        table.roll();
        QCOMPARE(table.points(1), 2);
        table.play("city 1,1 N");
        QCOMPARE(table.points(1), 3 + 2);
        table.play("end-turn");
        table.roll();
        table.play("settlement 4,4 S");
        QCOMPARE(table.points(1), 3 + 2);
        table.play("city 4,4 S");
        QCOMPARE(table.points(1), 3);
        QCOMPARE(table.points(2), 5 + 2);
    }

    void noSevenFallsInTheFirstTwoRounds() {
        OwnCatanTable table(with("no-early-sevens", "1 settlement 2,2 N"));
        for (int turn = 1; turn <= 6; ++turn) {
            table.play("roll");
            QCOMPARE(table.options("dice"), 30);
            QVERIFY(!table.allows("dice 3 4"));
            table.play("dice 1 1; end-turn");
        }
        table.play("roll; dice 3 4");
    }

    void orNoneUntilSomebodyHasACity() {
        OwnCatanTable table(
            {.keys = "packs: [no-early-sevens]\noptions: {no-early-sevens: {until: after-the-first-city}}",
             .pieces = "1 settlement 2,2 N"});
        table.roll();
        table.goRound();
        table.goRound();
        table.play("end-turn; roll");
        QVERIFY(!table.allows("dice 3 4"));
        table.play("dice 1 1; end-turn; roll; dice 1 1; end-turn; roll; dice 1 1");
        table.give(1, "3 ore 2 grain");
        table.play("city 2,2 N; end-turn; roll; dice 3 4");
    }

    void aTwoAndATwelveEachPayBothNumbers() {
        OwnCatanTable table(with("two-and-twelve", "1 settlement 1,4 S; 2 city 3,3 SE"));
        table.roll(1, 1);
        table.play("end-turn");
        table.roll(6, 6);
        table.play("end-turn");
        table.roll(1, 2);
        QCOMPARE(table.hand(1), "2 ore");
        QCOMPARE(table.hand(2), "4 brick");
    }

    void aRollThatPaysNothingGivesAPennyButASevenDoesNot() {
        OwnCatanTable table(with("dry-roll", "1 settlement 2,2 N; 2 settlement 3,4 N"));
        table.roll(4, 4);
        table.play("end-turn");
        table.roll(3, 4);
        table.play("robber 1,4");
        QCOMPARE(table.held(1, "penny"), 0);
        QCOMPARE(table.held(2, "penny"), 1);
    }

    void twoPenniesBuyAResourceTwiceATurn() {
        OwnCatanTable table(with("dry-roll", "1 settlement 1,4 S"));
        table.setCounter(1, "penny", 7);
        table.roll();
        table.play("use spend-pennies; take wool; use spend-pennies; take brick");
        QCOMPARE(table.options("use"), 0);
        QCOMPARE(table.held(1, "penny"), 3);
        QCOMPARE(table.hand(1), "1 brick, 1 wool and 1 ore");
    }

    void thirtySixEventCardsHaveTheNumbersOfTwoDiceAndTwentyAnEvent() {
        const EventTable table("");
        std::array<int, 13> byNumber{};
        int events = 0;
        for (const rules::Face& face : table.scenario.own.things.front()->faces) {
            byNumber[static_cast<std::size_t>(face.value)] += face.count;
            events += face.name.empty() ? 0 : face.count;
        }
        QCOMPARE(byNumber, (std::array{0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1}));
        QCOMPARE(events, 20);
    }

    void fiveEventCardsStayUnseenBeforeEachShuffle() {
        EventTable table("");
        for (int drawn = 0; drawn <= 31; ++drawn) {
            table.play("roll");
            // The last listed is the one 12, which is never picked here.
            QCOMPARE(1 / table.game.chanceOf(table.game.moves().size() - 1), drawn == 31 ? 36.0 : 36.0 - drawn);
            while (table.step() != "turn") {
                table.game.playListed(0);
            }
            table.play("end-turn");
        }
    }

    void theCardsNumberIsTheRoll() {
        EventTable table("1 settlement 2,2 N");
        table.draw("8");
        QCOMPARE(table.options("dice"), 5);
        table.play("dice 2 6");
        QCOMPARE(table.hand(1), "1 ore");
    }

    void aRichYearGivesEveryoneAResource() {
        EventTable table("");
        table.draw("Rich year");
        table.play("take ore; take wool; take brick");
        QCOMPARE(table.hand(1) + table.hand(2) + table.hand(3), "1 ore1 wool1 brick");
    }

    void aFeudLetsTheLargestArmyStealAndARoadTollTheLongestRoad() {
        EventTable table("3 road 1,4 W 1,4 NW 1,4 NE 2,4 NW 2,4 NE");
        table.edit([](State& state) { state.largestArmy = 1; });
        table.give(1, "2 ore");
        table.draw("Feud");
        table.play("stolen ore");
        table.settle();
        QCOMPARE(table.hand(2), "1 ore");
        table.play("end-turn");
        table.draw("Road toll");
        table.play("choose 1; stolen ore");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.hand(3), "1 ore");
    }

    void theRobberFleesToTheDesertBeforeTheNumberPays() {
        EventTable table("1 settlement 1,2 N", "robber: [1, 2]");
        table.draw("The robber flees");
        table.settle();
        QCOMPARE(Spot(table.state().robber()), table.spot("3,2", SpotKind::Hex));
        QCOMPARE(table.hand(1), "1 grain");
    }

    void aTournamentPaysThoseWithTheMostKnights() {
        EventTable table("");
        table.edit([](State& state) {
            state.players[0].army = 1;
            state.players[1].army = state.players[2].army = 2;
        });
        table.draw("Tournament");
        table.play("take ore; take wool");
        table.settle();
        QCOMPARE(table.hand(1) + table.hand(2) + table.hand(3), "nothing1 ore1 wool");
    }

    void anEarthquakeStopsRoadBuildingUntilALumberAndABrickArePaid() {
        EventTable table("1 settlement 4,4 S; 1 road 4,4 SE 4,4 E");
        table.give(1, "2 lumber 2 brick");
        table.draw("Earthquake");
        table.play("answer earthquake crack 4,4 E");
        table.settle();
        QCOMPARE(table.options("road"), 0);
        table.play("use mend-a-road crack 1 4,4 E; road 4,4 NE");
        QCOMPARE(table.hand(1), "nothing");
    }

    void sicknessLetsACityYieldOneCardForOneRoll() {
        EventTable table("1 city 2,2 N");
        table.draw("Sickness 8");
        table.settle();
        QCOMPARE(table.hand(1), "1 ore");
        table.play("end-turn");
        table.draw("8");
        table.settle();
        QCOMPARE(table.hand(1), "3 ore");
    }

    void goodNeighboursEachPassACardToTheLeft() {
        EventTable table("");
        table.give(1, "1 ore");
        table.give(2, "1 wool");
        table.give(3, "1 brick");
        table.draw("Good neighbours");
        table.play("give ore; give wool; give brick");
        QCOMPARE(table.hand(1) + table.hand(2) + table.hand(3), "1 brick1 ore1 wool");
    }

    void aCalmSeaPaysWhoeverHasTheMostHarbours() {
        EventTable table("1 settlement 2,2 N; 2 settlement 1,1 N", "harbours: [{edge: [1, 1, NW], trade: any}]");
        table.draw("Calm sea 12");
        QCOMPARE(table.decider(), 2);
        table.play("take ore");
        table.settle();
        QCOMPARE(table.hand(1) + table.hand(2), "nothing1 ore");
    }

    void theLeaderGivesAlmsToAPlayerWithFewerPoints() {
        EventTable table("1 settlement 4,4 S; 2 city 1,1 N");
        table.give(2, "2 ore");
        table.draw("Alms");
        QCOMPARE(table.decider(), 2);
        table.play("answer alms 3; give ore");
        QCOMPARE(table.hand(1) + table.hand(2) + table.hand(3), "nothing1 ore1 ore");
    }

    void aHelperServesOnceATurnAndTwiceInAllAndThenAnotherComes() {
        HelperTable table("trader", "");
        table.roll();
        table.play("use the-trader");
        QCOMPARE(table.options("use"), 0);
        table.goRound();
        table.play("use the-trader");
        QVERIFY(!table.allows("answer a-new-helper trader 1") && !table.allows("answer a-new-helper pedlar 1"));
        table.play("answer a-new-helper warden 1");
        QCOMPARE(table.held(1, "trader") * 10 + table.held(1, "warden"), 1);
        QCOMPARE(table.held(1, "service"), 0);
        QCOMPARE(table.options("use"), 0);
    }

    void theTraderGivesTwoForOneUntilTheTurnEnds() {
        HelperTable table("trader", "");
        table.give(1, "4 wool");
        table.roll();
        table.play("use the-trader; bank-trade wool ore");
        QCOMPARE(table.hand(1), "2 wool and 1 ore");
        table.goRound();
        QCOMPARE(table.rate(1, "wool"), 4);
    }

    void thePedlarForcesAnExchange() {
        HelperTable table("pedlar", "");
        table.give(1, "1 wool");
        table.give(3, "1 ore");
        table.roll();
        table.play("use the-pedlar ore; answer the-pedlar 3; give wool");
        QCOMPARE(table.hand(1) + table.hand(3), "1 ore1 wool");
    }

    void theRoadmakerTakesAnyResourceForOneOfARoads() {
        HelperTable table("roadmaker", "1 settlement 2,2 N");
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("use the-roadmaker lumber; road 2,2 NE; discard wool");
        QCOMPARE(table.lane("2,2 NE").owner, 0);
        QCOMPARE(table.hand(1), "nothing");
    }

    void theScholarDoesTheSameForADevelopmentCard() {
        HelperTable table("scholar", "");
        table.give(1, "1 wool 1 grain 1 brick");
        table.roll();
        table.play("use the-scholar Without ore; discard brick; draw knight");
        QCOMPARE(table.count(1, "knight"), 1);
        QCOMPARE(table.hand(1), "nothing");
    }

    void theSurveyorMovesARoadWithAnOpenEnd() {
        HelperTable table("surveyor", "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E");
        table.roll();
        QCOMPARE(table.options("use"), 1);
        table.play("use the-surveyor road 1 2,2 E; road 2,2 NW");
        QCOMPARE(table.lane("2,2 E").owner, nobody);
        QCOMPARE(table.lane("2,2 NW").owner, 0);
    }

    void theGleanerTakesAResourceAfterADryRoll() {
        HelperTable table("gleaner", "1 settlement 2,2 N");
        table.roll(4, 4);
        table.play("end-turn");
        table.roll(6, 6);
        table.play("answer the-gleaner; take wool");
        QCOMPARE(table.hand(1), "1 wool and 1 ore");
    }

    void theGuardSavesALargeHandFromASevenAndAddsToASmallOne() {
        HelperTable large("guard", "");
        large.give(1, "9 wool");
        large.roll(3, 4);
        large.play("robber 1,1");
        QCOMPARE(large.hand(1), "9 wool");
        QCOMPARE(large.held(1, "shelter"), 0);

        HelperTable small("guard", "");
        small.give(1, "7 wool");
        small.roll(3, 4);
        small.play("robber 1,1; take ore");
        QCOMPARE(small.hand(1), "7 wool and 1 ore");
    }

    void theEnvoyPicksACardFromAPlayerWhoIsAhead() {
        HelperTable table("envoy", "1 settlement 2,2 N; 2 city 4,4 S; 3 settlement 4,2 N");
        table.give(2, "1 ore 1 wool");
        table.give(3, "1 ore");
        table.roll();
        QCOMPARE(table.options("use"), 1);
        table.play("use the-envoy 2; take wool");
        QCOMPARE(table.hand(1) + table.hand(2), "1 wool1 ore");
    }

    void theVeteranBuildsCheaplyForAKnightThatWasPlayed() {
        HelperTable table("veteran", "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E");
        table.give(1, "2 ore 1 grain 1 lumber 1 brick");
        table.roll();
        QCOMPARE(table.options("use"), 0);
        table.edit([](State& state) { state.players[0].army = 1; });
        QCOMPARE(table.options("use"), 2);
        table.play("use the-veteran A city; city 2,2 N");
        QCOMPARE(table.hand(1), "1 lumber and 1 brick");
        table.goRound();
        QCOMPARE(table.options("use"), 0);
    }

    void theWardenSendsTheRobberHomeForACardOfHisHex() {
        HelperTable table("warden", "", "robber: [2, 2]");
        table.play("use the-warden ore");
        QCOMPARE(Spot(table.state().robber()), table.spot("3,2", SpotKind::Hex));
        QCOMPARE(table.hand(1), "1 ore");
    }

    void everyRuleHasFiredInAnExampleAbove() {
        const QStringList packs = QDir(folder).entryList({"*.yaml"});
        QCOMPARE(packs.size(), 7);
        for (const QString& pack : packs) {
            QCOMPARE(OwnCatanTable::unfiredIn(folder + pack).join(", "), "");
        }
    }
};

QTEST_GUILESS_MAIN(PacksTest)
#include "packs_test.moc"
