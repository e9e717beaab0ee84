#include "model/catan/analysis/figures.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "tests/support/small_maps.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::catan;
using namespace tilewright::testing;

namespace {

const QString installed = "/usr/share/games/pioneers/";

const QByteArray tiny = "title Tiny\nnum-players 2\nvictory-points 5\nnum-settlements 5\nnum-ships 3\n"
                        "chits 5,9,6\nmap\n-,sb5,sR\ns4,t2+,d0,h5\n-,g1\n.\nnosetup 1 1 2\n";

files::Result<files::ScenarioFile> readGame(const QByteArray& bytes) {
    return files::decodeScenario(bytes, "map.game");
}

Scenario through(const Scenario& scenario, const QString& name) {
    return std::get<Scenario>(files::decodeScenario(files::encodeScenario({scenario}, name)->bytes, name)->scenario);
}

QString lossesOf(const Scenario& scenario) {
    const files::Written written = files::encodeScenario({scenario}, "map.game").value();
    return translated(Text::list(written.losses));
}

} // namespace

class PioneersTest : public QObject {
    Q_OBJECT

private slots:
    void chitsAreDealtByIndexAndRestart() {
        const Scenario map = std::get<Scenario>(readGame(tiny)->scenario);
        // The desert takes no chit, the sea uses up the 6, and the hills start the list again.
        QCOMPARE(*map.hexes.find({1, 2}), (Hex{{1, 2}, Terrain::Gold, Number{5}}));
        QCOMPARE(*map.hexes.find({1, 1}),
                 (Hex{.at = {1, 1}, .terrain = Terrain::Forest, .number = Number{9}, .locked = true}));
        QCOMPARE(*map.hexes.find({0, 1}), (Hex{{0, 1}, Terrain::Sea}));
        QCOMPARE(*map.hexes.find({3, 1}), (Hex{{3, 1}, Terrain::Hills, Number{5}}));
        QVERIFY(map.hexes.find({0, 0}) == nullptr);
        QVERIFY((map.harbours == std::vector<Harbour>{{{{1, 0}, Side::SE}, Trade::Brick}}));
        QVERIFY((map.noStart == std::vector<Corner>{{{1, 1}, CornerName::NW}}));
        QVERIFY((map.pirate == Cell{2, 0}));
        QCOMPARE(map.options[seafarers::ships], 3);
        QCOMPARE(map.options[base::roads], 0);
    }

    void aByteOrderMarkAndCrlfChangeNothing() {
        const auto dressed = readGame("\xef\xbb\xbf" + QByteArray(tiny).replace("\n", "\r\n"));
        QVERIFY(dressed->scenario == readGame(tiny)->scenario);
        QCOMPARE(dressed->source.positionOf(itemAt(Cell{1, 2})).line, 10);
    }

    void realMapsMatchAndSurviveARoundTrip_data() {
        QTest::addColumn<QString>("figures");
        // Players, target, land hexes, islands, land corners and starting sites, as Pioneers' own loader counts them.
        for (const char* line : {"5-6-player 5 10 30 1 80 80",
                                 "Another_swimming_pool_in_the_wall 6 16 103 2 294 294",
                                 "Cube 4 12 24 1 74 74",
                                 "Evil_square 4 12 34 1 90 90",
                                 "GuerreDe100ans 4 16 148 4 423 423",
                                 "Mini_another_swimming_pool_in_the_wall 3 16 78 2 230 230",
                                 "archipel_gold 4 12 22 12 110 110",
                                 "canyon 2 10 38 1 118 118",
                                 "coeur 3 14 32 1 98 86",
                                 "conquest+ports 4 16 55 5 172 96",
                                 "conquest 4 16 55 5 172 96",
                                 "crane_island 4 16 33 5 115 83",
                                 "default 4 10 19 1 54 54",
                                 "four-islands 3 12 15 4 62 62",
                                 "henjes 4 18 85 4 248 248",
                                 "iles 3 10 21 5 82 82",
                                 "lobby 8 99 50 6 196 196",
                                 "lorindol 4 40 336 11 910 910",
                                 "north_america 6 16 127 7 365 365",
                                 "pond 2 12 29 2 100 100",
                                 "seafarers-gold 4 10 39 2 120 120",
                                 "seafarers 4 10 39 2 120 120",
                                 "small 2 16 10 1 32 32",
                                 "south_africa 4 10 20 1 59 59",
                                 "square 2 8 25 1 70 70",
                                 "star 2 8 26 1 102 102",
                                 "ubuntuland 6 40 132 6 399 327",
                                 "x 3 18 50 1 154 154"}) {
            QTest::newRow(qPrintable(QString(line).section(' ', 0, 0))) << QString(line).section(' ', 1);
        }
    }

    void realMapsMatchAndSurviveARoundTrip() {
        const QString name = QTest::currentDataTag();
        if (!QFile::exists(installed)) {
            QSKIP("The package pioneers-console-data is not installed");
        }
        const Scenario map = std::get<Scenario>(files::loadScenario(installed + name + ".game").value().scenario);
        const Board board(map.hexes);
        QTEST(QString("%1 %2 %3 %4 %5 %6")
                  .arg(map.players.most)
                  .arg(map.victoryPoints)
                  .arg(std::ranges::count_if(map.hexes, isLand, &Hex::terrain))
                  .arg(board.islands().size())
                  .arg(cornerYields(map, board).size())
                  .arg(draftOf(map, board).sites.size()),
              "figures");
        QCOMPARE(isLegal(check(map, {})), name != "lobby");
        const Scenario inYaml = through(map, "map.yaml");
        QVERIFY(inYaml == map);
        QCOMPARE(lossesOf(inYaml).section(':', 0, 0),
                 inYaml.options[base::shuffleTerrain] ? "the shuffling of the numbers" : "");
        QVERIFY(through(inYaml, "map.game") == map);
    }

    void whatAGameFileCannotHoldIsListed() {
        const Scenario rich = flower(
            "players: [2, 3]\nauthor: Ann\nmodules: [cities-and-knights, fishermen, volcano, districts]\n"
            "options: {districts: {protected_cards: true}}\nterrains: [{id: swamp}]\nrobber: [1, 0]\n"
            "regions: [{name: North, cells: [[1, 0]], bonus: 1}]\nset_ups: [{players: 2, victory_points: 8}]\n"
            "pieces: [{player: 1, kind: settlement, corner: [1, 0, N]}]\nharbours: [{edge: [0, 1, W], trade: any}]",
            {"at: [1, 1], terrain: volcano, number: 3", "at: [3, 1], terrain: sea, fish: 4",
             "at: [3, 0], terrain: swamp", "at: [3, 2], terrain: desert, camp: true, barbarians: 3"});
        const QString losses = lossesOf(rich);
        for (const char* lost :
             {"range of 2 to 3 players", "the author", "the Districts module", "protected_cards", "volcano at [1,1]",
              "fish at [3,1]", "camp at [3,2]", "barbarians at [3,2]", "own terrain at [3,0]", "1 region", "1 set-up",
              "1 starting piece", "robber's start", "frame at [-1,1]"}) {
            QVERIFY2(losses.contains(lost), lost);
        }
        QCOMPARE(complaintsAbout(through(rich, "map.game"), Severity::Error), QStringList());
    }

    void aStartingRegionBecomesBarredCorners() {
        const Scenario written = through(flower("regions: [{name: North, start: only, cells: [[1, 0]]}]"), "map.game");
        QCOMPARE(draftOf(written, Board(written.hexes)).sites.size(), 6);
    }

    void aMapOnOddNegativeRowsKeepsItsShape() {
        const Scenario map =
            mapFrom("hexes: [{at: [-1, -1], terrain: forest, number: 5}, {at: [0, 0], terrain: hills, number: 6}]");
        const Scenario written = through(map, "map.game");
        QVERIFY(neighbour(written.hexes.begin()->at, Side::SE) == std::next(written.hexes.begin())->at);
    }

    void aShuffledMapSaysHowPioneersDealsIt() {
        const QString losses = lossesOf(flower("options: {base: {shuffle_terrain: true}}"));
        QVERIFY2(losses.contains("keeps the order of the chits") && losses.contains("does not part red numbers"),
                 qPrintable(losses));
        QVERIFY(!lossesOf(flower("")).contains("chits"));
    }

    void whatTheReaderPassedOverIsListedForAnyCopy() {
        const auto file = readGame("variant islands\nrandom-terrain\nnum-ships 9 # many\n" +
                                   QByteArray(tiny).replace("sb5", "sm5").replace("5,9,6", "5,9,6,3,4"));
        for (const char* name : {"copy.yaml", "copy.game"}) {
            const QString losses = translated(Text::list(files::encodeScenario(file.value(), name)->losses));
            for (const char* part : {"line 1, \"variant\"", "the remark on line 3", "line 3, \"num-ships\"",
                                     "the gold harbour at [1,0]", "the chit 6 that the sea at [0,1] uses up",
                                     "1 chit that no hex gets", "the order in which the hexes"}) {
                QVERIFY2(losses.contains(part), qPrintable(part + (": " + losses)));
            }
        }
    }

    void aMapTooLargeForPioneersIsRefused() {
        const Scenario wide = flower("", {"at: [40, 0], terrain: sea"});
        QVERIFY(files::encodeScenario({wide}, "map.game").error().describe().contains("32 by 32"));
    }

    void aFaultNamesItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto with = [](const char* before, const char* after) { return QByteArray(tiny).replace(before, after); };
        QTest::newRow("empty") << QByteArray() << 1 << "empty";
        QTest::newRow("cut off in the map") << tiny.left(tiny.indexOf("-,g1")) << 9 << "no closing dot";
        QTest::newRow("cut off before it") << tiny.left(tiny.indexOf("map")) << 6 << "without a \"map\"";
        QTest::newRow("no chits") << with("chits 5,9,6\n", "") << 6 << "\"chits\" is missing";
        QTest::newRow("too many chits") << with("5,9,6", "5,9,6,3,3,3") << 6 << "there are 6 chits";
        QTest::newRow("an index twice") << with("h5", "h2") << 9 << "both have the index 2";
        QTest::newRow("no index") << with("h5", "h") << 9 << "lacks its index";
        QTest::newRow("a huge index") << with("h5", "h99999999999") << 9 << "too large";
        QTest::newRow("an unknown cell") << with("h5", "x5") << 9 << "\"x5\" is not a cell";
        QTest::newRow("a seventh direction") << with("sb5", "sb7") << 8 << "direction 7";
        QTest::newRow("a misspelt keyword") << with("num-ships", "num-sheps") << 5 << "the nearest is \"num-ships\"";
        QTest::newRow("too many players") << with("players 2", "players 99") << 2 << "from 1 to 8";
    }

    void aFaultNamesItsLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const auto read = readGame(text);
        QVERIFY(!read);
        QVERIFY2(read.error().describe().contains(cause), qPrintable(read.error().describe()));
        QTEST(read.error().position.line, "line");
    }

    void everyCutBeforeTheClosingDotIsRefused() {
        for (qsizetype length = 0; length <= tiny.indexOf("\n.\n") + 1; ++length) {
            QVERIFY(!readGame(tiny.left(length)));
        }
    }

    void anImpossibleChitIsAProblemWithAPlace() {
        const Scenario map = std::get<Scenario>(readGame(QByteArray(tiny).replace("5,9,6", "5,77,6"))->scenario);
        QCOMPARE(namesOf(problemsOf(map, "number-invalid").at(0).places), "1,1");
    }
};

QTEST_GUILESS_MAIN(PioneersTest)
#include "pioneers_test.moc"
