// How well and how quickly the bots play, with 95 % intervals.
// Usage: bots_bench greedy|search|growth|tune GAMES [catan|carcassonne|TEMPLATE [PLAYERS [EFFORT]]]
#include "model/playtest/design/tune.h"
#include "model/playtest/report/phrases.h"
#include "tests/support/self_play.h"

#include <fmt/format.h>

#include <ctime>

using namespace tilewright;
using engine::Bot;
using engine::Seat;

namespace {

double secondsUsed() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Figures by name, to which any thread adds.
class Figures {
public:
    void add(const std::string& name, playtest::Reading reading) {
        const std::scoped_lock lock(mutex_);
        gauges_[name].add(reading);
    }

    void print() const {
        for (const auto& [name, gauge] : gauges_) {
            const auto unit = name.starts_with("share") ? playtest::Unit::Share : playtest::Unit::Mean;
            fmt::print("  {}: {}\n", name, phraseOf(gauge.estimate(unit).value_or(playtest::Estimate()), unit).str());
        }
    }

private:
    std::mutex mutex_;
    std::map<std::string, playtest::Gauge> gauges_;
};

/// What a game has shown that its last position does not.
struct Seen {
    int deals = 0;
    playtest::Reading emptyHanded;

    void note(const catan::play::Game&, const catan::play::Move& move) {
        deals += move.action == catan::Action::Accept ? 1 : 0;
    }

    void note(const carcassonne::Game& game, const carcassonne::Move& move) {
        if (move.kind == carcassonne::MoveKind::PlaceTile) {
            ++emptyHanded.of;
            emptyHanded.amount += game.state().supply(game.decider(), carcassonne::PieceKind::Follower) == 0 ? 1 : 0;
        }
    }

    void addTo(Figures& figures, const catan::play::Game& game) const {
        const catan::play::State& state = game.state();
        figures.add("deals between players", {deals, 1});
        figures.add("share of winners with the largest army", {state.largestArmy == state.winner ? 1 : 0, 1});
        figures.add("share of winners with the longest road", {state.longestRoute == state.winner ? 1 : 0, 1});
    }

    void addTo(Figures& figures, const carcassonne::Game&) const {
        figures.add("share of turns with no follower in hand", emptyHanded);
    }
};

template <engine::Game G>
void playAlike(const G& start, std::size_t games, Bot bot, int effort) {
    Figures figures;
    const double began = secondsUsed();
    testing::onAllCores(games, [&](std::size_t number) {
        engine::Bots bots(start, {bot}, effort);
        Seen seen;
        const G end =
            testing::playedOut(start, mixedSeed(7, static_cast<long long>(number)), [&](const G& game, Random& random) {
                const std::size_t index = bots.choose(game, random);
                seen.note(game, game.moves()[index]);
                return index;
            });
        figures.add("share of games finished", {end.isOver() ? 1 : 0, 1});
        if (end.isOver()) {
            const std::vector<int> points = engine::pointsOf(end);
            figures.add("turns", {end.turn(), 1});
            figures.add("points", {std::accumulate(points.begin(), points.end(), 0), end.seats()});
            seen.addTo(figures, end);
        }
    });
    fmt::print("{} in every seat: {:.1f} ms of one core a game\n", keyOf(bot),
               1e3 * (secondsUsed() - began) / static_cast<double>(games));
    figures.print();
}

/// The search takes each seat in turn, on the same seed. A tie is shared.
template <engine::Game G>
void playSearchAgainstGreedy(const G& start, std::size_t games, int effort) {
    Figures figures;
    const auto seats = static_cast<std::size_t>(start.seats());
    testing::onAllCores(games / seats, [&](std::size_t number) {
        constexpr int wholeWin = 60;
        playtest::Reading wins;
        playtest::Reading lead;
        for (const Seat seat : engine::SeatSet::firstOf(seats)) {
            std::vector seated(seats, Bot::Greedy);
            seated[seat] = Bot::Search;
            engine::Bots bots(start, seated, effort);
            const G end = testing::playedOut(start, mixedSeed(8, static_cast<long long>(number)),
                                             std::bind_front(&engine::Bots<G>::choose, &bots));
            const std::vector<int> points = engine::pointsOf(end);
            wins.amount += end.winners().contains(seat) ? wholeWin / end.winners().size() : 0;
            wins.of += end.isOver() ? wholeWin : 0;
            lead += playtest::leadOf(seat, points);
        }
        figures.add("share of wins", wins);
        figures.add("lead over the average rival", lead);
    });
    fmt::print("search at effort {} against greedy:\n", effort);
    figures.print();
}

void timeGreedyMoves(std::size_t games) {
    using namespace carcassonne;
    for (const int copies : {1, 10}) {
        Scenario scenario{.layout = files::carcassonneLibrary().find({"base"})->layout};
        for (Shared<Tile> tile : files::carcassonneLibrary().find({"base"})->tiles) {
            tile.edit([&](Tile& edited) { edited.count *= copies; });
            scenario.tiles.push_back(tile);
        }
        const carcassonne::Game start(compile(scenario, {}), 2);
        GreedyBot bot(start);
        double places = 0;
        double turns = 0;
        const double began = secondsUsed();
        for (std::size_t seed = 0; seed < games / static_cast<std::size_t>(copies); ++seed) {
            carcassonne::Game game = start;
            for (Random random(seed); !game.isOver(); game.playListed(bot.choose(game, random))) {
                places += game.step() == Step::Place ? static_cast<double>(game.moves().size()) : 0;
            }
            turns += game.turn();
        }
        fmt::print("{} tiles: {:.0f} µs and {:.0f} placements a turn\n", 72 * copies,
                   1e6 * (secondsUsed() - began) / turns, places / turns);
    }
}

/// The classic island with its numbers and terrains dealt at random, so that there is something to even out.
void tuneRoughMaps(int games) {
    const auto classic = std::get<catan::Scenario>(files::loadBundled(":/scenarios/classic-island.yaml").scenario);
    for (const std::uint64_t seed : {1U, 2U, 3U, 4U, 5U}) {
        const auto rough = balance(classic, {.seed = seed, .effort = 0.003, .dealing = catan::Dealing::Afresh}).value();
        const playtest::Tuned tuned = playtest::tune(rough.scenario, {}, {{.games = games, .seed = seed}}).value();
        for (const playtest::Report report = reportOf(tuned);
             const Text& sentence : report.sections.front().sentences) {
            fmt::print("{}\n", sentence.str());
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    const QString part = arguments.value(0, "greedy");
    const std::size_t games = arguments.value(1, "1000").toULongLong();
    const int effort = arguments.value(4, QString::number(engine::usualEffort)).toInt();
    const auto measure = [&](const auto& start) {
        if (part == "search") {
            playSearchAgainstGreedy(start, games, effort);
        }
        part == "search" ? playAlike(start, games / 20, Bot::Search, effort)
                         : playAlike(start, games, Bot::Greedy, effort);
    };
    const QString name = arguments.value(2, "carcassonne");
    if (part == "growth") {
        timeGreedyMoves(games);
    } else if (part == "tune") {
        tuneRoughMaps(static_cast<int>(games));
    } else if (name == "carcassonne") {
        measure(testing::carcassonneBaseGame(arguments.value(3, "2").toInt()));
    } else if (const files::ScenarioFile file =
                   files::loadBundled(files::templatePaths().filter(name == "catan" ? "classic" : name).constFirst());
               const auto* tiles = std::get_if<carcassonne::Scenario>(&file.scenario)) {
        measure(
            carcassonne::Game(compile(*tiles, libraryFor(file, {}).forCarcassonne), arguments.value(3, "2").toInt()));
    } else {
        measure(catan::play::newGame(std::get<catan::Scenario>(file.scenario),
                                     {.players = arguments.value(3, "4").toInt()}));
    }
}
