#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "model/catan/modules/cities_and_knights/cities_and_knights.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/districts/parts.h"
#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/modules/texts.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/files/bundled.h"
#include "tests/views/print/printed.h"
#include "views/print/catan/supplies.h"
#include "views/print/forum_post.h"
#include "views/print/sheets/counters.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;
using catan::Extra;
using catan::Module;

namespace {

catan::Scenario districtsForSix() {
    return std::get<catan::Scenario>(files::loadBundled(":/scenarios/districts-for-six.yaml").scenario);
}

/// How many of each listed thing the kit prints.
std::map<QString, int> printedOf(const catan::Scenario& scenario, const QStringList& boxes = {}) {
    const Settings settings{.onlyMissing = !boxes.isEmpty()};
    const files::Library library = libraryOwning(scenario, boxes);
    Island island(scenario, library.forCatan, settings);
    std::map<QString, int> counts;
    for (const auto& supplies : {hexSupplies(island), pieceSupplies(island)}) {
        for (const Supply& supply : supplies) {
            for (const Cutout& cutout : supply.cutouts) {
                counts[translated(supply.name)] += std::max(cutout.copies, 0);
            }
        }
    }
    return counts;
}

/// All that the sheet, the aid and the cards say of the rules in play.
QString allWordsOf(const catan::Scenario& scenario) {
    std::string words;
    for (const Paragraph& paragraph : paragraphsOf(ruleSectionsOf(scenario))) {
        if (paragraph.stage != Stage::WithOthers) {
            words += paragraph.title.str() + ". " + paragraph.body.str() + '\n';
        }
    }
    const catan::Contents contents = contentsOf(scenario);
    for (const catan::CardFacts& card : contents.cards.all()) {
        if (const catan::DeckFacts& deck = contents.decks[card.deck];
            deck.isInPlay && deck.unit.empty() && card.copies > 0) {
            words += cardText(scenario, card).str() + '\n';
        }
    }
    for (const catan::PieceCount& piece : piecesNeeded(scenario)) {
        words += piece.name.str() + '\n';
    }
    return QString::fromStdString(words);
}

/// Patterns for the pieces that the rules leave out of such a game.
QStringList absentFrom(const catan::Scenario& map) {
    using namespace catan;
    const Options& chosen = map.options;
    const bool sea = map.uses(Module::Seafarers);
    const bool cities = map.uses(Module::CitiesAndKnights);
    const bool camps = map.uses(Module::Districts);
    const bool fire = map.uses(Module::Volcano);
    const bool fleet = cities && !camps;
    const bool cornerKnights = fleet && chosen[cities_and_knights::knights] > 0;
    const bool knightCards = !cities && chosen[base::knightCards] > 0;
    const bool capitals = fire && cities && chosen[volcano::capitals];
    const bool volcanoes = std::ranges::count(map.hexes, Terrain::Volcano, &Hex::terrain) > 0;
    const std::vector<std::pair<bool, const char*>> pieces{
        {sea && chosen[seafarers::ships] > 0, fleet ? R"((?<!barbarian )\bships?\b(?! on the event| brings| starts))"
                                                    : R"(\bships?\b(?! on the event die does nothing))"},
        {sea && chosen[seafarers::pirate], "pirate"},
        {!camps, "robber"},
        {fleet, "barbarian ship"},
        {fleet || camps, "barbarian"},
        {cornerKnights, "promot|activat|active knight|as strong|Defender|displace"},
        {cornerKnights || knightCards || camps, "knight"},
        {!camps || chosen[districts::knights] > 0, "knight(?! card|s &)(?!s for)"},
        {knightCards, "army"},
        {!cities, "development card"},
        {cities, "commodit|progress card|event die|improvement"},
        {cities && !capitals, "metropolis"},
        {capitals, "capital"},
        {camps || chosen[cities ? cities_and_knights::walls : base::walls] > 0, R"(\bwall)"},
        {chosen[base::bridges] > 0, "bridge"},
        {camps, R"(district|\bcamp)"},
        {camps && chosen[districts::harbourDistricts] > 0, "harbour district"},
        {map.uses(Module::Fishermen), R"(\bfish|\bboot)"},
        {volcanoes, "volcano|lava"},
        {camps || fire, "gold token"},
        {fire && chosen[volcano::towns], R"(\btown)"},
        {fire && chosen[volcano::citadels], "citadel"},
        {fire && chosen[volcano::storm], "storm"}};
    QStringList absent;
    for (const auto& [present, pattern] : pieces) {
        if (!present) {
            absent << pattern;
        }
    }
    return absent;
}

/// `modules` has a bit for each but the base game.
catan::Scenario gameWith(unsigned modules, const catan::Scenario& plain) {
    catan::Scenario map = plain;
    for (const Module module : everyModule<Module>()) {
        if ((modules << 1 >> indexOf(module) & 1) != 0) {
            switchOn(map, module);
        }
    }
    return map;
}

const QByteArray twoVolcanoes = R"(modules: [volcano]
hexes:
  - {at: [0, 0], terrain: forest, number: 6}
  - {at: [1, 0], terrain: volcano, number: 4}
  - {at: [2, 0], terrain: desert}
  - {at: [3, 0], terrain: hills, number: 5, locked: true}
  - {at: [4, 0], terrain: volcano, number: 9)";

} // namespace

class CatanPaperTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", home_.path().toUtf8()); }

    void nothingMentionsAPieceThatIsNotInPlay_data() {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<bool>("volcano");
        const QByteArray extras = "volcano: {towns: true, citadels: true, capitals: true, storm: true}";
        const QByteArray none = "base: {knight_cards: 0}, seafarers: {ships: 0, pirate: false}, "
                                "cities-and-knights: {knights: 0, walls: 0}, districts: {harbour_districts: 0}";
        QTest::newRow("the defaults") << QByteArray() << true;
        QTest::newRow("every extra") << extras + ", base: {walls: 2, bridges: 2, dice_deck: true}" << true;
        QTest::newRow("no stock") << none << true;
        QTest::newRow("extras without stock") << extras + ", " + none << true;
        QTest::newRow("extras without a volcano") << extras << false;
        QTest::newRow("no pirate") << QByteArray("seafarers: {pirate: false}") << true;
        QTest::newRow("a pirate without ships") << QByteArray("seafarers: {ships: 0}") << true;
        QTest::newRow("no knights on edges") << extras + ", districts: {knights: 0}" << true;
    }

    void nothingMentionsAPieceThatIsNotInPlay() {
        QFETCH(const QByteArray, options);
        QFETCH(const bool, volcano);
        const catan::Scenario plain = islandWith("options: {" + options +
                                                 "}\nregions: [{name: Mist, fog: true, cells: "
                                                 "[[2, 2]], pool: {hexes: [sea, hills], numbers: [3]}}]");
        QStringList mentions;
        for (unsigned modules = 0; modules < 1U << (everyModule<Module>().size() - 1); ++modules) {
            catan::Scenario map = gameWith(modules, plain);
            if (volcano && map.uses(Module::Volcano)) {
                map.hexes.put({.at = {3, 1}, .terrain = catan::Terrain::Volcano, .number = catan::Number{3}});
            }
            const QString words = allWordsOf(map);
            for (const QString& pattern : absentFrom(map)) {
                const auto match = QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(words);
                if (match.hasMatch()) {
                    mentions << words.mid(std::max<qsizetype>(match.capturedStart() - 25, 0), 50);
                }
            }
        }
        mentions.removeDuplicates();
        QVERIFY2(mentions.isEmpty(), qPrintable(mentions.join(" | ")));
    }

    void thePrintedDistrictsKitHasNoShipRobberOrKnightLevel() {
        const QString text = Pdf(islandWith("modules: [cities-and-knights, fishermen, districts]"),
                                 {.parts = {Part::Rules, Part::Map, Part::Tokens, Part::Cards}})
                                 .text();
        QVERIFY(text.contains("leave out “The robber”"));
        const QString played = QString(text).remove(QRegularExpression("leave out [^.]*|ship on the event die"));
        QCOMPARE(QRegularExpression(R"(\bships?\b|[Rr]obber|[Pp]romote|[Aa]ctivate)").match(played).captured(),
                 QString());
        QVERIFY(text.contains("Bishop, Deserter, Intrigue and Warlord can only be spent as a Knighthood"));
        QVERIFY(text.contains("Warlord Spend it to put one of your knights"));
        QVERIFY(text.contains("on one of your districts. Or spend it to put one of your knights"));
        QVERIFY(text.contains("Printer One point, shown at once. "));
        QVERIFY(!text.contains("shown at once. Or spend"));
    }

    void theMapShowsNoOutlawWhoIsNotInPlay() {
        const QByteArray keys =
            "  - {at: [3, 1], terrain: sea}\nmodules: [seafarers, cities-and-knights, fishermen, districts]\n"
            "options: {seafarers: {pirate: false}}\n";
        const auto mapPage = [](const catan::Scenario& map) {
            return imageOf(kitFrom(map, {.parts = {Part::Map}}).pages.front(), 2);
        };
        QCOMPARE(mapPage(islandWith(keys + "robber: [1, 1]\npirate: [3, 1]")), mapPage(islandWith(keys)));
    }

    void aCardsWordsStayClearOfItsPictureAndEdge() {
        const Illustration none{[](QPainter&) {}, centred({1, 1})};
        for (const char* title : {"Trade Monopoly", "Commercial Harbour", "WWWWWW MMMMMM WWWWWW MMMMMM WWWW"}) {
            const Cutout card = cardsOf({"Deck", Qt::white, none},
                                        {{{title, none, QString("Many words. ").repeated(30)}, 1}}, {.lowInk = true})
                                    .front();
            const QImage face = imageOf({.size = {54, 80}, .items = {{card.front, {27, 40}}}}, 10);
            // The picture has the band from 17 to 43 mm, and the panel ends at 76.5.
            QVERIFY2(darknessOf(face.copy(0, 170, 540, 260)) == 0, title);
            QVERIFY(darknessOf(face.copy(0, 765, 540, 35)) == 0);
            QVERIFY(darknessOf(face.copy(60, 70, 420, 90)) > 0.03);
        }
    }

    void theAidRollsThenSettlesTheEventDieThenPays() {
        const QString aid =
            Pdf(islandWith("modules: [cities-and-knights]"), {.parts = {Part::Rules}, .fullRules = true})
                .pages()
                .back()
                .simplified();
        QVERIFY(aid.contains(QRegularExpression("Roll the two dice.*Settle the event die.*pay all players.*On a 7")));
    }

    void botGamesNeverRunOutOfBarbarians() {
        for (const int players : {3, 6}) {
            catan::Scenario map = districtsForSix();
            map.players = {players, players};
            const int supply = printedOf(map)["Barbarians"];
            const auto start = catan::play::legalGame(map, {players, false});
            catan::play::GreedyBot bot;
            int most = 0;
            for (int seed = 0; seed < 4; ++seed) {
                Random random(static_cast<std::uint64_t>(seed));
                for (catan::play::Game game = *start; !game.isOver() && game.state().turn < 150;) {
                    game.playListed(game.isChance() ? game.sample(random)
                                                    : bot.choose(catan::play::SeatView(game), random));
                    int standing = 0;
                    const auto& lands = *game.rules().parts.find<catan::districts::Lands>();
                    for (const catan::play::HexId hex : game.state()[lands.raided]) {
                        standing += game.state()[lands.hordes][hex].barbarians;
                    }
                    most = std::max(most, standing + 3 * static_cast<int>(game.state()[lands.camps].size()));
                }
            }
            QVERIFY2(most > 48 && most <= supply, qPrintable(QString("%1 of %2").arg(most).arg(supply)));
        }
    }

    void everyBoxIsNamedAndWhatHasNoLimitIsTold() {
        const QString six = shortSheetOf(districtsForSix());
        QVERIFY(six.contains("Catan, Seafarers, Cities & Knights and Traders & Barbarians, each with its extension"));
        QVERIFY(six.contains("no limit to barbarians") && six.contains("no limit to gold"));
        QVERIFY(shortSheetOf(islandWith("")).contains("from Catan. "));
        QVERIFY(shortSheetOf(islandWith("options: {base: {walls: 2}}")).contains("from Catan; Cities & Knights. "));
    }

    void boxesSheetAndKitAgree() {
        const catan::Scenario map = districtsForSix();
        const QStringList all{"base",
                              "base-5-6",
                              "seafarers",
                              "seafarers-5-6",
                              "cities-and-knights",
                              "cities-and-knights-5-6",
                              "traders-and-barbarians",
                              "traders-and-barbarians-5-6"};
        // Each of six players may wall seven districts, and the boxes have three walls a colour.
        QCOMPARE(countIn(neededFromBoxes(map), catan::PieceKind::Wall), 42);
        QCOMPARE(printedOf(map)["wall"], 42);
        QCOMPARE(printedOf(map, all)["wall"], 24);
        QVERIFY(shortSheetOf(map, all).contains("24 × Wall (42 in all)"));
        for (const QStringList& boxes : {all, QStringList{"base", "cities-and-knights"}}) {
            const catan::Inventory owned = usableIn(map, *libraryOwning(map, boxes).forCatan.owned());
            std::map<QString, int> printed = printedOf(map, boxes);
            for (const auto& [component, needed] : neededFromBoxes(map)) {
                // Camels stand in for camps, and fishing markers must also have the right numbers.
                if (component != catan::Component(Extra::Camp) && component != catan::Component(Extra::FishingGround)) {
                    const QString name = translated(shortNameOf(component));
                    QVERIFY2(printed[name] == std::max(0, needed - countIn(owned, component)), qPrintable(name));
                }
            }
        }
    }

    void whatNoBoxHoldsEnoughOfIsPrinted() {
        // The box has 15 roads in each colour, whatever the number of players, and with its extension 24 of a resource.
        std::map<QString, int> printed =
            printedOf(islandWith("options: {base: {roads: 20, bank: 26, monopoly_cards: 4, knight_cards: 10}}"));
        QCOMPARE(printed["road"], 2 * 5);
        QCOMPARE(printed["settlement"], 0);
        QCOMPARE(printed["Resource cards"], 5 * 2);
        QCOMPARE(printed["Development cards"], 10 + 2 + 2 + 4 + 5);
        QCOMPARE(printedOf(islandWith(""))["Development cards"], 0);
    }

    void everyPrintedPieceIsListed() {
        const catan::Scenario map = islandWith(R"(  - {at: [5, 0], terrain: gold, number: 3}
  - {at: [5, 2], terrain: gold, number: 11}
modules: [seafarers, cities-and-knights, fishermen, volcano]
options: {base: {dice_deck: true}, volcano: {citadels: true, capitals: true}}
island_bonus: [2]
regions: [{name: East, bonus: 3, cells: [[5, 0]]}]
)");
        const QString text = shortSheetOf(map);
        // Two players, with four cities each and two islands to find.
        for (const char* entry : {"4 × +2 bonus chits", "2 × +3 bonus chits", "8 × Citadel markers",
                                  "3 × Capital tokens", "8 × Towers", "1 old boot", "72 × Dice cards"}) {
            QVERIFY2(text.contains(entry), entry);
        }
        QVERIFY(sheetOf(map).contains("1 × Old boot"));
        QCOMPARE(printedOf(map)["+2 bonus chits"], 4);
    }

    void ownTerrainsArePrintedAndTakeNoHexFromABox() {
        const catan::Scenario map = islandWith(R"(  - {at: [3, 0], terrain: forest, number: 3}
  - {at: [3, 1], terrain: forest, number: 11}
  - {at: [3, 2], terrain: orchard, number: 12}
  - {at: [4, 2], terrain: orchard, number: 2}
terrains: [{id: orchard, name: Orchard, plays_as: forest}]
)");
        const QString key = sheetOf(map, Part::Map, {"base"});
        QVERIFY(key.contains("2 × Orchard (2 in this kit)") && key.count("in this kit") == 1);
        QCOMPARE(countIn(neededFromBoxes(map), catan::Terrain::Forest), 4);
    }

    void aShuffledMapSaysHowToDealAndGivesNoOddsForDealtPlaces() {
        const QByteArray shuffled = "}\noptions: {base: {shuffle_terrain: true}}";
        const QString text = allWordsOf(mapFrom(twoVolcanoes + shuffled));
        QVERIFY(text.contains("Every volcano must have a different number") && text.contains("no 6 or 8 is beside"));
        QVERIFY(text.contains("points a random way") && text.contains("where the deal leaves a desert"));
        QVERIFY(!sheetOf(mapFrom(twoVolcanoes + shuffled)).contains("Where the lava goes"));

        const QString oneLocked = sheetOf(mapFrom(twoVolcanoes + ", locked: true" + shuffled));
        QVERIFY(oneLocked.contains("Number 9: row 1, hex 5") && !oneLocked.contains("Number 4"));
        const catan::Scenario numbersDealt =
            mapFrom(twoVolcanoes + "}\nregions: [{name: West, cells: [[0, 0], [1, 0]], pool: {numbers: [4, 6]}}]");
        QVERIFY(sheetOf(numbersDealt).contains("Number 9") && !sheetOf(numbersDealt).contains("Number 4"));
        QVERIFY(allWordsOf(numbersDealt).contains("different number") &&
                allWordsOf(numbersDealt).contains("where the map shows him"));
    }

    void theFixedHexesAreThoseThatTheDealKeeps() {
        const QString text =
            sheetOf(mapFrom(twoVolcanoes + ", camp: true}\noptions: {base: {shuffle_terrain: true}}"), Part::Map);
        QVERIFY(text.contains("the hills at row 1, hex 4 and the volcano at row 1, hex 5 (but not its number)."));
    }

    void whatOnlyOneSetUpHasIsExplained() {
        const QString text = sheetOf(mapFrom(R"(modules: [volcano]
players: [3, 4]
hexes: [{at: [0, 0], terrain: forest, number: 6}]
set_ups: [{players: 4, hexes: [{at: [1, 0], terrain: volcano, number: 4}], harbours: [{edge: [0, 0, W], trade: any}]}]
)"));
        QVERIFY(text.contains("With 4 players") && text.contains("Number 4") && text.contains("3:1 harbour"));
    }

    void everyMentionOfTheTargetHoldsForEachSetUp() {
        catan::Scenario map = islandWith("set_ups: [{players: 3, victory_points: 8}]\n");
        map.players = {2, 3};
        map.victoryPoints = 6;
        // Below the title, in the goal, in the official rules and on the aid.
        QCOMPARE(sheetOf(map).count("6 points (8 with 3 players)"), 4);
        const files::Library library = libraryOwning(map);
        QVERIFY(forumText(map, library, print::Markup::BbCode).contains("to 6 points (8 with 3 players)."));
        const QSize both = print::forumPicture(map, library).size();
        map.setUps.clear();
        QCOMPARE_GT(both.height(), 2 * print::forumPicture(map, library).height());
    }
};

QTEST_MAIN(CatanPaperTest)
#include "catan_paper_test.moc"
