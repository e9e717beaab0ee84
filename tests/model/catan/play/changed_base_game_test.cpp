// The options, prices and regions with which a scenario changes the base game.
#include "model/catan/modules/texts.h"
#include "tests/support/catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

QByteArray baseOptions(const QByteArray& options) {
    return "options: {base: {" + options + "}}\n";
}

} // namespace

class ChangedBaseGameTest : public QObject {
    Q_OBJECT

private slots:
    void aPieceAndACardCostWhatTheScenarioSays() {
        CatanTable table(
            {.keys = "prices: {road: {wool: 2}, development-card: {lumber: 1}}", .pieces = "1 settlement 2,2 N"});
        table.give(1, "1 lumber 1 brick 1 wool");
        table.roll();
        QCOMPARE(table.options("road"), 0);
        table.give(1, "1 wool");
        table.play("road 2,2 NE; buy-card; draw knight");
        QCOMPARE(table.hand(1), "1 brick");
    }

    void aCitadelCostsWhatACityDoes() {
        CatanTable table({.keys = "modules: [cities-and-knights, volcano]\noptions: {volcano: {citadels: true, towns: "
                                  "false}}\nprices: {city: {wool: 1}}",
                          .pieces = "1 settlement 2,2 N"});
        table.give(1, "1 wool");
        table.roll();
        table.play("citadel 2,2 N");
        QCOMPARE(table.hand(1), "nothing");
    }

    void aThirdRoundOfTheDraftGoesForwardAgainAndOnlyItPays() {
        CatanTable table({.keys = baseOptions("starting_buildings: 3"), .players = 2, .drafts = true});
        table.play("settlement 2,2 N; road 2,2 NE; settlement 2,2 S; road 2,2 SE");
        table.play("settlement 4,2 N; road 4,2 NE; settlement 3,4 N; road 3,4 NE");
        QCOMPARE(table.hand(1) + table.hand(2), "nothingnothing");
        QCOMPARE(table.decider(), 1);
        table.play("settlement 1,4 S; road 1,4 SE; settlement 4,4 S; road 4,4 SE");
        QCOMPARE(table.hand(1) + table.hand(2), "1 ore1 wool");
        QCOMPARE(table.step(), "before-roll");
    }

    void everyStartingBuildingMayPayOrNoneAndTheSecondMayBeACity() {
        const auto drafted = [](const QByteArray& options, const QString& second) {
            CatanTable table({.keys = baseOptions(options), .players = 2, .drafts = true});
            table.play("settlement 1,4 S; road 1,4 SE; settlement 2,2 N; road 2,2 NE");
            table.play(QString("%1 2,2 S; road 2,2 SE; %1 4,4 S; road 4,4 SE").arg(second));
            return table.hand(1) + QString(", %1 points").arg(table.points(1));
        };
        QCOMPARE(drafted("starting_cards: all", "settlement"), "1 wool and 1 ore, 2 points");
        QCOMPARE(drafted("starting_cards: none", "settlement"), "nothing, 2 points");
        QCOMPARE(drafted("second_building: city", "city"), "1 wool, 3 points");
    }

    void theRobberMayStealMoreAndBlockNothing() {
        CatanTable table(
            {.keys = baseOptions("robber_steals: 2, robber_blocks: false"), .pieces = "2 settlement 2,2 N"});
        table.give(2, "3 wool");
        table.roll(3, 4);
        table.play("robber 2,2; stolen wool; stolen wool; end-turn");
        table.roll(4, 4);
        QCOMPARE(table.hand(1), "2 wool");
        QCOMPARE(table.hand(2), "1 wool and 1 ore");
    }

    void withoutTheRobberASevenStillHalvesHandsAndStealsFromAnyone() {
        CatanTable table({.keys = baseOptions("robber: false")});
        table.give(2, "8 wool");
        table.roll(3, 4);
        table.play("discard wool; discard wool; discard wool; discard wool");
        QCOMPARE(table.options("robber"), 0);
        table.play("choose 2; stolen wool");
        QCOMPARE(table.hand(2), "3 wool");
    }

    void aKnightCardSaysWhatTheRobberStealsBesideThePirateToo() {
        const auto said = [](const QByteArray& options) {
            const CatanTable table({.keys = "modules: [seafarers]\n" + baseOptions(options)});
            return CatanTable::text(robberyText(table.scenario));
        };
        QCOMPARE(said("robber_steals: 1"), "Move the robber or the pirate, and steal a card.");
        QCOMPARE(said("robber_steals: 2"), "Move the robber and steal 2 cards. Or move the pirate and steal a card.");
        QCOMPARE(said("robber_steals: 0"), "Move the robber. Or move the pirate and steal a card.");
        QCOMPARE(said("robber: false"), "Move the pirate, or rob any opponent.");
        QCOMPARE(said("robber: false, robber_steals: 2"),
                 "Take 2 random cards from any opponent. Or move the pirate and steal a card.");
        QCOMPARE(said("robber: false, robber_steals: 0"), "Move the pirate and steal a card.");
    }

    void eitherTitleHasItsOwnThresholdAndWorth() {
        CatanTable table({.keys = baseOptions("longest_road_length: 2, longest_road_points: 5, largest_army_size: 1, "
                                              "largest_army_points: 1, knights_rob: false"),
                          .pieces = "1 settlement 2,2 N; 1 road 2,2 NE"});
        table.give(1, "1 lumber 1 brick 1 knight");
        table.play("play knight");
        QCOMPARE(table.points(1), 1 + 1);
        table.roll();
        table.play("road 2,2 E");
        QCOMPARE(table.points(1), 1 + 1 + 5);
    }

    void aRegionCanBarBuildingsAndTheRobberAndPayNothing() {
        CatanTable closed({.keys = "regions: [{name: Holy, buildings: false, robber: false, cells: [[2, 3]]}]",
                           .pieces = "1 settlement 2,2 N; 1 road 2,2 NE 2,2 E 2,1 SE"});
        closed.give(1, "1 lumber 1 brick 1 wool 1 grain");
        closed.roll(3, 4);
        QVERIFY(!closed.allows("robber 2,3"));
        closed.play("robber 1,4");
        QVERIFY(!closed.allows("settlement 2,2 SE") && closed.allows("settlement 3,2 N"));

        CatanTable barren(
            {.keys = "regions: [{name: Waste, pays: false, cells: [[2, 1]]}]", .pieces = "1 settlement 2,2 N 3,4 N"});
        barren.roll(1, 4);
        QCOMPARE(barren.hand(1), "1 grain");
    }
};

QTEST_GUILESS_MAIN(ChangedBaseGameTest)
#include "changed_base_game_test.moc"
