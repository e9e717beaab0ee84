#include "tests/support/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;

class OfficialRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aCityScoresTwoATileAndPennantOrOneUnfinished() {
        CarcassonneTable table({.tiles = "id: flag, features: [{kind: city, edges: [W, E], pennants: 1}]"});
        table.turn(1, "cap 0,0 180", "on the city");
        table.turn(2, "flag 1,0");
        QCOMPARE(table.finalScores(), (Scores{3, 0}));
        table.turn(1, "cap 2,0");
        QCOMPARE(table.scores(), (Scores{8, 0}));
        QCOMPARE(reasonFor(table.state(), table.heard.events.front()).str(), "a city of 3 tiles and 1 pennant");
    }

    void aCloisterScoresItselfAndItsNeighbours() {
        CarcassonneTable table({});
        table.turn(1, "cloister 1,0", "on the cloister");
        QCOMPARE(table.finalScores(), (Scores{4, 0}));
        for (const char* cell : {"0,0", "2,0", "0,-1", "1,-1", "2,-1"}) {
            table.turn(table.decider(), QString("field ") + cell);
        }
        QCOMPARE(table.scores(), (Scores{9, 0}));
    }

    void aFarmerScoresThreeForEachFinishedCityAtTheEnd() {
        CarcassonneTable table({});
        table.turn(1, "cap 0,0 180", "on the field");
        table.turn(2, "cap 1,0");
        table.turn(1, "cap 3,0 180");
        QCOMPARE(table.scores(), (Scores{0, 0}));
        QCOMPARE(table.finalScores(), (Scores{3, 0}));
    }

    void anIllegalMoveChangesNothing() {
        CarcassonneTable table({});
        table.draw(1, "road");
        const carcassonne::Game before = table.game;
        for (const Move wrong : {Move{.kind = MoveKind::PlaceTile, .at = {0, 1}},
                                 {.kind = MoveKind::PlaceTile, .at = {50, 50}},
                                 {.kind = MoveKind::PlaceTile, .rotation = Rotation::Quarter},
                                 {.kind = MoveKind::Added, .figure = -7},
                                 {.kind = MoveKind::SetAside}}) {
            QVERIFY(!table.game.play(wrong));
        }
        QVERIFY(table.game == before && std::ranges::equal(table.game.moves(), before.moves()));
    }

    void theBigFollowerOutweighsAKnightInACathedral() {
        CarcassonneTable table(
            {"inns-and-cathedrals", "id: dome, features: [{kind: city, edges: [W, E], marks: [cathedral]}]"});
        table.turn(1, "cap 0,0 180", "big follower on the city");
        table.turn(2, "cap 2,0", "a follower on the city");
        table.turn(1, "dome 1,0");
        QCOMPARE(table.scores(), (Scores{9, 0}));
    }

    void theBuilderEarnsOneMoreTileAndGoodsGoToWhoeverFinishes() {
        CarcassonneTable table(
            {"traders-and-builders", "id: cellar, features: [{kind: city, edges: [W, E], marks: [wine]}]"});
        table.turn(1, "cap 0,0 180", "follower on the city");
        table.turn(1, "cellar 1,0", "builder on the city");
        table.turn(1, "street 2,0");
        QCOMPARE(table.decider(), 1);
        table.turn(1, "street 3,0");
        QCOMPARE(table.decider(), 2);
        table.turn(2, "cap 4,0");
        QCOMPARE(table.finalScores(), (Scores{10, 10}));
    }

    void aPigAddsOneForEachCityToItsOwnerAlone() {
        CarcassonneTable table({"traders-and-builders"});
        table.turn(1, "cap 0,0 180", "follower on the field");
        table.turn(2, "cap 1,0");
        table.turn(1, "cap 3,0 180");
        table.turn(2, "cap 4,0");
        QCOMPARE(table.finalScores(), (Scores{6, 0}));
        table.lay(2, "field 6,0");
        QVERIFY(!table.offers("pig"));
        table.turn(1, "field 7,0", "pig on the field");
        QCOMPARE(table.finalScores(), (Scores{8, 0}));
    }

    void aPigIsWorthNothingWithoutTheMajorityAndNoMoreToARival() {
        // Three fields lie apart north of three finished cities, until tiles join them.
        CarcassonneTable table({"traders-and-builders"});
        table.turn(1, "cap 0,0 90");
        table.turn(2, "cap 0,-1 270", "follower on the field");
        table.turn(1, "cap 2,0 90");
        table.turn(1, "cap 2,-1 270", "follower on the field");
        table.turn(2, "cap 4,0 90");
        table.turn(2, "cap 4,-1 270", "follower on the field");
        table.turn(1, "field 2,-2", "pig on the field");
        table.turn(2, "field 1,-2");
        table.turn(1, "field 0,-2");
        QCOMPARE(table.finalScores(), (Scores{2 * 4, 2 * 3 + 3}));
        table.turn(2, "field 3,-2");
        table.turn(1, "field 4,-2");
        QCOMPARE(table.finalScores(), (Scores{0, 3 * 3}));
    }

    void withoutFarmersThereIsABarnButNoPig() {
        CarcassonneTable table({"abbey-and-mayor, traders-and-builders", {}, "options: {base: {farmers: false}}"});
        table.turn(1, "cap 0,0 180");
        table.turn(2, "cap 1,0");
        table.turn(1, "field 2,0", "barn");
        QCOMPARE(table.finalScores(), (Scores{4, 0}));
        QCOMPARE(table.supply(1, "pig"), 0);
    }

    void aRecordedCaptureTellsAFollowerOnATowerFromOneBelowIt() {
        CarcassonneTable table({"tower", "id: base, marks: [tower]"});
        table.turn(1, "base 0,0", "follower on the field");
        table.turn(2, "base 1,0", "block to the tower at 0,0");
        table.turn(1, "field 5,0", "follower on the tower");
        table.lay(2, "field 6,0");
        table.choose("block to the tower at 1,0");
        const RecordedChoice onTower{.action = {"capture"}, .at = Cell{0, 0}};
        QCOMPARE(table.state().figure(moveFor(table.game, onTower).value().figure).perch,
                 table.game.rules().perches.at("tower"));
        const RecordedChoice farmer{.action = {"capture"}, .at = Cell{0, 0}, .feature = FeatureKind::Field};
        QCOMPARE(table.state().figure(moveFor(table.game, farmer).value().figure).perch, Perch::Feature);
    }

    void theDragonEatsAFollowerUnlessTheFairyGuardsIt() {
        for (const bool guarded : {false, true}) {
            CarcassonneTable table(
                {"princess-and-dragon", "id: crater, marks: [volcano]\nid: dragon, marks: [dragon]"});
            table.turn(1, "cloister 1,0", "on the cloister");
            table.turn(1, "crater 0,0", guarded ? "fairy" : "");
            table.lay(2, "dragon 8,0");
            table.choose("Pass");
            QCOMPARE(table.offers("dragon to 1,0"), !guarded);
            table.choose(guarded ? "dragon to 0,1" : "dragon to 1,0");
            QCOMPARE(table.supply(1), guarded ? 6 : 7);
        }
    }

    void aPrisonerComesBackForThreePoints() {
        CarcassonneTable table({"tower", "id: base, marks: [tower]"});
        table.turn(1, "cap 4,0 180", "on the city");
        table.turn(2, "cap 5,0");
        table.turn(1, "cloister 1,0", "on the cloister");
        table.lay(2, "base 0,0");
        table.choose("Add a block");
        table.choose("Capture");
        QCOMPARE(table.supply(1), 6);
        table.turn(1, "field 8,0", "ransom");
        QCOMPARE(table.supply(1), 7);
        QCOMPARE(table.scores(), (Scores{1, 3}));
    }

    void aBarnPaysTheFarmersOffAndScoresFourACity() {
        CarcassonneTable table({"abbey-and-mayor"});
        table.turn(1, "cap 0,0 180", "follower on the field");
        table.turn(2, "cap 1,0");
        table.turn(2, "field 2,0", "barn");
        QCOMPARE(table.scores(), (Scores{3, 0}));
        QCOMPARE(table.finalScores(), (Scores{3, 4}));
    }

    void aBridgeCarriesARoadOverAField() {
        CarcassonneTable table({"bridges-castles-bazaars"});
        table.turn(1, "end 0,0 180", "on the road");
        table.turn(2, "field 1,0");
        table.turn(1, "end 2,0");
        QCOMPARE(table.scores(), (Scores{3, 0}));
    }

    void aBesiegedCityScoresHalfAndFeedsFarmersDouble() {
        CarcassonneTable table({"siege", "id: camp, features: [{kind: city, edges: [W], marks: [besieged]}]"});
        table.turn(1, "cap 0,0 180", "on the city");
        table.turn(2, "camp 1,0", "on the field");
        QCOMPARE(table.finalScores(), (Scores{2, 6}));
    }

    void ownSymbolsAddForEachAndMultiplyOnce() {
        CarcassonneTable table(
            {.tiles = "id: wells, features: [{kind: road, edges: [W, E], marks: [well, well]}]",
             .keys = "symbols: [{id: well, feature: road, finished: {add: 2, times: 3}, unfinished: {add: -1}}]"});
        table.turn(1, "end 0,0 180", "on the road");
        table.turn(2, "wells 1,0");
        table.turn(1, "road 2,0");
        QCOMPARE(table.finalScores(), (Scores{3 - 2, 0}));
        table.turn(2, "end 3,0");
        QCOMPARE(table.scores(), (Scores{(4 + 2 * 2) * 3, 0}));
    }

    void anOwnEdgeMatchesOnlyItselfAndScoresByTheTile() {
        CarcassonneTable table(
            {.tiles = "id: wood, features: [{kind: own, type: forest, edges: [W]}]\n"
                      "id: bog, features: [{kind: own, type: marsh, edges: [W]}]",
             .keys = "edge_kinds: [{id: forest, points: {finished: 5, unfinished: 2}}, {id: marsh, look: marsh}]"});
        table.turn(1, "wood 0,0 180", "on the forest");
        QCOMPARE(table.finalScores(), (Scores{2, 0}));
        for (int x = 4; const char* other : {"bog", "cap", "field"}) {
            table.draw(2, other);
            QVERIFY(!table.cells().split(' ').contains("1,0"));
            table.place(QString("%1,0").arg(x += 2));
            QVERIFY(!table.offers("marsh"));
        }
        table.turn(2, "wood 1,0", "on the field");
        // The forest is no city, so the farmer beside it gets nothing.
        QCOMPARE(table.finalScores(), (Scores{10, 0}));
    }
};

QTEST_GUILESS_MAIN(OfficialRulesTest)
#include "official_rules_test.moc"
