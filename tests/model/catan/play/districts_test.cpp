#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QString districtCards = "1 lumber 1 brick 1 wool 1 grain 1 ore ";
const Hex camp{.at = {3, 2}, .terrain = Terrain::Desert, .camp = true, .barbarians = 3};
const Hex shoal{.at = {4, 1}, .fish = Number{6}};

CatanTable districtsTable(const QString& pieces, const std::vector<Hex>& hexes = {}, const QByteArray& options = {},
                          int players = 3) {
    return CatanTable({.keys = "modules: [seafarers, cities-and-knights, fishermen, districts]\n"
                               "options: {seafarers: {pirate: false}, districts: {" +
                               options + "}}",
                       .hexes = hexes,
                       .pieces = pieces,
                       .players = players});
}

/// Two players, whose one road each leads to no site.
CatanTable builtOut(const QString& pieces, const QByteArray& stock = "roads: 1, cities: 0",
                    const QByteArray& options = {}) {
    return CatanTable({.keys = "modules: [cities-and-knights, fishermen, districts]\noptions: {base: {" + stock +
                               "}, districts: {" + options + "}}",
                       .pieces = pieces,
                       .players = 2});
}

void passTurns(CatanTable& table, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        table.roll();
        table.play("end-turn");
    }
}

/// Player 1 has rolled and holds these things, and the roll's gold has been put back.
CatanTable rolled(const QString& pieces, const QString& things = {}, const std::vector<Hex>& hexes = {}) {
    CatanTable table = districtsTable(pieces, hexes, "consolation_gold: 0");
    table.give(1, things);
    table.roll();
    return table;
}

void invade(CatanTable& table, const QString& cell, int barbarians) {
    table.edit([&](State& state) {
        table.part<districts::Barbarians>().set(state, table.spot(cell, SpotKind::Hex).hex(), barbarians, false);
    });
}

} // namespace

class DistrictsTest : public QObject {
    Q_OBJECT

private slots:
    void nobodyStartsBesideACampAndNoShipOrRobberComes() {
        CatanTable draft(
            {.keys = "modules: [cities-and-knights, fishermen, districts]", .hexes = {camp}, .drafts = true});
        QVERIFY(!draft.allows("settlement 3,2 N") && draft.allows("settlement 2,2 N"));
        const CatanTable table = rolled("1 road 2,2 NE", "1 wool 1 ore");
        QVERIFY(!table.game.rules().events.find("fleet-neared"));
        QCOMPARE(table.state().robber(), noHex);
        QVERIFY(!table.game.rules().moves.find("recruit"));
    }

    void onASevenTheRollerRobsAnyOpponent() {
        CatanTable table = districtsTable("");
        table.give(3, "1 cloth");
        table.roll(3, 4);
        table.play("choose 3; stolen cloth; die 1");
        QCOMPARE(table.hand(1), "1 cloth");
    }

    void aDistrictCostsOneOfEachAndOneMoreOfItsOwn() {
        CatanTable table = rolled("1 city 2,2 N", districtCards + "1 brick");
        QCOMPARE(table.options("district"), 1);
        table.play("district 2,1");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.points(1), 2);
    }

    void aHarbourDistrictCostsTwoFishInstead() {
        QCOMPARE(rolled("1 city 3,1 NE", districtCards + "1 one-fish").options("district"), 0);
        CatanTable table = rolled("1 city 3,1 NE", districtCards + "1 two-fish");
        table.play("district 4,1; spend two-fish");
        QCOMPARE(table.rate(1, "paper"), 3);
    }

    void districtsSpreadFromCitiesAndOwnDistrictsOverResourceHexes() {
        const QString plenty = districtCards + districtCards;
        QCOMPARE(rolled("1 settlement 2,2 N", plenty).options("district"), 0);
        const CatanTable table = rolled("1 city 2,2 N; 1 district 2,1; 2 district 2,2 2,3", plenty);
        QVERIFY(table.allows("district 3,1") && table.allows("district 2,2"));
        QVERIFY(!table.allows("district 3,2") && !table.allows("district 2,1") && !table.allows("district 2,3"));
    }

    void aPlayerHasSixDistrictsOnLandAndOneAtSea() {
        CatanTable table = rolled("1 city 2,2 N; 1 district 1,1 2,1 3,1 1,2 2,2 2,3",
                                  districtCards + districtCards + districtCards + "2 two-fish");
        QVERIFY(!table.allows("district 1,3"));
        table.play("district 4,1; spend two-fish");
        QCOMPARE(table.options("district"), 0);
    }

    void aDistrictYieldsItsResourceItsCommodityOrAFish() {
        CatanTable table = districtsTable("1 district 1,1 2,1 4,1", {shoal});
        table.roll(3, 3);
        table.play("take paper; end-turn");
        table.roll(2, 3);
        QCOMPARE(table.hand(1), "1 brick and 1 paper");
        QCOMPARE(table.count(1, "one-fish"), 1);
    }

    void oneDistrictTradesAtThreeAndTwoAtTwo() {
        const CatanTable table = rolled("1 district 1,1 4,2 2,1");
        QCOMPARE(table.rate(1, "lumber"), 2);
        QCOMPARE(table.rate(1, "brick"), 3);
        QCOMPARE(table.rate(1, "paper"), 4);
    }

    void aCommodityDistrictDrawsAProgressCard() {
        CatanTable table = rolled("1 city 2,2 N", districtCards + "1 ore");
        table.play("district 2,2");
        QVERIFY(!table.allows("draw crane"));
        table.play("draw spy");
    }

    void fieldsDistrictsSpeedKnightsOnceAndForGood() {
        CatanTable table = rolled("1 district 1,2 2,3; 1 knight 1,4 NW");
        invade(table, "1,2", 2);
        invade(table, "2,3", 2);
        QVERIFY(table.allows("ride 1,4 NW 2,4 NE"));
        QVERIFY(!table.allows("ride 1,4 NW 3,4 NW"));
    }

    void aHillsDistrictRaisesTheHandLimitOrSheltersCards() {
        for (const auto& [options, discards] : {std::pair("", 5), {"protected_cards: true", 4}}) {
            CatanTable table = districtsTable("1 district 2,1; 2 district 2,1", {}, options);
            table.give(1, "10 wool");
            table.give(2, "11 ore");
            table.roll(3, 4);
            QCOMPARE(table.decider(), 2);
            QCOMPARE(table.game.task().count, discards);
        }
    }

    void aHarbourDistrictJoinsRoadsAndShips() {
        const QString pieces = "1 road 3,1 NE; 1 knight 3,1 NE";
        QVERIFY(!rolled(pieces, "1 lumber 1 wool").allows("ship 4,1 NW"));
        CatanTable table = rolled(pieces + "; 1 district 4,1", "1 lumber 1 wool");
        table.play("ship 4,1 NW; ride 3,1 NE 4,1 NW");
        QCOMPARE(table.player(1).longestRoute, 2);
    }

    void anyProgressCardRaisesAKnight() {
        CatanTable table = rolled("1 settlement 2,2 N", "1 bishop");
        QVERIFY(!table.allows("play bishop"));
        table.play("muster bishop; post 2,2 NE");
        QCOMPARE(table.realm(1).riders.back().at, table.spot("2,2 NE", SpotKind::Edge).edge());
        QCOMPARE(table.count(1, "bishop"), 0);
    }

    void wallsGoOnDistrictsAndTheFortressBuildsThemAll() {
        CatanTable table = rolled("1 city 2,2 N; 1 district 1,1 2,2 3,1", districtCards + "2 brick 1 grain 6 coin");
        QCOMPARE(table.options("wall"), 0);
        table.play("district-wall 1,1");
        QCOMPARE(handLimitOf(table.state(), 0), 9);
        table.play("improve coin; improve coin; improve coin; district 1,2");
        QCOMPARE(handLimitOf(table.state(), 0), 15);
    }

    void eachCampSendsABarbarianAlongItsChainOnASeven() {
        CatanTable table = districtsTable("", {camp});
        invade(table, "3,1", 1);
        invade(table, "2,2", 3);
        invade(table, "1,4", 1);
        table.roll(3, 4);
        QVERIFY(table.allows("barbarian 3,1") && table.allows("barbarian 1,2"));
        QVERIFY(!table.allows("barbarian 2,2") && !table.allows("barbarian 1,4") && !table.allows("barbarian 3,2"));
        table.play("barbarian 4,1; die 2");
        QCOMPARE(table.horde("4,1").barbarians, 1);
        QCOMPARE(table.step(), "turn");
    }

    void aThreeOrMoreFoundsACampOnUnusedLandUpToTheLimit() {
        CatanTable table = districtsTable("2 settlement 2,2 N; 2 district 3,1", {}, "camp_limit: 1");
        table.roll(3, 4);
        table.play("die 3");
        QCOMPARE(table.options("camp"), 11);
        table.play("camp 3,4; end-turn");
        QCOMPARE(table.horde("3,4").barbarians, 3);
        table.roll(3, 4);
        table.play("barbarian 2,4");
        QCOMPARE(table.step(), "turn");
    }

    void twoBarbariansStopAHexAndThreeAWalledDistrict() {
        CatanTable table =
            districtsTable("1 settlement 2,1 N; 1 district 2,1; 2 settlement 2,1 S; 2 district 2,1; 2 wall 2,1", {},
                           "consolation_gold: 0");
        invade(table, "2,1", 2);
        table.roll(2, 3);
        table.play("end-turn");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.hand(2), "2 brick");
        QCOMPARE(handLimitOf(table.state(), 0), 7);
        QCOMPARE(table.rate(1, "brick"), 4);
        invade(table, "2,1", 3);
        table.roll(2, 3);
        QCOMPARE(table.hand(2), "2 brick");
        QCOMPARE(handLimitOf(table.state(), 1), 7);
    }

    void barbariansStopGoldAndFishButNotLava() {
        CatanTable table({.keys = "modules: [cities-and-knights, fishermen, volcano, districts]\n"
                                  "options: {districts: {consolation_gold: 0}}",
                          .hexes = {{.at = {5, 1}, .terrain = Terrain::Volcano, .number = Number{6}, .barbarians = 2},
                                    {.at = {4, 1}, .fish = Number{6}, .barbarians = 2}},
                          .pieces = "1 city 5,1 SW"});
        table.roll(5, 1);
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.points(1), 1);
    }

    void aDistrictIsRevivedOnceTheBarbariansAreGone() {
        CatanTable table = rolled("1 district 2,1 4,1", "2 brick 2 two-fish");
        for (const int barbarians : {2, 1, 0}) {
            QCOMPARE(table.options("revive"), 0);
            invade(table, "2,1", barbarians);
            invade(table, "4,1", barbarians);
        }
        table.play("revive 2,1; revive 4,1; spend two-fish; spend two-fish");
        QCOMPARE(table.hand(1), "nothing");
        QVERIFY(table.realm(1).districts[0].active && table.player(1).joinsRoutes);
    }

    void nothingIsBuiltBesideThreeBarbarians() {
        CatanTable table = rolled("1 settlement 2,2 N; 1 road 1,1 E 1,1 NE 2,3 NE", districtCards + "1 grain 2 ore");
        invade(table, "2,2", 3);
        QVERIFY(!table.allows("road 2,2 NE") && !table.allows("city 2,2 N") && !table.allows("settlement 2,2 SE"));
        invade(table, "2,2", 2);
        QVERIFY(table.allows("road 2,2 NE") && table.allows("city 2,2 N") && table.allows("settlement 2,2 SE"));
    }

    void pillagedRoadsCountForNothingUntilRepaired() {
        CatanTable table =
            rolled("1 road 1,1 NW 1,1 NE 2,1 NW 2,1 NE 3,1 NW; 1 ship 3,1 NE", "1 lumber 1 brick 1 wool 1 gold");
        QCOMPARE(table.points(1), 2);
        invade(table, "3,1", 3);
        QCOMPARE(table.points(1), 0);
        invade(table, "3,1", 1);
        QCOMPARE(table.options("repair"), 0);
        QVERIFY(!table.allows("road 3,0 E") && !table.allows("ship 3,1 E"));
        invade(table, "3,1", 0);
        QVERIFY(!table.allows("repair wool 3,1 NW") && !table.allows("repair brick 3,1 NE"));
        table.play("repair gold 3,1 NW; repair wool 3,1 NE");
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.hand(1), "1 lumber and 1 brick");
    }

    void knightCardsPlaceKnightsAndTheirPileIsReshuffled() {
        CatanTable table = rolled("1 settlement 2,2 N; 1 district 3,4; 2 knight 2,2 NW", "2 wool 2 grain 2 ore");
        table.play("knight-card");
        QCOMPARE(table.game.chanceOf(0), 14 / 26.0);
        table.play("draw knighthood");
        QCOMPARE(table.options("post"), 8);
        table.play("post 3,4 E");
        table.edit([](State& state) {
            for (const Card card : state.rules->decks[state.rules->decks.at("knight-cards")].cards) {
                state.discards[card] += std::exchange(state.piles[card], 0);
            }
        });
        table.play("knight-card; draw swift-knight");
        QCOMPARE(table.options("post"), 7);
        QVERIFY(!table.allows("post 5,1 E"));
    }

    void anOptionLetsTheSwiftKnightStandOnAnyFreeEdge() {
        CatanTable table = districtsTable("1 settlement 2,2 N", {}, "swift_knight_anywhere: true");
        table.give(1, "1 wool 1 grain 1 ore");
        table.roll();
        table.play("knight-card; draw swift-knight");
        QVERIFY(!table.allows("post 4,1 NE"));
        table.play("post 5,1 E");
        QCOMPARE(table.stock(1, "knight"), 5);
    }

    void aLongRideTakesTheCheapestWay() {
        // Seven empty edges lie on the shortest way, the last included.
        for (const int movement : {13, 14, 99}) {
            CatanTable table = districtsTable("1 knight 1,2 W", {}, "movement: " + QByteArray::number(movement));
            table.roll();
            QCOMPARE(table.allows("ride 1,2 W 4,2 NW"), movement >= 14);
            if (movement >= 14) {
                table.play("ride 1,2 W 4,2 NW");
                QCOMPARE(table.realm(1).riders.front().spent, 14);
            }
        }
    }

    void threeRoundsInWhichNobodyCanGainAPointEndTheGame() {
        // The first round is not idle, since the highest score is new.
        CatanTable table = builtOut("1 settlement 2,2 N; 2 settlement 2,4 N 4,4 N");
        passTurns(table, 4 * 2 - 1);
        QVERIFY(!table.game.isOver());
        passTurns(table, 1);
        QCOMPARE(table.state().winner, Seat{1});
        QVERIFY(endedShort(table.state()));
    }

    void leadersWhoAreLevelAtThatEndingRollOff() {
        CatanTable table = builtOut("1 settlement 2,2 N; 2 settlement 2,4 N");
        passTurns(table, 4 * 2);
        QCOMPARE(table.options("lot"), 2);
        table.play("lot 1");
        QCOMPARE(table.state().winner, Seat{0});
    }

    void theGameGoesOnWhileACardOrTheLongestRoadCouldStillScore() {
        const auto endsWith = [](const QByteArray& stock, const char* track, int bonus) {
            CatanTable table = builtOut("1 settlement 2,2 N; 2 settlement 2,4 N 4,4 N", stock);
            table.setLevel(1, track, 1);
            table.edit([&](State& state) { state.players[0].points += bonus; });
            passTurns(table, 4 * 2);
            return table.game.isOver();
        };
        const QByteArray bare = "roads: 1, cities: 0";
        QVERIFY(!endsWith(bare, "paper", 0) && !endsWith(bare, "coin", 0));
        // The merchant would make it 9 points, or the 10 that win.
        QVERIFY(endsWith(bare, "cloth", 7) && !endsWith(bare, "cloth", 8));
        QVERIFY(endsWith("roads: 4, cities: 0, settlements: 1", "cloth", 0));
        QVERIFY(!endsWith("roads: 5, cities: 0, settlements: 1", "cloth", 0));
    }

    void theGameGoesOnWhileAnyoneCouldBuildOrTheEndingIsOff() {
        const QString pieces = "1 settlement 2,2 N; 2 settlement 2,4 N";
        // A site two roads away, a settlement to enlarge, a city for a metropolis.
        for (CatanTable table : {builtOut(pieces, "roads: 2, cities: 0"), builtOut(pieces, "roads: 0, cities: 1"),
                                 builtOut("1 city 2,2 N; 2 settlement 2,4 N", "roads: 0, cities: 0"),
                                 builtOut(pieces, "roads: 1, cities: 0", "end_when_idle: false")}) {
            passTurns(table, 20);
            QCOMPARE(table.step(), "before-roll");
        }
    }

    void treasonAndIntrigueMoveAndTakeBarbariansOutsideCamps() {
        CatanTable table = rolled("", "2 wool 2 grain 2 ore", {camp});
        invade(table, "1,1", 2);
        invade(table, "1,2", 1);
        table.play("knight-card; draw treason");
        QCOMPARE(table.options("remove-barbarian"), 2);
        table.play("remove-barbarian 1,1; barbarian 3,4");
        QCOMPARE(table.options("remove-barbarian"), 1);
        table.play("remove-barbarian 1,2; barbarian 4,4; knight-card; draw barbarian-intrigue; remove-barbarian 1,1");
        QCOMPARE(table.hand(1), "2 gold");
        QCOMPARE(table.state()[table.part<districts::Lands>().raided].size(), 2U);
    }

    void aKnightRidesFourRoadsOrTwoEmptyEdgesAndTwoMoreForGrain() {
        CatanTable table = rolled("1 knight 1,4 NW; 1 road 1,4 NE 2,4 NW 2,4 NE 3,4 NW", "2 grain");
        QVERIFY(table.allows("ride 1,4 NW 1,4 SW") && !table.allows("ride 1,4 NW 1,4 SE"));
        table.play("ride 1,4 NW 3,4 NW");
        QCOMPARE(table.options("ride"), 0);
        table.play("feed 3,4 NW; ride 3,4 NW 3,4 NE");
        QCOMPARE(table.options("ride") + table.options("feed"), 0);
        table.goRound();
        QVERIFY(table.options("ride") > 0);
    }

    void aKnightBoardsAShipOnlyThroughABuilding() {
        const QString pieces = "1 knight 3,1 NE; 1 ship 4,1 NW";
        QVERIFY(!rolled(pieces).allows("ride 3,1 NE 4,1 NW"));
        const CatanTable table = rolled(pieces + "; 1 settlement 3,1 NE");
        QVERIFY(table.allows("ride 3,1 NE 4,1 NW") && !table.allows("ride 3,1 NE 4,1 NE"));
    }

    void aRivalsRoadsCostOneTollATurnUnlessPillaged() {
        const QString pieces = "1 knight 1,4 NW; 2 road 1,4 NE 2,4 NW 2,4 NE";
        CatanTable poor = rolled(pieces);
        QVERIFY(!poor.allows("ride 1,4 NW 1,4 NE"));
        invade(poor, "1,4", 3);
        poor.play("ride 1,4 NW 1,4 NE");
        QCOMPARE(poor.realm(1).riders[0].spent, 2);
        CatanTable table = rolled(pieces, "1 wool 1 gold 1 paper");
        table.play("ride 1,4 NW 1,4 NE");
        QCOMPARE(table.options("give"), 2);
        table.play("give wool; ride 1,4 NE 2,4 NE");
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.hand(2), "1 wool");
    }

    void moreKnightsThanBarbariansWinAndThoseLyingOneWayFall() {
        CatanTable table = rolled("1 knight 2,2 NE 2,2 SW; 2 knight 2,2 E");
        CatanTable even = table;
        invade(even, "2,2", 3);
        even.play("end-turn");
        QCOMPARE(even.horde("2,2").barbarians, 3);
        invade(table, "2,2", 2);
        table.play("end-turn; die 4");
        QCOMPARE(table.horde("2,2").barbarians, 0);
        QVERIFY(table.realm(1).riders.empty());
        QCOMPARE(table.hand(1), "6 gold");
        QCOMPARE(table.hand(2), "2 gold");
    }

    void aCampFallsToFiveKnightsAndPaysForEach() {
        CatanTable few = rolled("1 knight 3,2 NE 3,2 E 3,2 SW 3,2 W", {}, {camp});
        few.play("end-turn");
        QVERIFY(few.horde("3,2").camp);
        CatanTable table = rolled("1 knight 3,2 NE 3,2 E 3,2 SW 3,2 W; 2 knight 3,2 SE", {}, {camp});
        table.play("end-turn; die 3");
        QVERIFY(!table.horde("3,2").camp && table.horde("3,2").barbarians == 0);
        QCOMPARE(table.hand(1), "7 gold");
        QCOMPARE(table.hand(2), "6 gold");
    }

    void oddGoldGoesToTheMostKnightsOrByLot() {
        CatanTable table = rolled("1 knight 2,2 NE; 2 knight 2,2 E 2,2 W; 3 knight 2,2 SW");
        invade(table, "2,2", 2);
        table.play("end-turn; die 3");
        QCOMPARE(table.hand(1), "1 gold");
        QCOMPARE(table.hand(2), "2 gold");
        CatanTable tied = rolled("1 knight 2,2 NE; 2 knight 2,2 E; 3 knight 2,2 SW");
        invade(tied, "2,2", 1);
        tied.play("end-turn; lot 3; die 3");
        QCOMPARE(tied.hand(1), "nothing");
        QCOMPARE(tied.hand(3), "2 gold");
    }

    void twoFishRemoveABarbarianFromASmallBand() {
        CatanTable table = rolled("", "1 two-fish");
        invade(table, "1,1", 2);
        invade(table, "2,1", 3);
        QVERIFY(!table.allows("bribe 2,1"));
        table.play("bribe 1,1; spend two-fish");
        QCOMPARE(table.horde("1,1").barbarians, 1);
    }

    void aRollThatPaysNoCardPaysOneGoldButASevenNothing() {
        CatanTable table = districtsTable("1 settlement 1,1 N; 2 settlement 3,1 NE", {shoal});
        table.roll(3, 3);
        table.play("draw one-fish; end-turn");
        QCOMPARE(table.hand(1), "1 lumber");
        QCOMPARE(table.hand(2), "1 gold");
        table.roll(3, 4);
        table.play("choose 1; stolen lumber; die 1");
        QCOMPARE(table.hand(3), "1 gold");
    }

    void goldBuysTwoResourcesATurnOrThreeInALargeGame() {
        CatanTable table = rolled("", "8 gold");
        QVERIFY(!table.allows("buy paper"));
        table.play("buy ore; buy ore");
        QCOMPARE(table.options("buy"), 0);
        CatanTable large = districtsTable("2 city 2,2 N", {}, {}, 5);
        large.give(1, "7 gold");
        large.give(2, "7 gold 1 paper");
        large.roll();
        large.play("buy ore; buy ore; buy ore");
        QCOMPARE(large.hand(1), "3 ore and 2 gold");
        QCOMPARE(large.options("buy"), 0);
        large.play("end-turn");
        QCOMPARE(large.step(), "special-build");
        QCOMPARE(large.options("buy"), 0);
    }
};

QTEST_GUILESS_MAIN(DistrictsTest)
#include "districts_test.moc"
