// Work on the engines must change no game. Unlike other expected values, these come from the engines themselves:
// replace one only when a rule, a bot or a template is meant to change.
#include "tests/support/carcassonne_games.h"
#include "tests/support/catan_games.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

constexpr int lastTurn = 300;

template <engine::Game G>
std::uint64_t withPosition(std::uint64_t signature, const G& game) {
    std::vector<std::string> spellings;
    for (const auto& move : game.moves()) {
        spellings.push_back(spellingOf(game, move));
    }
    std::ranges::sort(spellings);
    for (const std::string& spelling : spellings) {
        signature = mixedSeed(signature, static_cast<long long>(seedFrom(spelling)));
    }
    const std::vector<int> points = engine::pointsOf(game);
    return std::accumulate(points.begin(), points.end(), signature, mixedSeed);
}

/// Mixes in the sorted legal moves and every seat's points, at every step of seeded games.
template <engine::Game G>
QString signatureOf(const G& start, engine::Bot bot, int games) {
    engine::Bots bots(start, {bot});
    std::uint64_t signature = 0;
    for (int seed = 0; seed < games; ++seed) {
        Random random(mixedSeed(1, seed));
        G game = start;
        engine::Playout<G>{bots, random, random, lastTurn}.run(game, [&](const auto&) {
            signature = withPosition(signature, game);
            return true;
        });
        signature = withPosition(signature, game);
    }
    return QString::number(signature, 16);
}

void addColumns() {
    QTest::addColumn<QByteArray>("keys");
    QTest::addColumn<int>("players");
    QTest::addColumn<QString>("signatures");
}

void addRow(const char* name, const QByteArray& keys, int players, const QString& signatures) {
    QTest::newRow(name) << keys << players << signatures;
}

/// That of random bots, and that of greedy ones.
void compareSignatures(const auto& scenario, int games) {
    QFETCH(const int, players);
    const auto start = gameOf(scenario, players);
    QTEST(signatureOf(start, engine::Bot::Random, games) + ' ' + signatureOf(start, engine::Bot::Greedy, games),
          "signatures");
}

} // namespace

class SignatureTest : public QObject {
    Q_OBJECT

private slots:
    void directedArtChangesNoGame() {
        const auto directed =
            std::get<carcassonne::Scenario>(fileFrom(contentsOf("frozen/carcassonne-6-art.yaml")).scenario);
        carcassonne::Scenario plain = directed;
        plain.tiles[0].edit([](carcassonne::Tile& tile) { tile.direction.reset(); });
        carcassonne::Scenario otherPlay = plain;
        otherPlay.tiles[0].edit([](carcassonne::Tile& tile) { tile.features[0].pennants = 1; });
        const auto signature = [](const carcassonne::Scenario& scenario) {
            return signatureOf(gameOf(scenario, 3), engine::Bot::Greedy, 4);
        };
        QCOMPARE(signature(directed), signature(plain));
        QVERIFY(signature(otherPlay) != signature(plain));
    }

    void templatesPlayTheSameGames_data() {
        addColumns();
        addRow("classic-island", {}, 4, "129907719e6faa8e 6823eb3c5673d652");
        addRow("five-and-six-players", {}, 6, "d333474973f2b8f5 df70a39dc24b5568");
        addRow("archipelago", {}, 4, "e751c5d0978b6aa 15c7824d8ece8535");
        addRow("fog-voyage", {}, 4, "c11857051ddaf50 5015b2798040ec9");
        addRow("volcano-island", {}, 4, "eb49a8b89901539e 4d17c1b0bd54f090");
        addRow("districts-for-six", {}, 6, "36d980de47485ba4 3e8969c8f1f79df2");
        addRow("empty-expansion", {}, 2, "b11f35be1e72371 1005e8c096d299a2");
        addRow("the-greenwood", {}, 3, "2409b86a7d9fc934 49277de1df6ff4fb");
        addRow("lords-and-kings-on-the-river", {}, 5, "7736ad88d2cc8e4b 65ce1a7cb435c6e8");
    }

    void templatesPlayTheSameGames() {
        const auto file = files::loadBundled(QString(":/scenarios/%1.yaml").arg(QTest::currentDataTag()));
        std::visit([](const auto& scenario) { compareSignatures(scenario, 3); }, file.scenario);
    }

    void catanModulesPlayTheSameGames_data() {
        const QByteArray all = "modules: [seafarers, cities-and-knights, fishermen, volcano, districts]\n";
        addColumns();
        addRow("base options",
               "options: {base: {bridges: 3, walls: 2, sevens: reroll-early, strict_trade: true, win_at_turn_end: true,"
               " dice_deck: true, bank: 9}}",
               3, "19a898493d8d075a 3fbe8db4ed2196e9");
        addRow("seafarers", "modules: [seafarers]", 4, "25a5f06d7beb8c54 ec2ba88c9d7faf98");
        addRow("cities and knights", "modules: [cities-and-knights]", 4, "77f6a45d817f8398 298b5d845cab440d");
        addRow("fishermen", "modules: [fishermen]", 4, "afb0a66a1f3b0315 1baac619a2211c64");
        addRow("volcano", "modules: [volcano]", 4, "8f369416f8614f7 f8f0c0e58097bbfc");
        addRow("volcano options",
               "modules: [volcano, cities-and-knights]\n"
               "options: {volcano: {towns: true, citadels: true, capitals: true, capital_level: 2, storm: true,"
               " lava_die: reroll, gold_fields: choice}}",
               4, "40e74d1243995928 ec29c851d660f592");
        addRow("districts", "modules: [cities-and-knights, fishermen, districts]", 4,
               "ac057efdb7aff20 4e0154f8a98758ff");
        addRow("official modules", "modules: [seafarers, cities-and-knights, fishermen]", 5,
               "444f1fe2cdcef229 b8495cc6cecd9436");
        addRow("every module",
               all + "options: {volcano: {towns: true, capitals: true, storm: true},"
                     " districts: {protected_cards: true, swift_knight_anywhere: true}}",
               5, "84e5611be79f017f fbf17d5825c117ca");
    }

    void catanModulesPlayTheSameGames() {
        QFETCH(const QByteArray, keys);
        compareSignatures(furnished(mapFrom(keys)), 4);
    }

    void carcassonneModulesPlayTheSameGames_data() {
        const QByteArray all =
            "modules: [castle-lords, return-of-the-king, inns-and-cathedrals, traders-and-builders,"
            " river-2, princess-and-dragon, tower, abbey-and-mayor, bridges-castles-bazaars, siege]\n";
        addColumns();
        addRow("base", {}, 2, "43b0e675ba3e7986 dadeb5e38b123bb8");
        addRow("castle lords", "modules: [castle-lords]", 3, "55751754c98aa0da 99443bdbb066acdc");
        addRow("return of the king", "modules: [return-of-the-king]", 3, "999bec7d9d9ba308 29e9aba3c2ba7559");
        addRow("inns and cathedrals", "modules: [inns-and-cathedrals]", 3, "ab1538022bf63520 d7a326d780c19ff2");
        addRow("traders and builders", "modules: [traders-and-builders]", 3, "383e75e650f443cb 834c15ad4a22897f");
        addRow("river", "modules: [river]", 3, "6009dc77588175ba d806efbc6fa1ed96");
        addRow("second river", "modules: [river-2]", 3, "4c28ad7e736f6ebe 6759f8c0211bd324");
        addRow("princess and dragon", "modules: [princess-and-dragon]", 3, "5152f37993f23820 e090046a1a96ed64");
        addRow("tower", "modules: [tower]", 3, "9ab49ebf43fda8c7 cad862abf81549c4");
        addRow("abbey and mayor", "modules: [abbey-and-mayor]", 3, "41298249beabc56f 4adafe51cb859257");
        addRow("bridges, castles and bazaars", "modules: [bridges-castles-bazaars]", 3,
               "ed8967871ff70c00 ecf098c72d4f3f91");
        addRow("siege", "modules: [siege]", 3, "6a1b99b862ed9e7c 332d0c167a147549");
        addRow("companions",
               "modules: [return-of-the-king, princess-and-dragon, river, dual-dragon, mountains,"
               " fishermen, lord-of-the-manor, apothecaries-and-tithes, catapult]",
               2, "f541e54fa0962434 27cb79ab16651d5a");
        addRow("every module", all, 4, "1d603f194a5a455e 7fbaa3d61e85bf63");
        addRow("every module, by the other rules",
               all + "options: {base: {tiny_cities: true}, castle-lords: {friendly: true}, "
                     " return-of-the-king: {quest_fallback: adjacent, osgiliath: shuffled, dunharrow: set-aside},"
                     " princess-and-dragon: {princess_must: true, fairy_stands: on-tile, dragon_moves: after-scoring},"
                     " abbey-and-mayor: {wagon_moves: connected, shared_barns: true}, siege: {escape_from: siege-tile},"
                     " bridges-castles-bazaars: {auctions: false, bridges_beside: true}}",
               4, "5949422ed2930710 6e31a9c4c785cc64");
    }

    void carcassonneModulesPlayTheSameGames() {
        QFETCH(const QByteArray, keys);
        compareSignatures(furnished(tileSetFrom(keys)), 2);
    }
};

QTEST_GUILESS_MAIN(SignatureTest)
#include "signature_test.moc"
