#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

/// The volcano is at 2,2 with an 8. A red 2 strikes its NE corner, a red 4 its S and a red 6 its NW.
CatanTable volcanoTable(const QString& pieces, const QByteArray& options = {}, const QByteArray& modules = {},
                        const QByteArray& keys = {}) {
    return CatanTable({.keys = "modules: [volcano" + modules + "]\noptions: {volcano: {" + options + "}}\n" + keys,
                       .hexes = {{{2, 2}, Terrain::Volcano, Number{8}}},
                       .pieces = pieces});
}

const QByteArray withKnights = ", cities-and-knights";

void setLevel(CatanTable& table, int player, int level) {
    table.setLevel(player, "cloth", level);
}

/// Player 1 earns the title of trade for the city at 2,2 S, and ends the turn.
void crownOnTheSlope(CatanTable& table) {
    setLevel(table, 1, 3);
    table.give(1, "4 cloth");
    table.roll();
    table.play("improve cloth; metropolis 2,2 S; end-turn");
}

} // namespace

class VolcanoTest : public QObject {
    Q_OBJECT

private slots:
    void aVolcanoAndAGoldFieldPayCoinsNotCards() {
        CatanTable table = volcanoTable("1 city 2,2 N; 2 settlement 2,2 SE 5,1 N", {}, withKnights);
        table.roll(4, 4);
        QCOMPARE(table.hand(1), "2 gold");
        table.play("end-turn");
        table.roll(4, 6);
        QCOMPARE(table.hand(2), "1 grain and 2 gold");
    }

    void goldFieldsCanKeepTheirChoice() {
        CatanTable table = volcanoTable("1 settlement 5,1 N", "gold_fields: choice");
        table.roll(4, 6);
        table.play("take ore");
    }

    void twoCoinsBuyAResourceOrCommodityTwiceATurn() {
        CatanTable table = volcanoTable("", {}, withKnights);
        table.give(1, "7 gold");
        table.roll();
        table.play("buy ore; buy paper");
        QCOMPARE(table.hand(1), "1 ore, 1 paper and 3 gold");
        QCOMPARE(table.options("buy"), 0);
    }

    void coinsAreSafeFromASeven() {
        CatanTable table = volcanoTable("2 settlement 1,1 N");
        table.give(2, "12 gold");
        table.roll(3, 4);
        table.play("robber 1,1");
        QCOMPARE(table.step(), "turn");
    }

    void theRedDiePicksTheCornerAfterTheHarvest() {
        CatanTable table = volcanoTable("1 city 2,2 NE; 2 settlement 2,2 NW");
        table.roll(2, 6);
        QCOMPARE(table.hand(1), "2 gold");
        QCOMPARE(table.pieceOn("2,2 NE"), "settlement");
        QCOMPARE(table.stock(1, "city"), 4);
        QCOMPARE(table.points(2), 1);
        table.play("end-turn");
        table.roll(6, 2);
        QCOMPARE(table.points(2), 0);
        QCOMPARE(table.stock(2, "settlement"), 5);
    }

    void theCornersCountClockwiseFromTheMarkedOne() {
        CatanTable table(
            {.keys = "modules: [volcano]",
             .hexes = {{.at = {2, 2}, .terrain = Terrain::Volcano, .number = Number{8}, .cornerOne = CornerName::SW}},
             .pieces = "1 settlement 2,2 N 2,2 SE"});
        table.roll(3, 5);
        QVERIFY(!table.site("2,2 N").hasBuilding && table.site("2,2 SE").hasBuilding);
    }

    void aFreshDieCanPickTheCorner() {
        CatanTable table = volcanoTable("1 settlement 2,2 N 2,2 S", "lava_die: reroll");
        table.roll(4, 4);
        table.play("die 1");
        QVERIFY(!table.site("2,2 N").hasBuilding && table.site("2,2 S").hasBuilding);
    }

    void aCityDropsToATownAndThenToASettlement() {
        CatanTable table = volcanoTable("1 city 2,2 S", "towns: true");
        QCOMPARE(table.points(1), 3);
        for (const int points : {2, 1, 0}) {
            table.roll(4, 4);
            table.play("end-turn");
            QCOMPARE(table.points(1), points);
        }
        QCOMPARE(table.hand(1), "6 gold");
    }

    void aStepWhosePieceIsNotInStockIsSkipped() {
        CatanTable table = volcanoTable("1 city 2,2 S; 1 settlement 1,1 N 2,1 N 3,1 N 2,4 S 3,4 S");
        table.roll(4, 4);
        QVERIFY(!table.site("2,2 S").hasBuilding);
    }

    void aCityIsBuiltOnATown() {
        CatanTable table = volcanoTable("1 settlement 1,1 N", "towns: true");
        table.give(1, "4 grain 6 ore");
        table.roll();
        QVERIFY(!table.allows("city 1,1 N"));
        table.play("town 1,1 N; city 1,1 N; end-turn");
        table.roll(3, 3);
        QCOMPARE(table.hand(1), "3 lumber");
        QCOMPARE(table.stock(1, "city"), 1);
    }

    void aWallTakesTheBlowFirst() {
        CatanTable table = volcanoTable("1 city 2,2 S; 1 wall 2,2 S", {}, withKnights);
        QCOMPARE(handLimitOf(table.state(), 0), 9);
        table.roll(4, 4);
        QCOMPARE(handLimitOf(table.state(), 0), 7);
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.stock(1, "wall"), 3);
    }

    void aMetropolisLosesOnlyItsTowerAndMayBuyItBack() {
        CatanTable table = volcanoTable("1 city 2,2 S", {}, withKnights);
        crownOnTheSlope(table);
        table.roll(4, 4);
        QCOMPARE(table.points(1), 2);
        table.give(1, "3 cloth");
        table.play("end-turn");
        table.roll();
        table.play("end-turn");
        table.roll();
        table.play("tower cloth 2,2 S");
        QCOMPARE(table.points(1), 4);
        QCOMPARE(table.count(1, "cloth"), 0);
    }

    void onlyAHigherLevelTakesAFallenMetropolis() {
        CatanTable table = volcanoTable("1 city 2,2 S; 2 city 1,1 N", {}, withKnights);
        crownOnTheSlope(table);
        setLevel(table, 2, 3);
        table.give(2, "9 cloth");
        table.roll(4, 4);
        table.play("improve cloth; improve cloth; metropolis 1,1 N");
        QCOMPARE(table.points(2), 4);
    }

    void aCitadelFearsLavaButNotBarbariansAndTakesNoTower() {
        CatanTable table = volcanoTable("1 settlement 2,2 S", "citadels: true", withKnights);
        setLevel(table, 1, 3);
        table.give(1, "2 grain 3 ore 2 brick 4 cloth");
        table.roll();
        table.play("citadel 2,2 S; wall 2,2 S");
        QVERIFY(!table.allows("improve cloth"));
        table.bringFleetNear();
        table.play("end-turn");
        table.roll(4, 4);
        QCOMPARE(table.pieceOn("2,2 S"), "citadel");
        table.play("end-turn");
        table.roll(4, 4);
        QCOMPARE(table.pieceOn("2,2 S"), "settlement");
    }

    void aFallenCapitalGoesToTheHighestLevel() {
        CatanTable table = volcanoTable("1 city 2,2 S; 2 city 1,1 N; 3 city 3,1 N", "capitals: true", withKnights);
        crownOnTheSlope(table);
        setLevel(table, 2, 4);
        setLevel(table, 3, 5);
        table.roll(4, 4);
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.decider(), 3);
        table.play("done; metropolis 1,1 N");
        QCOMPARE(table.points(2), 4);
    }

    void activeKnightsAndThenALotSettleATieForTheCapital() {
        CatanTable table =
            volcanoTable("1 city 2,2 S; 2 city 1,1 N; 3 city 3,1 N; 3 knight 3,1 NE", "capitals: true", withKnights);
        crownOnTheSlope(table);
        setLevel(table, 2, 4);
        setLevel(table, 3, 4);
        CatanTable armed = table;
        table.roll(4, 4);
        QCOMPARE(table.options("lot"), 2);
        table.play("lot 2; metropolis 1,1 N");
        armed.edit([&](State& state) {
            state[armed.part<cities_and_knights::Knights>().on][state.players[2].pawns[0]].active = true;
        });
        armed.roll(4, 4);
        armed.play("metropolis 3,1 N");
    }

    void theLoserTakesTheCapitalBackByPassingTheHolder() {
        CatanTable table = volcanoTable("1 city 2,2 S; 3 city 3,1 N", "capitals: true", withKnights);
        crownOnTheSlope(table);
        setLevel(table, 3, 4);
        table.give(1, "5 cloth");
        table.roll(4, 4);
        table.play("metropolis 3,1 N; end-turn; roll; dice 1 1; barbarian-ship; end-turn");
        table.roll();
        table.play("improve cloth; metropolis 2,2 S");
        QCOMPARE(table.points(1), 4);
        QCOMPARE(table.points(3), 2);
    }

    void withoutAnHeirTheLoserMovesTheCapitalAwayFromTheVolcano() {
        CatanTable table = volcanoTable("1 city 2,2 S 2,2 N 3,1 N", "capitals: true", withKnights);
        crownOnTheSlope(table);
        table.roll(4, 4);
        QCOMPARE(table.options("metropolis"), 1);
        table.play("metropolis 3,1 N");
        QCOMPARE(table.points(1), 8);
    }

    void withCapitalsMoreTowersCanBeBought() {
        CatanTable table = volcanoTable("1 city 2,2 S 3,1 N", "capitals: true", withKnights);
        setLevel(table, 1, 3);
        table.give(1, "7 cloth");
        table.roll();
        QCOMPARE(table.options("tower"), 0);
        table.play("improve cloth; metropolis 2,2 S; tower cloth 3,1 N");
        QCOMPARE(table.points(1), 8);
    }

    void knightsAndRoadsAreNeverHarmed() {
        CatanTable table = volcanoTable("1 knight 2,2 S; 1 road 2,2 SE", {}, withKnights);
        table.roll(4, 4);
        QVERIFY(table.site("2,2 S").hasPawn() && table.lane("2,2 SE").serves(0));
    }

    void theRobberOnAVolcanoStealsAndRaisesTheTargetButStopsNothing() {
        CatanTable table = volcanoTable("2 city 2,2 S");
        table.give(2, "1 ore");
        table.roll(3, 4);
        table.play("robber 2,2; stolen ore; end-turn");
        QCOMPARE(targetOf(table.state(), 0), 10);
        QCOMPARE(targetOf(table.state(), 1), 11);
        table.roll(4, 4);
        QCOMPARE(table.hand(2), "2 gold");
        QCOMPARE(table.points(2), 1);
    }

    void whereAVolcanoReplacesTheDesertTheRobberStartsOffTheBoard() {
        CatanTable table({.keys = "modules: [volcano]", .hexes = {{{3, 2}, Terrain::Volcano, Number{8}}}});
        table.roll(3, 4);
        QCOMPARE(table.options("robber"), 15);
    }

    void theStormQuenchesAVolcanoAndWrecksRoutesElsewhere() {
        CatanTable table = volcanoTable("2 city 2,2 S; 2 road 2,2 SE 2,2 SW", "storm: true");
        table.roll(3, 4);
        table.play("storm 2,2; end-turn");
        table.roll(4, 4);
        QCOMPARE(table.hand(2), "nothing");
        QCOMPARE(table.points(2), 2);
        QCOMPARE(table.player(2).longestRoute, 2);
        table.play("end-turn");
        table.roll(3, 4);
        table.play("storm 2,3");
        QCOMPARE(table.lane("2,2 SE").owner, nobody);
        QCOMPARE(table.stock(2, "road"), 14);
    }

    void strandedPiecesStillServeAndTheIslandBonusIsKept() {
        CatanTable table({.keys = "modules: [volcano, seafarers]\nisland_bonus: [2]",
                          .hexes = {{{5, 1}, Terrain::Volcano, Number{8}}},
                          .pieces = "1 settlement 3,1 NE; 1 ship 4,1 NW 4,1 NE; 1 road 5,1 NW 5,1 NE 5,1 E"});
        table.give(1, "3 lumber 3 brick 2 wool 2 grain");
        table.roll();
        table.play("settlement 5,1 NW");
        QCOMPARE(table.points(1), 6);
        table.play("end-turn; roll; dice 6 2; end-turn; roll; dice 1 1; end-turn; roll; dice 1 1");
        QCOMPARE(table.player(1).longestRoute, 3);
        QCOMPARE(table.points(1), 3);
        table.play("road 5,1 SE; settlement 5,1 N");
        QCOMPARE(table.points(1), 4);
    }

    void volcanoesThatShareANumberBothErupt() {
        CatanTable table({.keys = "modules: [volcano]",
                          .hexes = {{{2, 2}, Terrain::Volcano, Number{8}}, {{5, 1}, Terrain::Volcano, Number{8}}},
                          .pieces = "1 settlement 2,2 S 5,1 S"});
        table.roll(4, 4);
        QCOMPARE(table.points(1), 0);
    }
};

QTEST_GUILESS_MAIN(VolcanoTest)
#include "volcano_test.moc"
