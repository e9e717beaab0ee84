// Usage: carcassonne_play_bench [GAMES [PART [PACK]]]. PART is random, growth, copy, greedy, packs or all.
#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/bots/random_bot.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/modules.h"
#include "model/files/bundled.h"
#include "model/files/library.h"

#include <QCoreApplication>

#include <fmt/format.h>

#include <ctime>

using namespace tilewright;
using namespace tilewright::carcassonne;

namespace {

/// Keeps the compiler from leaving a copy out.
const carcassonne::Game* volatile lastCopied = nullptr;

/// Processor time, which other programs on the machine disturb less than the clock.
double secondsUsed() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

carcassonne::Game gameWith(EnumSet<Module> modules, int players, int copies = 1) {
    Scenario scenario{.modules = modules};
    for (const Module module : modules | EnumSet<Module>{Module::Base}) {
        for (Shared<Tile> tile : files::carcassonneLibrary().find({std::string(keyOf(module))})->tiles) {
            tile.edit([&](Tile& edited) { edited.count *= copies; });
            scenario.tiles.push_back(tile);
        }
    }
    if (!modules.contains(Module::River)) {
        scenario.layout = files::carcassonneLibrary().find({"base"})->layout;
    }
    return {compile(scenario, {}), players};
}

void timeGames(const char* name, const carcassonne::Game& start, int games, engine::Bot bot) {
    engine::Bots bots(start, {bot});
    carcassonne::Game game = start;
    long long points = 0;
    const double began = secondsUsed();
    for (int seed = 0; seed < games; ++seed) {
        game = start;
        Random random(mixedSeed(1, seed));
        engine::Playout<carcassonne::Game>{bots, random, random}.run(game);
        points += game.pointsOf(0);
    }
    fmt::print("{:<44}{:>8.0f} games a second, {:.1f} points for the first seat\n", name,
               games / (secondsUsed() - began), static_cast<double>(points) / games);
}

double secondsForRandomGames(const carcassonne::Game& start, int games) {
    carcassonne::Game game = start;
    const double began = secondsUsed();
    for (int seed = 0; seed < games; ++seed) {
        game = start;
        for (Random random(mixedSeed(1, seed)); !game.isOver();) {
            game.playListed(game.sample(random));
        }
    }
    return secondsUsed() - began;
}

/// In short runs that take turns with the base game's, of which the quickest count.
void timePacks(int games, const QString& only) {
    constexpr int runs = 10;
    const carcassonne::Game base = gameWith({}, 2);
    for (const std::string& pack : files::carcassonneLibrary().packIds) {
        if (!only.isEmpty() && only.toStdString() != pack) {
            continue;
        }
        const Scenario scenario{.sets = {{"base"}, {pack, true}}};
        const carcassonne::Game start(
            compile(scenario, files::libraryFor(files::ScenarioFile{scenario}, {}).forCarcassonne), 2);
        double plain = std::numeric_limits<double>::max();
        double packed = plain;
        for (int run = 0; run < runs; ++run) {
            plain = std::min(plain, secondsForRandomGames(base, games / runs));
            packed = std::min(packed, secondsForRandomGames(start, games / runs));
        }
        fmt::print("random, {:<36}{:>8.0f} games a second, {:.2f} of the base game's\n", pack, games / packed / runs,
                   plain / packed);
    }
}

void timePlacements(int copies, int games) {
    const carcassonne::Game start = gameWith({}, 2, copies);
    long long placements = 0;
    const double began = secondsUsed();
    for (int seed = 0; seed < std::max(1, games / (copies * copies)); ++seed) {
        carcassonne::Game game = start;
        for (Random random(mixedSeed(2, seed)); !game.isOver(); game.playListed(game.sample(random))) {
            placements += game.step() == Step::Place ? std::ssize(game.moves()) : 0;
        }
    }
    fmt::print("{:>5} tiles: {:.1f} ns of play for each legal placement\n", start.state().pack.tilesToDraw() + 1,
               1e9 * (secondsUsed() - began) / static_cast<double>(placements));
}

/// At the last placement of a few games.
void timeCopies(int copies) {
    constexpr int games = 20;
    const carcassonne::Game start = gameWith({}, 2);
    double assigning = 0;
    double constructing = 0;
    for (int seed = 0; seed < games; ++seed) {
        carcassonne::Game late = start;
        for (Random random(mixedSeed(4, seed)); late.state().pack.tilesToDraw() > 0;) {
            late.playListed(late.sample(random));
        }
        carcassonne::Game kept = start;
        const double began = secondsUsed();
        for (int copy = 0; copy < copies; ++copy) {
            kept = late;
        }
        const double between = secondsUsed();
        for (int copy = 0; copy < copies; ++copy) {
            const carcassonne::Game fresh = late;
            lastCopied = &fresh;
            lastCopied = nullptr;
        }
        assigning += between - began;
        constructing += secondsUsed() - between;
    }
    fmt::print("late in a base game: {:.0f} ns to assign it, and {:.0f} ns for a new copy\n",
               1e9 * assigning / games / copies, 1e9 * constructing / games / copies);
}

void matchAgainstRandom(const char* name, const carcassonne::Game& start, int games) {
    GreedyBot bot(start);
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        carcassonne::Game game = start;
        const Seat seat = seed % 2 == 0 ? 0 : 1;
        for (Random random(mixedSeed(3, seed)); !game.isOver();) {
            game.playListed(game.decider() == seat ? bot.choose(game, random) : game.sample(random));
        }
        wins += game.pointsOf(seat) > game.pointsOf(game.state().seatAfter(seat)) ? 1 : 0;
    }
    fmt::print("{:<44}{:>8} wins in {} games\n", name, wins, games);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int games = std::max(50, QCoreApplication::arguments().value(1, "20000").toInt());
    const QString part = QCoreApplication::arguments().value(2, "all");
    const EnumSet<Module> fans{Module::CastleLords, Module::ReturnOfTheKing};
    EnumSet<Module> everything;
    for (const Module module : everyModule<Module>()) {
        everything.set(module, module != Module::Base && !ruleModule(module).isCompanion);
    }
    if (part == "all" || part == "random") {
        timeGames("random, base game, 2 players", gameWith({}, 2), games, engine::Bot::Random);
        timeGames("random, both fan expansions, 2 players", gameWith(fans, 2), games / 2, engine::Bot::Random);
        timeGames("random, every module, 4 players", gameWith(everything, 4), games / 20, engine::Bot::Random);
    }
    if (part == "all" || part == "packs") {
        timePacks(games / 5, QCoreApplication::arguments().value(3));
    }
    if (part == "all" || part == "growth") {
        for (const int copies : {1, 10, 28}) {
            timePlacements(copies, games / 2);
        }
    }
    if (part == "all" || part == "copy") {
        timeCopies(games);
    }
    if (part == "all" || part == "greedy") {
        timeGames("greedy, base game, 2 players", gameWith({}, 2), games / 50, engine::Bot::Greedy);
        timeGames("greedy, both fan expansions, 5 players", gameWith(fans, 5), games / 50, engine::Bot::Greedy);
        matchAgainstRandom("greedy against random, base game", gameWith({}, 2), games / 50);
        matchAgainstRandom("greedy against random, every module", gameWith(everything, 2), games / 200);
    }
}
