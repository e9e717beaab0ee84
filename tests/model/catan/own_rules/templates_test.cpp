// An example for each rule of the templates, on the small map of the tests. The results are worked out by hand from
// the published rules.
#include "tests/support/own_catan_table.h"

using namespace tilewright;
using namespace tilewright::testing;

namespace {

QString pathOf(const QString& name) {
    return "../scenarios/" + name + ".yaml";
}

CatanTable::Setting with(const QString& name, const QString& pieces, const QByteArray& keys = {}) {
    return {.keys = keys, .pieces = pieces, .design = pathOf(name)};
}

// Ships from the corner 4,2 N sail by 4,1 SW and 4,1 SE to the gold islet at 5,1, whose west coast is 4,1 E.
const QString twoShips = "1 settlement 4,2 N; 1 ship 4,1 SW 4,1 SE";
const QByteArray rocks =
    "regions: [{name: The Rocks, buildings: false, robber: false, pays: false, cells: [[5, 1]]}]\n";

/// Three more villages, which nobody reaches, keep the game going.
QByteArray villageWith(int bolts, int number = 9) {
    QByteArray markers = "pirate: [6, 4]\nmarkers:\n";
    const auto add = [&](const char* corner, int count, int shown) {
        markers +=
            QString("  - {thing: village, corner: [%1], number: %2}\n  - {thing: cloth, corner: [%1], count: %3}\n")
                .arg(corner)
                .arg(shown)
                .arg(count)
                .toUtf8();
    };
    add("4, 1, SE", bolts, number);
    for (const char* corner : {"1, 1, N", "1, 3, NW", "4, 4, S"}) {
        add(corner, 5, 11);
    }
    return markers;
}

/// Player 1's lane leads to a fortress on the islet. The fleet circles 5,2, 5,3, 4,3 and 4,2.
CatanTable::Setting piratesWith(const QString& pieces, int garrisons, std::size_t cannons) {
    QByteArray keys = R"(regions: [{name: The Isles, cells: [[5, 1]]}]
markers:
  - {thing: fleet, at: [5, 2]}
  - {thing: course, at: [5, 2], number: 1}
  - {thing: course, at: [5, 3], number: 2}
  - {thing: course, at: [4, 3], number: 3}
  - {thing: course, at: [4, 2], number: 4}
  - {thing: lane, edge: [4, 1, SW], number: 1, player: 1}
  - {thing: lane, edge: [4, 1, SE], number: 2, player: 1}
  - {thing: lane, edge: [4, 1, E], number: 3, player: 1}
  - {thing: lane, edge: [5, 1, NW], number: 4, player: 1}
  - {thing: outpost, corner: [4, 1, SE], player: 1}
  - {thing: fortress, corner: [5, 1, N], player: 1}
  - {thing: garrison, corner: [5, 1, N], player: 1, count: )" +
                      QByteArray::number(garrisons) + "}\n";
    constexpr std::array lane{"4, 1, SW", "4, 1, SE", "4, 1, E", "5, 1, NW"};
    for (const char* edge : std::span(lane).first(cannons)) {
        keys += QByteArray("  - {thing: cannon, player: 1, edge: [") + edge + "]}\n";
    }
    return with("pirate-islands", pieces, keys);
}
const QString wholeLane = twoShips + " 4,1 E 5,1 NW";

const QByteArray wonderSites = "harbours: [{edge: [1, 4, SW], trade: any}]\n"
                               "markers: [{thing: narrows, corner: [2, 2, N]}, {thing: frontier, corner: [2, 2, S]}]";
const QByteArray river = "markers: [{thing: river, at: [2, 2], number: 1}, {thing: river, at: [2, 3], number: 2}, "
                         "{thing: ford, edge: [2, 2, SE]}]";
const QByteArray spring = "markers: [{thing: spring, at: [2, 2]}]";

} // namespace

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstShipAtAWreathTakesItForAPoint() {
        OwnCatanTable table(with("forgotten-tribe", twoShips, rocks + "markers: [{thing: wreath, edge: [4, 1, E]}]"));
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 E");
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.lyingOn("4,1 E", SpotKind::Edge, "wreath"), 0);
    }

    void aShipThatIsMovedToABundleTakesADevelopmentCard() {
        OwnCatanTable table(
            with("forgotten-tribe", twoShips + " 4,1 W", rocks + "markers: [{thing: bundle, edge: [4, 1, E]}]"));
        table.roll();
        table.play("move-ship 4,1 W 4,1 E; draw monopoly");
        QCOMPARE(table.count(1, "monopoly"), 1);
        QCOMPARE(table.lyingOn("4,1 E", SpotKind::Edge, "bundle"), 0);
    }

    void aHarbourGoesBesideOnesOwnBuildingButNeverNextToAnother() {
        OwnCatanTable table(with("forgotten-tribe", twoShips + "; 1 settlement 4,4 S",
                                 rocks + "harbours: [{edge: [4, 1, E], trade: ore}, {edge: [4, 4, E], trade: any}]"));
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 E");
        // Two coast edges at each settlement, but 4,4 SE touches the harbour at 4,4 E.
        QCOMPARE(table.options("answer"), 3);
        QVERIFY(!table.allows("answer opening-the-harbour ore-harbour 1 4,4 SE"));
        table.play("answer opening-the-harbour ore-harbour 1 4,4 SW");
        QCOMPARE(table.rate(1, "ore"), 2);
    }

    void joiningAVillagePaysABoltAndItsNumberAnotherAndTwoAreAPoint() {
        OwnCatanTable table(with("cloth-trade", "1 settlement 4,2 N; 1 ship 4,1 SW", villageWith(5, 12)));
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 SE");
        QCOMPARE(table.held(1, "cloth"), 1);
        QCOMPARE(table.points(1), 1);
        table.play("end-turn");
        table.roll(6, 6);
        QCOMPARE(table.held(1, "cloth"), 2);
        QCOMPARE(table.points(1), 2);
        QCOMPARE(table.lyingOn("4,1 SE", SpotKind::Corner, "cloth"), 3);
        table.play("end-turn; roll; dice 1 1; end-turn; roll; dice 1 1");
        QCOMPARE(table.options("move-ship"), 0);
    }

    void onlyAPlayerWhoHasJoinedAVillageMovesThePirateAndHeMayStealCloth() {
        OwnCatanTable table(with("cloth-trade", "1 settlement 4,2 N; 1 ship 4,1 SW; 2 settlement 4,2 SE; 2 ship 5,2 SW",
                                 villageWith(5) + "  - {thing: village, corner: [5, 2, SE], number: 6}\n"
                                                  "  - {thing: cloth, corner: [5, 2, SE], count: 5}\n"));
        table.give(1, "1 lumber 1 wool 1 ore");
        table.give(2, "1 lumber 1 wool");
        table.roll(3, 4);
        QCOMPARE(table.options("pirate"), 0);
        table.play("robber 1,1; ship 4,1 SE; end-turn; roll; dice 1 1; ship 5,2 SE");
        table.play("end-turn; roll; dice 1 1; end-turn; roll; dice 1 1; end-turn; roll; dice 3 4");
        table.play("pirate 4,1; answer plunder 1");
        QCOMPARE(table.held(1, "cloth"), 0);
        QCOMPARE(table.held(2, "cloth"), 2);
        QCOMPARE(table.hand(1), "1 ore");
        QCOMPARE(table.step(), "turn");
    }

    void withClothInOnlyThreeVillagesTheMostPointsWinAndThenTheMostCloth() {
        OwnCatanTable table(with("cloth-trade",
                                 "2 settlement 4,2 N; 2 ship 4,1 SW; 1 settlement 2,2 N; 3 settlement 2,2 S",
                                 villageWith(1)));
        table.give(2, "1 lumber 1 wool");
        table.roll();
        table.play("end-turn; roll; dice 1 1; ship 4,1 SE");
        QVERIFY(!table.game.isOver());
        table.play("end-turn");
        QCOMPARE(table.state().winner, 1);
    }

    void theFleetSailsByTheLowerDieAndTakesACardAndOneForEachCityFromTheWeaker() {
        OwnCatanTable table(piratesWith(twoShips + "; 1 city 1,4 S", 3, 2));
        table.give(1, "3 wool");
        table.roll(3, 5);
        QCOMPARE(table.lyingOn("4,2", SpotKind::Hex, "fleet"), 1);
        table.play("stolen wool; stolen wool");
        QCOMPARE(table.hand(1), "1 wool");
        QCOMPARE(table.step(), "turn");
    }

    void aPlayerWithMoreWarshipsThanTheFleetsStrengthChoosesAResource() {
        OwnCatanTable stronger(piratesWith(wholeLane, 3, 4));
        stronger.roll(3, 5);
        stronger.play("take ore");
        QCOMPARE(stronger.hand(1), "1 ore");

        OwnCatanTable even(piratesWith(wholeLane, 3, 3));
        even.give(1, "1 wool");
        even.roll(3, 5);
        QCOMPARE(even.step(), "turn");
        QCOMPARE(even.hand(1), "1 wool");
    }

    void aKnightArmsTheRearmostShipThatHasNoCannonAndMovesNoRobber() {
        OwnCatanTable table(piratesWith(wholeLane, 3, 1));
        table.give(1, "1 knight");
        table.play("play knight");
        QCOMPARE(table.lyingOn("4,1 SE", SpotKind::Edge, "cannon"), 1);
        QCOMPARE(table.step(), "before-roll");
    }

    void shipsKeepToTheirLaneAndTheIslesAreSettledOnlyAtTheOutpost() {
        OwnCatanTable table(piratesWith(twoShips + " 4,1 E", 3, 0));
        table.give(1, "2 lumber 2 wool 1 brick 1 grain");
        table.roll();
        QCOMPARE(table.options("ship"), 1);
        QCOMPARE(table.options("move-ship"), 0);
        QVERIFY(table.allows("ship 5,1 NW") && table.allows("settlement 4,1 SE") && !table.allows("settlement 4,1 NE"));
    }

    void moreWarshipsThanTheDieTakeAGarrisonATieCostsAShipAndFewerCostTwo_data() {
        QTest::addColumn<int>("die");
        QTest::addColumn<int>("garrisons");
        QTest::addColumn<int>("ships");
        QTest::newRow("won") << 3 << 2 << 4;
        QTest::newRow("tied") << 4 << 3 << 3;
        QTest::newRow("lost") << 5 << 3 << 2;
    }

    void moreWarshipsThanTheDieTakeAGarrisonATieCostsAShipAndFewerCostTwo() {
        QFETCH(int, die);
        QFETCH(int, ships);
        OwnCatanTable table(piratesWith(wholeLane, 3, 4));
        table.roll();
        table.play("end-turn; answer storming-the-fortress; chance storming-the-fortress " + QString::number(die));
        QTEST(table.lyingOn("5,1 N", SpotKind::Corner, "garrison"), "garrisons");
        QCOMPARE(15 - table.stock(1, "ship"), ships);
        QCOMPARE(table.held(1, "cannon"), ships);
    }

    void tenPointsWinOnlyWithTheFortressWhichBecomesASettlement() {
        OwnCatanTable table(piratesWith(wholeLane + "; 1 city 1,1 N 1,2 SW 2,2 N 2,4 S; 1 settlement 3,4 N", 1, 4));
        table.roll();
        QCOMPARE(table.points(1), 10);
        table.play("end-turn; done; roll; dice 1 1; end-turn; roll; dice 1 5; take ore; end-turn; roll; dice 1 1");
        QVERIFY(!table.game.isOver());
        table.play("end-turn; answer storming-the-fortress; chance storming-the-fortress 1");
        QCOMPARE(table.pieceOn("5,1 N"), "settlement");
        QCOMPARE(table.state().winner, 0);
        QVERIFY(table.told().contains("pirate fleet leaves"));
    }

    void eachWonderHasItsDemandAndItsPrice_data() {
        QTest::addColumn<QString>("wonder");
        QTest::addColumn<QString>("tooLittle");
        QTest::addColumn<QString>("enough");
        QTest::addColumn<QString>("price");
        const QString roads = "1 road 1,4 W 1,4 NW 1,4 NE 2,4 NW";
        QTest::newRow("theatre") << "theatre" << "1 city 4,2 N" << "1 city 4,2 N 4,4 S" << "1 brick 3 wool 1 lumber";
        QTest::newRow("bridge") << "great-bridge" << "1 settlement 2,2 S" << "1 settlement 2,2 N"
                                << "1 wool 1 grain 3 lumber";
        QTest::newRow("monument") << "monument" << "1 city 1,4 SW; " + roads << "1 city 1,4 SW; " + roads + " 2,4 NE"
                                  << "2 ore 3 grain";
        QTest::newRow("wall") << "great-wall" << "1 settlement 2,2 N" << "1 settlement 2,2 S"
                              << "3 brick 1 grain 1 lumber";
        QTest::newRow("cathedral") << "cathedral" << "1 city 4,2 N; 1 settlement 4,4 S 1,1 N 3,1 N"
                                   << "1 city 4,2 N; 1 settlement 4,4 S 1,1 N 3,1 N 3,4 N" << "1 brick 3 ore 1 grain";
    }

    void eachWonderHasItsDemandAndItsPrice() {
        QFETCH(QString, wonder);
        QFETCH(QString, tooLittle);
        QFETCH(QString, enough);
        QFETCH(QString, price);
        const QString begin = QString("use begin-the-%1 %1 1").arg(wonder);
        OwnCatanTable early(with("wonders", tooLittle, wonderSites));
        early.roll(5, 6);
        QVERIFY(!early.allows(begin));

        OwnCatanTable table(with("wonders", enough, wonderSites));
        table.roll(1, 2);
        table.edit([](State& state) { state.hands[0] = {}; });
        table.give(1, price);
        table.play(begin + "; use raise-the-" + wonder);
        QCOMPARE(table.held(1, "level"), 1);
        QCOMPARE(table.hand(1), "nothing");
    }

    void aPlayerHasOneWonderAndAWonderOneBuilder() {
        OwnCatanTable table(with("wonders", "1 city 2,2 N 2,2 S; 2 city 4,2 N 4,4 S", wonderSites));
        table.roll();
        QCOMPARE(table.options("use"), 3);
        table.play("use begin-the-theatre theatre 1");
        QCOMPARE(table.options("use"), 0);
        table.play("end-turn; roll; dice 1 1");
        QCOMPARE(table.options("use"), 0);
    }

    void theFourthLevelWins() {
        OwnCatanTable table(with("wonders", "1 city 4,2 N 4,4 S", wonderSites));
        table.give(1, "4 brick 12 wool 4 lumber");
        table.roll();
        table.play(
            "use begin-the-theatre theatre 1; use raise-the-theatre; use raise-the-theatre; use raise-the-theatre");
        QVERIFY(!table.game.isOver());
        table.play("use raise-the-theatre");
        QCOMPARE(table.state().winner, 0);
    }

    void tenPointsWinOnlyWithTheSoleHighestLevel() {
        OwnCatanTable table(with("wonders", "1 city 4,2 N 4,4 S 1,1 N 3,1 N; 1 settlement 3,4 N 1,2 SW", wonderSites));
        table.setCounter(2, "level", 1);
        table.give(1, "2 brick 6 wool 2 lumber");
        table.roll();
        table.play("use begin-the-theatre theatre 1; use raise-the-theatre");
        table.goRound();
        QVERIFY(!table.game.isOver());
        table.play("use raise-the-theatre");
        QCOMPARE(table.state().winner, 0);
    }

    void aRoadOrASettlementByARiverPaysACoinAndABridgeThree() {
        OwnCatanTable table(with("rivers", "1 settlement 2,2 N; 1 road 2,2 NE", river));
        table.give(1, "4 lumber 5 brick 1 wool 1 grain");
        table.roll();
        table.play("road 2,1 SE");
        QCOMPARE(table.held(1, "coin"), 0);
        table.play("road 2,2 E; settlement 2,2 SE");
        QCOMPARE(table.held(1, "coin"), 2);
        QCOMPARE(table.options("own-bridge"), 1);
        QVERIFY(!table.allows("road 2,2 SE"));
        table.play("own-bridge 2,2 SE");
        QCOMPARE(table.held(1, "coin"), 5);
        QCOMPARE(table.hand(1), "nothing");
        QCOMPARE(table.player(1).longestRoute, 3);
    }

    void theSoleRichestHasAPointMoreAndAllThePoorestTwoFewer() {
        OwnCatanTable table(with("rivers", "1 city 2,2 N; 2 city 2,2 S; 3 city 2,3 S", river));
        const auto points = [&] { return std::array{table.points(1), table.points(2), table.points(3)}; };
        table.give(1, "1 lumber 1 brick");
        table.give(2, "1 lumber 1 brick");
        table.roll();
        QCOMPARE(points(), (std::array{0, 0, 0}));
        table.play("road 2,2 NE");
        QCOMPARE(points(), (std::array{3, 0, 0}));
        table.play("end-turn; roll; dice 1 1; road 2,2 SW");
        QCOMPARE(points(), (std::array{2, 2, 0}));
        table.give(3, "2 lumber 2 brick");
        table.play("end-turn; roll; dice 1 1; road 2,3 SE; road 2,3 SW");
        QCOMPARE(points(), (std::array{0, 0, 3}));
    }

    void twoCoinsBuyAResourceTwiceATurn() {
        OwnCatanTable table(with("rivers", "", river));
        table.setCounter(1, "coin", 6);
        table.roll();
        table.play("use spend-coins; take ore; use spend-coins; take ore");
        QCOMPARE(table.options("use"), 0);
        QCOMPARE(table.held(1, "coin"), 2);
        QCOMPARE(table.hand(1), "2 ore");
    }

    void aTreasureIsUsedAtOnceByTheFirstToReachIt_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("hand");
        QTest::addColumn<int>("knights");
        QTest::addColumn<int>("routes");
        QTest::newRow("one") << "Any resource; take ore" << "1 ore" << 0 << 2;
        QTest::newRow("provisions") << "Provisions; answer provisions brick" << "1 brick" << 0 << 2;
        QTest::newRow("two") << "Any two resources; take ore; take wool" << "1 wool and 1 ore" << 0 << 2;
        QTest::newRow("card") << "A development card; draw knight" << "nothing" << 1 << 2;
        QTest::newRow("routes") << "Two roads or ships; ship 4,1 E; road 4,2 NW" << "nothing" << 0 << 4;
    }

    void aTreasureIsUsedAtOnceByTheFirstToReachIt() {
        QFETCH(QString, moves);
        OwnCatanTable table(with("treasure-islands", "1 settlement 4,2 N; 1 ship 4,1 SW",
                                 "markers: [{thing: treasure, corner: [4, 1, SE]}]"));
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 SE; chance a-chest-on-the-beach " + moves);
        QCOMPARE(table.step(), "turn");
        QCOMPARE(table.lyingOn("4,1 SE", SpotKind::Corner, "treasure"), 0);
        QTEST(table.hand(1), "hand");
        QTEST(table.count(1, "knight"), "knights");
        QTEST(static_cast<int>(table.player(1).routes.size()), "routes");
    }

    void findingSeaInTheFogGivesATreasure() {
        OwnCatanTable table(with("treasure-islands", twoShips, "regions: [{name: Fog, fog: true, cells: [[5, 0]]}]"));
        table.give(1, "1 lumber 1 wool");
        table.roll();
        table.play("ship 4,1 E; chance driftwood Any resource; take ore");
        QCOMPARE(table.hand(1), "1 ore");
    }

    void aSpringPaysOilAsTheBuildingYieldsUpToFourInAHand() {
        OwnCatanTable table(with("oil-springs", "1 city 2,2 N; 2 settlement 2,2 S", spring));
        for (const int oil : {2, 4, 4}) {
            table.roll(4, 4);
            QCOMPARE(table.count(1, "own-oil"), oil);
            table.play("end-turn");
        }
        QCOMPARE(table.hand(2), "3 ore and 3 oil");
    }

    void anOilBuysTwoLikeResourcesAndTwoHelpToBuildAMetropolis() {
        OwnCatanTable table(with("oil-springs", "1 city 2,2 N", spring));
        table.give(1, "3 own-oil 1 brick 1 grain");
        table.roll();
        table.play("use burn-oil ore; own-metropolis 2,2 N");
        QCOMPARE(table.hand(1), "1 ore");
        QCOMPARE(table.points(1), 3);
        QCOMPARE(table.held(1, "smoke"), 3);
        table.play("end-turn");
        table.roll(4, 4);
        QCOMPARE(table.hand(1), "4 ore and 3 oil");
    }

    void afterTheFifthOilASevenStepsDownTheCoastButForAMetropolis() {
        OwnCatanTable table(with("oil-springs", "1 city 1,1 N 3,1 N; 2 settlement 4,4 S 2,2 S; 3 city 1,4 S", spring));
        table.setCounter(1, "smoke", 3);
        table.give(1, "2 own-oil 1 brick 1 grain 1 ore");
        table.roll();
        table.play("own-metropolis 1,1 N; end-turn; chance disaster 7");
        QCOMPARE((QStringList{table.pieceOn("1,1 N"), table.pieceOn("3,1 N"), table.pieceOn("4,4 S"),
                              table.pieceOn("2,2 S"), table.pieceOn("1,4 S")}),
                 (QStringList{"own-metropolis", "settlement", "", "settlement", "settlement"}));
        QCOMPARE(table.held(1, "smoke"), 0);
    }

    void anyOtherRollDestroysItsNumberAndTheFifthLostEndsTheGame() {
        for (const int lost : {3, 4}) {
            OwnCatanTable table(with("oil-springs", "1 settlement 2,2 N; 2 city 2,2 S", spring));
            table.setCounter(1, "smoke", 5);
            table.setCounter(1, "ruin", lost);
            table.roll();
            table.play("end-turn; chance disaster 5; answer disaster 2,1");
            QCOMPARE(table.ground("2,1").number, 0);
            QCOMPARE(table.ground("3,4").number, 5);
            QCOMPARE(table.state().winner, lost == 4 ? Seat{1} : nobody);
        }
    }

    void oneOilATurnMayBeBuriedAndThreeGiveAPointAndATitle() {
        OwnCatanTable table(with("oil-springs", "1 settlement 2,2 N", spring));
        table.give(1, "4 own-oil");
        table.roll();
        for (const int points : {1, 1, 3}) {
            table.play("use bury-oil");
            QVERIFY(!table.allows("use bury-oil"));
            QCOMPARE(table.points(1), points);
            table.goRound();
        }
        QCOMPARE(table.held(1, "smoke"), 0);
    }

    void theWorkedExampleEndsWithThesePoints_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::vector<int>>("points");
        const auto row = [](const char* name, const std::vector<int>& points) {
            QTest::newRow(name) << name << points;
        };
        row("forgotten-tribe", {2 + 1, 2, 2});
        row("cloth-trade", {3, 3 + 1, 3});
        row("pirate-islands", {3, 3, 3});
        row("wonders", {2, 3, 2});
        row("rivers", {2 + 1, 2 - 2, 2});
        row("treasure-islands", {2, 2, 2});
        row("oil-springs", {2, 2, 2});
    }

    void theWorkedExampleEndsWithThesePoints() {
        QFETCH(QString, name);
        const auto scenario = std::get<Scenario>(fileFrom(contentsOf(pathOf(name))).scenario);
        const auto replayed = replay(scenario, *scenario.examples.at(0)).value();
        QVERIFY(!replayed.misplay);
        QTEST(engine::pointsOf(replayed.game), "points");
    }

    void everyRuleHasFiredInAnExampleAbove() {
        for (const char* name : {"forgotten-tribe", "cloth-trade", "pirate-islands", "wonders", "rivers",
                                 "treasure-islands", "oil-springs"}) {
            QCOMPARE(OwnCatanTable::unfiredIn(pathOf(name)).join(", "), "");
        }
    }
};

QTEST_GUILESS_MAIN(TemplatesTest)
#include "templates_test.moc"
