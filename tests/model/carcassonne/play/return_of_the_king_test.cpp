#include "model/carcassonne/fields.h"
#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/return_of_the_king/return_of_the_king.h"
#include "model/carcassonne/modules/river/river.h"
#include "model/carcassonne/play/scene.h"
#include "tests/support/carcassonne_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray kingTiles = R"(id: quest, quest: E
id: gate, quest: N, features: [{kind: city, edges: [N]}]
id: fortress, quest: E, features: [{kind: city, edges: [N, E, S, W]}]
id: stone, marks: [palantir]
id: ruin, features: [{kind: city, edges: [E], marks: [contested]}, {kind: city, edges: [W], marks: [contested]}]
id: pass, marks: [mountain-pass, tower]
id: doom, marks: [volcano, mount-doom]
id: dragon, marks: [dragon]
id: door, marks: [paths-of-the-dead]
id: west, count: 1, pair: east, features: [{kind: join, edges: [E]}, {kind: wall, edges: [N, S, W]}]
id: east, count: 1, pair: west, features: [{kind: join, edges: [W]}, {kind: wall, edges: [N, E, S]}]
id: left, count: 1, pair: right, features: [{kind: join, edges: [E]}]
id: right, count: 1, pair: left, features: [{kind: join, edges: [W]}])";

CarcassonneTable tableWith(const QByteArray& others = {}, const QByteArray& options = {}, int players = 2) {
    return CarcassonneTable(
        {"return-of-the-king" + others, kingTiles, "options: {return-of-the-king: {" + options + "}}", players});
}

/// Barad Dur stands at 9,0 and 10,0.
CarcassonneTable tableWithBaradDur(const QByteArray& others = {}) {
    auto table = tableWith(others);
    table.turn(1, "west 9,0");
    table.turn(2, "east 10,0");
    return table;
}

std::optional<FeatureKind> eyeOf(const CarcassonneTable& table, std::size_t pair) {
    std::vector<Exhibit> eyes = sceneOf(table.state()).pieces;
    std::erase_if(eyes, [](const Exhibit& piece) { return piece.look.motif != "eye-token"; });
    const auto* room = std::get_if<Anchor::InRoom>(&eyes.at(pair).anchor.spot);
    return room == nullptr ? std::nullopt : std::optional(room->kind);
}

PreparedTile prepared(const char* tile, const QByteArray& modules, const QByteArray& keys = {}) {
    const QByteArray sets = modules.contains("river") ? "river, " : "";
    const Scenario scenario = tileSetFrom(
        "sets: [base, " + sets + "return-of-the-king]\nmodules: [return-of-the-king, " + modules + "]\n" + keys);
    const Preparation preparation = prepare(scenario, files::carcassonneLibrary());
    return *std::ranges::find_if(preparation.tiles,
                                 [&](const PreparedTile& each) { return each.tile->id.text == tile; });
}

} // namespace

class ReturnOfTheKingTest : public QObject {
    Q_OBJECT

private slots:
    void theSetHasEightQuestsTwoDoorsAndAPair() {
        const auto& tiles = files::carcassonneLibrary().find({"return-of-the-king"})->tiles;
        QCOMPARE(tiles.size(), 12U);
        QCOMPARE(std::ranges::count_if(tiles, [](const auto& tile) { return tile->quest.has_value(); }), 8);
        QCOMPARE(std::ranges::count_if(tiles, [](const auto& tile) { return carries(*tile, Mark::PathsOfTheDead); }),
                 2);
        QCOMPARE(std::ranges::count_if(tiles, [](const auto& tile) { return tile->pair.has_value(); }), 2);
    }

    void withoutMountainsThePassIsSetAsideAndTheCliffMayBe() {
        const QByteArray strict = "options: {return-of-the-king: {dunharrow: set-aside}}";
        QVERIFY(prepared("cirith-ungol", "").isSetAside());
        QVERIFY(!prepared("cirith-ungol", "mountains").isSetAside());
        QVERIFY(!prepared("dunharrow", "").isSetAside());
        QVERIFY(prepared("dunharrow", "", strict).isSetAside());
        QVERIFY(!prepared("dunharrow", "mountains", strict).isSetAside());
    }

    void theRiverTilesFollowTheRiverOrTheFishermen() {
        QVERIFY(prepared("grey-havens", "").isSetAside());
        QVERIFY(prepared("osgiliath", "").isSetAside());
        QCOMPARE(prepared("grey-havens", "river").stack, river::endStack);
        QVERIFY(prepared("lake", "river").isSetAside());
        QCOMPARE(prepared("osgiliath", "river").stack, river::riverStack);
        QCOMPARE(prepared("osgiliath", "river", "options: {return-of-the-king: {osgiliath: shuffled}}").stack,
                 landStack);
        QCOMPARE(prepared("grey-havens", "river, fishermen").stack, landStack);
        QVERIFY(!prepared("lake", "river, fishermen").isSetAside());
    }

    void questTilesOfOtherSetsJoinTheChain() {
        CarcassonneTable table({"return-of-the-king", "id: quest, quest: E", "sets: [return-of-the-king]"});
        table.turn(1, "quest 8,0");
        table.draw(2, "mount-doom");
        QCOMPARE(table.cells(), "9,0 10,0");
    }

    void aQuestTileGoesAlongTheLastArrowWhichTurnsWithItsTile() {
        auto table = tableWith();
        table.turn(1, "quest 7,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "8,0 9,0 10,0");
        table.place("9,0 90");
        table.draw(1, "quest");
        QCOMPARE(table.cells(), "9,2");
    }

    void offTheRayItGoesInTheSameRowOrColumn() {
        auto table = tableWith();
        table.turn(1, "gate 0,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "-1,0 0,2 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0");
    }

    void theNarrowFallbackAllowsOnlyTheNeighbouringCells() {
        auto table = tableWith({}, "quest_fallback: adjacent");
        table.turn(1, "gate 0,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "-1,0 1,0");
    }

    void aQuestTileWithNowhereToGoIsSetAsideAndTheOldArrowStays() {
        auto table = tableWith();
        table.turn(1, "cap 2,0 90");
        table.turn(2, "quest 9,0");
        table.draw(1, "fortress");
        QCOMPARE(table.cells(), "");
        table.choose("aside");
        QCOMPARE(table.decider(), 1);
        table.draw(1, "quest");
        QCOMPARE(table.cells(), "10,0");
    }

    void aQuestTileOfTheRiverFollowsTheRiverAndThenLeads() {
        CarcassonneTable table(
            {"return-of-the-king, river",
             "id: source, count: 1, quest: N, features: [{kind: river, edges: [E], marks: [spring]}]\n"
             "id: ford, count: 1, quest: S, features: [{kind: river, edges: [W, E]}]\nid: quest, quest: E",
             "layout: [{tile: source, at: [0, 0]}]"});
        table.draw(1, "ford");
        QCOMPARE(table.cells(), "1,0");
        table.place("1,0");
        table.draw(2, "quest");
        QCOMPARE(table.cells(), "1,1");
    }

    void thePalantirClearsTheRingAndEachOwnerPutsOneBackWithThePlacerLast() {
        auto table = tableWith({}, {}, 3);
        table.turn(1, "cloister 0,0", "on the cloister");
        table.turn(2, "cloister 2,0", "on the cloister");
        table.turn(3, "cloister 3,0", "on the cloister");
        table.turn(2, "cloister 2,-1", "on the cloister");
        table.lay(1, "stone 1,0");
        QCOMPARE(table.decider(), 2);
        QVERIFY(!table.offers("cloister at 3,0"));
        table.choose("back on the cloister at 0,0");
        QCOMPARE(table.decider(), 1);
        table.choose("back on the cloister at 2,0");
        QCOMPARE(table.game.step(), Step::Act);
        QCOMPARE((Scores{table.supply(1), table.supply(2), table.supply(3)}), (Scores{6, 6, 6}));
    }

    void thePalantirReachesThePathsAndBaradDur() {
        auto table = tableWithBaradDur();
        table.turn(1, "door 7,0", "on the Paths");
        table.turn(2, "field 0,0", "road section");
        table.lay(1, "stone 8,0");
        QCOMPARE(std::ranges::count(table.heard.events, table.game.rules().events.at("lifted"), &Event::kind), 2);
    }

    void aCliffCutsItsFieldInTwo() {
        QCOMPARE(fieldsOf(*prepared("dunharrow", "").tile).size(), 2U);
        QCOMPARE(fieldsOf({.marks = {Mark::Cliff}}).size(), 2U);
    }

    void thePennantTokenMustBeGivenAndCountsLikeAPrintedOne() {
        auto table = tableWith(", abbey-and-mayor");
        table.lay(1, "ruin 1,0");
        QVERIFY(!table.offers("Pass"));
        table.choose("pennant to the city at 1,0 (east)");
        table.choose("mayor on the city at 1,0 (east)");
        table.turn(2, "cap 2,0");
        QCOMPARE(table.scores(), (Scores{6, 0}));
    }

    void withSiegeTheOtherCityIsBesieged() {
        auto table = tableWith(", siege");
        table.lay(1, "ruin 1,0");
        table.choose("pennant to the city at 1,0 (east)");
        QCOMPARE(table.game.moves().size(), 1U);
        table.choose("Besiege the city at 1,0 (west)");
        table.choose("follower on the city at 1,0 (west)");
        table.turn(2, "cap 0,0 180");
        QCOMPARE(table.scores(), (Scores{2, 0}));
    }

    void theManorAndTheApothecaryCountOnlyWithTheirExpansions() {
        QVERIFY(!isActive(tableWith().scenario, Mark::Manor));
        QVERIFY(!isActive(tableWith().scenario, Mark::Apothecary));
        QVERIFY(playsMark(tableWith(", lord-of-the-manor").scenario, *prepared("minas-tirith", "").tile, Mark::Manor));
        QVERIFY(playsMark(tableWith(", apothecaries-and-tithes").scenario, *prepared("houses-of-healing", "").tile,
                          Mark::Apothecary));
    }

    void eachBlockOnTheMountainPassCountsTwice() {
        auto table = tableWith(", mountains, tower");
        table.turn(1, "cloister 2,0", "on the cloister");
        table.turn(1, "cloister 3,0", "on the cloister");
        table.lay(2, "pass 0,0");
        table.choose("Add a block");
        QVERIFY(table.offers("cloister at 2,0"));
        QVERIFY(!table.offers("cloister at 3,0"));
    }

    void theHousesOfHealingHaveOneFieldThatCrossesOneCity() {
        const Shared<Tile> houses = prepared("houses-of-healing", "").tile;
        const std::vector<Feature> fields = fieldsOf(*houses);
        QCOMPARE(fields.size(), 1U);
        QVERIFY(fields[0].halves == (HalfSides{HalfSide::NNW, HalfSide::NNE, HalfSide::SSE, HalfSide::SSW}));
        QVERIFY(fields[0].cities == (Sides{Side::E, Side::W}));
    }

    void mountDoomCallsAsManyDragonsAsThereAre() {
        for (int dragons = 0;
             const char* others : {"", ", princess-and-dragon", ", princess-and-dragon, dual-dragon"}) {
            auto table = tableWith(others);
            table.turn(1, "doom 4,0");
            const auto isThere = [](const Exhibit& piece) {
                return piece.look.motif == "dragon-figure" && piece.anchor.at == Cell{4, 0};
            };
            QCOMPARE(std::ranges::count_if(sceneOf(table.state()).pieces, isThere), dragons++);
        }
    }

    void thePathsHoldOneFollowerBetweenBothDoors() {
        auto table = tableWith();
        table.turn(1, "door 0,0");
        table.turn(2, "door 3,0", "on the Paths");
        table.lay(1, "door 6,0");
        QVERIFY(!table.offers("on the Paths"));
    }

    void followersOnThePathsAndInBaradDurAreSafeFromDragonAndTowers() {
        auto table = tableWithBaradDur(", mountains, tower, princess-and-dragon");
        table.turn(1, "door 8,0", "on the Paths");
        table.turn(1, "field 0,0", "road section");
        table.lay(2, "pass 7,0");
        table.choose("Add a block");
        QVERIFY(!table.offers("Capture"));
        table.turn(2, "doom 8,-1");
        table.lay(2, "dragon 2,0");
        table.choose("dragon to 8,0");
        table.choose("dragon to 9,0");
        table.settle();
        QCOMPARE(table.supply(1), 5);
    }

    void theHolderOfThePathsFarmsEachFieldWithADoorOnce() {
        // Two fields apart, each beside a finished city.
        const QByteArray layout = "layout: [{tile: cap, at: [0, 0], turn: 180}, {tile: cap, at: [1, 0]}, "
                                  "{tile: cap, at: [5, 0], turn: 180}, {tile: cap, at: [6, 0]}]";
        for (const auto& [second, points] : {std::pair{"door 4,0", 6}, {"door -2,0", 3}}) {
            CarcassonneTable table({"return-of-the-king", kingTiles, layout});
            table.turn(1, "door -1,0", "on the Paths");
            table.turn(2, second);
            QCOMPARE(table.finalScores(), (Scores{points, 0}));
        }
    }

    void theFirstHalfFacesAnEmptyCellAndReservesIt() {
        auto table = tableWith();
        table.draw(1, "west");
        QVERIFY(!placementMove(table.game, {3, 0}, Rotation::Quarter));
        table.place("3,0");
        table.draw(2, "field");
        QVERIFY(!table.cells().split(' ').contains("4,0"));
    }

    void theReservedCellTakesNoAbbeyAndNoBridge() {
        auto table = tableWith(", abbey-and-mayor, bridges-castles-bazaars");
        table.turn(1, "west 3,0");
        table.lay(2, "field 5,0");
        QVERIFY(!table.offers("bridge from"));
        table.turn(1, "field 5,-1");
        table.turn(2, "field 4,-1");
        QVERIFY(!table.offers("abbey"));
    }

    void theWalledSecondHalfAlwaysFitsAndClosesWhatItMeets() {
        auto table = tableWith();
        table.turn(1, "west 3,0");
        table.turn(2, "end 5,0", "on the road");
        table.draw(1, "east");
        QCOMPARE(table.game.moves().size(), 1U);
        table.place("4,0");
        table.settle();
        QCOMPARE(table.scores(), (Scores{0, 1}));
    }

    void aSecondHalfThatIsBlockedIsSetAsideAndFreesTheCell() {
        auto table = tableWith();
        table.turn(1, "left 3,0");
        table.turn(2, "end 5,0");
        table.draw(1, "right");
        table.choose("aside");
        table.draw(1, "end");
        QVERIFY(table.cells().split(' ').contains("4,0"));
    }

    void theWholeTowerHasThreeSectionsAndTheEyeStartsOutside() {
        auto table = tableWith();
        table.lay(1, "west 9,0");
        QVERIFY(!table.offers("section"));
        table.lay(2, "east 10,0");
        QVERIFY(table.offers("road section") && table.offers("city section") && table.offers("cloister section"));
        QVERIFY(!eyeOf(table, 0));
    }

    void aSectionTakesThePlaceOfTheTurnsFigureAndOneFollowerAPlayer() {
        auto table = tableWithBaradDur();
        table.lay(1, "road 0,0");
        table.choose("road section");
        QCOMPARE(table.decider(), 2);
        table.turn(2, "field 3,0", "road section");
        table.lay(1, "field 4,0");
        QVERIFY(!table.offers("road section"));
        QVERIFY(table.offers("city section"));
    }

    void followersInBaradDurScoreNothingAndStay() {
        auto table = tableWithBaradDur(", princess-and-dragon");
        table.turn(1, "field 0,0", "cloister section");
        table.lay(1, "field 1,0");
        QVERIFY(!table.offers("fairy"));
        QCOMPARE(table.finalScores(), (Scores{0, 0}));
    }

    void eachQuestTileDrawnMovesTheEyeEvenIfItIsSetAside() {
        auto table = tableWithBaradDur();
        using enum FeatureKind;
        for (const FeatureKind section : {Road, City, Cloister, Road}) {
            table.draw(table.decider(), section == Road ? "quest" : "fortress");
            QCOMPARE(eyeOf(table, 0), section);
            section == Road ? table.settle() : table.choose(table.offers("aside") ? "aside" : "Place");
            table.settle();
        }
    }

    void eachPairHasItsOwnSectionsAndItsOwnEye() {
        auto table = tableWithBaradDur();
        table.turn(1, "road 0,0", "on the road");
        table.turn(2, "quest 2,0 270", "road section");
        table.turn(1, "left 4,0");
        table.turn(2, "right 5,0", "road section of left and right");
        table.turn(1, "road 7,0", "road section of left and right");
        table.draw(2, "quest");
        QCOMPARE(eyeOf(table, 0), FeatureKind::City);
        QCOMPARE(eyeOf(table, 1), FeatureKind::Road);
        QCOMPARE(table.decider(), 1);
        table.choose("to the road at 7,0");
    }

    void aRecordedSectionIsInThePairThatItNamesOrElseTheFirstWithRoom() {
        auto table = tableWithBaradDur();
        table.turn(1, "left 4,0");
        table.lay(2, "right 5,0");
        RecordedChoice choice{.action = {"enter-section"}, .feature = FeatureKind::Road};
        QVERIFY(moveFor(table.game, choice).value().at == Cell({9, 0}));
        choice.at = {5, 0};
        QVERIFY(moveFor(table.game, choice).value().at == Cell({4, 0}));
    }

    void aSecondHalfMayJoinAnyCopyOfTheFirst() {
        CarcassonneTable table({"return-of-the-king",
                                "id: left, count: 2, pair: right, features: [{kind: join, edges: [E]}]\n"
                                "id: right, count: 2, pair: left, features: [{kind: join, edges: [W]}]"});
        table.turn(1, "left 0,0");
        table.turn(2, "left 4,0");
        table.draw(1, "right");
        QCOMPARE(table.cells(), "1,0 5,0");
    }

    void noDragonFliesToMountDoomInAGameWithoutTheDragon() {
        CarcassonneTable table({"return-of-the-king, princess-and-dragon, dual-dragon", kingTiles,
                                "options: {princess-and-dragon: {dragon: false}}"});
        table.lay(1, "doom 4,0");
        QVERIFY(table.offers("on the field"));
    }

    void theEyeLetsItsSectionMoveAFollowerBeforeTheTileIsPlaced() {
        auto table = tableWithBaradDur();
        table.turn(1, "road 0,0", "on the road");
        table.turn(2, "road 2,0", "on the road");
        table.turn(1, "road 4,0", "road section");
        table.turn(2, "road 6,0", "road section");
        table.draw(2, "quest");
        QCOMPARE(table.decider(), 2);
        QVERIFY(!table.offers("to the road at 0,0"));
        table.choose("to the road at 4,0");
        QCOMPARE(table.decider(), 1);
        table.choose("to the road at 2,0");
        table.place("4,-1");
        QVERIFY(table.offers("on the field"));
    }
};

QTEST_GUILESS_MAIN(ReturnOfTheKingTest)
#include "return_of_the_king_test.moc"
