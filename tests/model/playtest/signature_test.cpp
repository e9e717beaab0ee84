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
        addRow("classic-island", {}, 4, "35ce840a13bf0c8f b52016364e0d0c72");
        addRow("five-and-six-players", {}, 6, "d333474973f2b8f5 8421c87ff4ccae0e");
        addRow("archipelago", {}, 4, "e751c5d0978b6aa e163b0b2f754089b");
        addRow("fog-voyage", {}, 4, "a1f15ccd33a3b03b 205e3e2045e32031");
        addRow("volcano-island", {}, 4, "7fcf3f88015d988e cb07881103250f09");
        addRow("districts-for-six", {}, 6, "7713e4eb2029544c 17909b9903e4ed63");
        addRow("empty-expansion", {}, 2, "b11f35be1e72371 2d22084b58d6b50e");
        addRow("the-greenwood", {}, 3, "2409b86a7d9fc934 ac434aaf89bee708");
        addRow("lords-and-kings-on-the-river", {}, 5, "7736ad88d2cc8e4b f48952ef1979f2c5");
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
               3, "bed39bf8204065f5 37572b2a953479c");
        addRow("seafarers", "modules: [seafarers]", 4, "f6efc95b8996ffad e33ead2dd048d44c");
        addRow("cities and knights", "modules: [cities-and-knights]", 4, "33f0a64909367f2 9ac35e695d9988f7");
        addRow("fishermen", "modules: [fishermen]", 4, "b5936d2617aa85b6 42e0319163393513");
        addRow("volcano", "modules: [volcano]", 4, "bb11e75aae4fbe26 bc7eff3a9e02b932");
        addRow("volcano options",
               "modules: [volcano, cities-and-knights]\n"
               "options: {volcano: {towns: true, citadels: true, capitals: true, capital_level: 2, storm: true,"
               " lava_die: reroll, gold_fields: choice}}",
               4, "66b9bb0a8128ab4e 755a1f6565f65aab");
        addRow("districts", "modules: [cities-and-knights, fishermen, districts]", 4,
               "cf21137f4034a1a2 86933a11e0517794");
        addRow("official modules", "modules: [seafarers, cities-and-knights, fishermen]", 5,
               "f3e7815d00ab8485 2421ef6b8a333820");
        addRow("every module",
               all + "options: {volcano: {towns: true, capitals: true, storm: true},"
                     " districts: {protected_cards: true, swift_knight_anywhere: true}}",
               5, "b97358e9aaebfe7f d1086766a20a4705");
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
        addRow("base", {}, 2, "43b0e675ba3e7986 6a9db3ab3526b922");
        addRow("castle lords", "modules: [castle-lords]", 3, "55751754c98aa0da 64ef0e2d233e14b0");
        addRow("return of the king", "modules: [return-of-the-king]", 3, "999bec7d9d9ba308 dad8cc415540f3fa");
        addRow("inns and cathedrals", "modules: [inns-and-cathedrals]", 3, "ab1538022bf63520 e17eb006e4593c39");
        addRow("traders and builders", "modules: [traders-and-builders]", 3, "383e75e650f443cb 17e9885d80ea3e2b");
        addRow("river", "modules: [river]", 3, "6009dc77588175ba e45e2b3e5935b3fb");
        addRow("second river", "modules: [river-2]", 3, "4c28ad7e736f6ebe ea025d9c908268ee");
        addRow("princess and dragon", "modules: [princess-and-dragon]", 3, "5152f37993f23820 a790312029d5d510");
        addRow("tower", "modules: [tower]", 3, "9ab49ebf43fda8c7 bf35fe09991199d7");
        addRow("abbey and mayor", "modules: [abbey-and-mayor]", 3, "41298249beabc56f 174fcfccefa33deb");
        addRow("bridges, castles and bazaars", "modules: [bridges-castles-bazaars]", 3,
               "ed8967871ff70c00 b126867bb3902e86");
        addRow("siege", "modules: [siege]", 3, "6a1b99b862ed9e7c ae2f89d132b02fa1");
        addRow("companions",
               "modules: [return-of-the-king, princess-and-dragon, river, dual-dragon, mountains,"
               " fishermen, lord-of-the-manor, apothecaries-and-tithes, catapult]",
               2, "f541e54fa0962434 1fc907249d40d455");
        addRow("every module", all, 4, "1d603f194a5a455e b851de1aebf98b4c");
        addRow("every module, by the other rules",
               all + "options: {base: {tiny_cities: true}, castle-lords: {friendly: true}, "
                     " return-of-the-king: {quest_fallback: adjacent, osgiliath: shuffled, dunharrow: set-aside},"
                     " princess-and-dragon: {princess_must: true, fairy_stands: on-tile, dragon_moves: after-scoring},"
                     " abbey-and-mayor: {wagon_moves: connected, shared_barns: true}, siege: {escape_from: siege-tile},"
                     " bridges-castles-bazaars: {auctions: false, bridges_beside: true}}",
               4, "5949422ed2930710 13a533d7c1a19bcb");
    }

    void carcassonneModulesPlayTheSameGames() {
        QFETCH(const QByteArray, keys);
        compareSignatures(furnished(tileSetFrom(keys)), 2);
    }
};

QTEST_GUILESS_MAIN(SignatureTest)
#include "signature_test.moc"
