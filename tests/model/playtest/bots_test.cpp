#include "model/carcassonne/bots/fits.h"
#include "model/files/bundled.h"
#include "model/files/playtests.h"
#include "model/playtest/run.h"
#include "tests/support/carcassonne_games.h"
#include "tests/support/catan_games.h"
#include "tests/support/self_play.h"

#include <QTest>

using namespace tilewright;
using engine::Bot;
using playtest::Quantity;

namespace {

AnyScenario bundled(const QString& name) {
    return files::loadBundled(":/scenarios/" + name + ".yaml").scenario;
}

playtest::Results played(const AnyScenario& scenario, const playtest::Settings& settings, int threads = 2) {
    return playAll(*subjectOf(scenario, files::libraryFor({scenario}, {})).trial(settings).value(), threads);
}

template <engine::Game G>
typename G::Move moveOf(Bot bot, const G& game, std::uint64_t seed) {
    constexpr int effort = 40;
    Random random(seed);
    return game.moves()[engine::Bots(game, {bot}, effort).choose(game, random)];
}

/// A bet on a coin that one of two hands hides, or a sure third of its prize.
struct Wager {
    using Move = int;
    using Event = int;
    enum Choice { Left, Right, Safe };

    int coin = Left;
    std::optional<int> chosen;

    static int seats() { return 1; }
    static int turn() { return 1; }
    static bool isChance() { return false; }
    static engine::Seat decider() { return 0; }
    static bool allows(int) { return true; }
    static std::size_t sample(Random&) { return 0; }
    static int weightAt(std::size_t) { return 1; }
    static engine::SeatSet winners() { return {}; }
    static std::span<const int> moves() {
        static constexpr std::array<int, 3> all{Left, Right, Safe};
        return all;
    }
    bool isOver() const { return chosen.has_value(); }
    bool play(int move, engine::Listener<int>*) { return (chosen = move).has_value(); }
    void playListed(std::size_t index, engine::Listener<int>*) { chosen = moves()[index]; }
    /// The coin is in the right hand four times in five.
    void resample(engine::Seat, Random& random) { coin = random.below(5) == 0 ? Left : Right; }
    int pointsOf(engine::Seat) const { return chosen == Safe ? 1 : chosen == coin ? 3 : 0; }
};

/// It likes the safe choice best.
struct Timid {
    int looks = 0;

    static std::vector<engine::Candidate> shortlist(const Wager&, Random&) {
        return {{Wager::Safe}, {Wager::Left}, {Wager::Right}};
    }
    static std::size_t chooseQuickly(const Wager&, Random&) { return Wager::Safe; }
    static bool looksBeyond(const Wager&, const Wager&) { return false; }
    double standingOf(const Wager& game, engine::Seat seat) { return ++looks, game.pointsOf(seat); }
};

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchGoesByTheOddsAndNotByWhatIsHidden() {
        int right = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            Timid guide;
            right += engine::Search(Wager(), 300).choose(Wager(), guide, random) == Wager::Right ? 1 : 0;
        }
        QCOMPARE_GE(right, 18);
    }

    void theSearchKeepsToItsEffortAndStopsWhenTold() {
        Random random(1);
        Timid guide;
        QCOMPARE(engine::Search(Wager(), 1).choose(Wager(), guide, random), Wager::Safe);
        QCOMPARE(guide.looks, 1);
        std::stop_source stop;
        stop.request_stop();
        engine::Search(Wager(), 300).choose(Wager(), guide, random, stop.get_token());
        QCOMPARE(guide.looks, 1);
    }

    void noMoveDependsOnCardsThatItsSeatCannotSee_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"classic-island", "districts-for-six", "oil-springs", "treasure-islands"}) {
            QTest::newRow(name) << name;
        }
    }

    void noMoveDependsOnCardsThatItsSeatCannotSee() {
        QFETCH(const QString, name);
        const auto scenario = std::get<catan::Scenario>(bundled(name));
        const catan::play::Game start = testing::gameOf(scenario, scenario.players.most);
        catan::play::GreedyBot greedy;
        int compared = 0;
        int differing = 0;
        testing::playedOut(start, 3, [&](const catan::play::Game& game, Random& random) {
            catan::play::Game twin = game;
            if (game.moves().size() > 1 && random.below(game.seats()) == 0) {
                twin.resample(game.decider(), random);
            }
            if (!std::ranges::equal(twin.state().hands, game.state().hands)) {
                ++compared;
                for (const Bot bot : {Bot::Greedy, Bot::Search, Bot::Random}) {
                    differing += moveOf(bot, game, 7) == moveOf(bot, twin, 7) ? 0 : 1;
                }
            }
            return greedy.choose(game, random);
        });
        QCOMPARE_GT(compared, 40);
        QCOMPARE(differing, 0);
    }

    void theSearchDoesNotLookUnderTheFog() {
        const auto voyage = std::get<catan::Scenario>(bundled("fog-voyage"));
        int found = 0;
        for (int seed = 0; seed < 4; ++seed) {
            catan::play::Game game = catan::play::newGame(voyage, {.deal = seed});
            catan::play::Game twin = catan::play::newGame(voyage, {.deal = seed + 100});
            Random random(mixedSeed(1, seed));
            for (const int fog = game.state().fog; game.state().fog == fog && !game.isOver();) {
                const std::uint64_t whim = random.next();
                const auto move = game.isChance() ? game.moves()[game.sample(random)] : moveOf(Bot::Search, game, whim);
                QVERIFY(game.isChance() || move == moveOf(Bot::Search, twin, whim));
                QVERIFY(game.play(move) && twin.play(move));
            }
            found += game.isOver() ? 0 : 1;
        }
        QCOMPARE_GT(found, 0);
    }

    void tilesAreCountedByWhatFitsACell() {
        const carcassonne::Game game = testing::carcassonneBaseGame(2);
        carcassonne::Fits fits;
        fits.countFrom(game.state());
        std::vector<int> counts;
        for (const carcassonne::Opening& opening : game.state().board.openings()) {
            counts.push_back(fits.at(opening).fitting());
        }
        std::ranges::sort(counts);
        // Beside the start tile, 43 of the base game's tiles show a city and 44 a road. All but 13 show a field.
        QCOMPARE(counts, (std::vector{43, 44, 44, 58}));
    }

    void greedyKeepsAFollowerInHandAndScoresLikeAPerson() {
        const carcassonne::Game start = testing::carcassonneBaseGame(2);
        carcassonne::GreedyBot bot(start);
        playtest::Reading emptyHanded;
        int points = 0;
        constexpr int games = 20;
        for (std::uint64_t seed = 0; seed < games; ++seed) {
            const carcassonne::Game end =
                testing::playedOut(start, seed, [&](const carcassonne::Game& game, Random& random) {
                    const bool isPlacing = game.step() == carcassonne::Step::Place;
                    emptyHanded +=
                        {isPlacing && game.state().supply(game.decider(), carcassonne::PieceKind::Follower) == 0,
                         isPlacing};
                    return bot.choose(game, random);
                });
            points += end.pointsOf(0) + end.pointsOf(1);
        }
        QCOMPARE_LT(5 * emptyHanded.amount, emptyHanded.of);
        QCOMPARE_GT(points, 2 * games * 85);
    }

    void greedyTradesWithPlayersAndRacesForTheArmy() {
        const playtest::Results results = played(bundled("classic-island"), {.games = 100});
        QCOMPARE_GT(results[Quantity::Trades]->value, 2);
        // The title is worth 2, and a quarter of the winners should hold it.
        QCOMPARE_GT(results.figureOf(Quantity::WinnerPoints, "largest_army").value().value, 0.5);
        QCOMPARE(played(bundled("classic-island"), {.games = 5, .bots = {Bot::Random}}).totalOf(Quantity::Trades), 0);
    }

    void greedySendsBarbariansAtItsRivals() {
        // Sent into the sea, they stop about a hundredth of all production.
        QCOMPARE_GT(played(bundled("districts-for-six"), {.games = 20, .players = 6})[Quantity::LostShare]->value,
                    0.04);
    }

    void searchGivesTheSameGamesOnAnyThreads() {
        for (const char* name : {"oil-springs", "the-greenwood"}) {
            const playtest::Settings settings{
                .games = 4, .players = 3, .bots = {Bot::Search, Bot::Greedy}, .effort = 20, .secondOpinions = 4};
            QVERIFY(played(bundled(name), settings, 1).tally == played(bundled(name), settings, 3).tally);
        }
    }

    void aSecondOpinionChangesNoGame() {
        const playtest::Results asked = played(bundled("wonders"), {.games = 12, .secondOpinions = 12});
        QVERIFY(asked[Quantity::Agreement]);
        QVERIFY(asked.tally.spreads == played(bundled("wonders"), {.games = 12}).tally.spreads);
    }
};

QTEST_GUILESS_MAIN(BotsTest)
#include "bots_test.moc"
