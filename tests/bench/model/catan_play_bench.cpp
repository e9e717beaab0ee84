// Plays seeded games of Catan on one core, and prints their speed.
// Usage: catan_play_bench [random|greedy|duel|copy|packs] [GAMES] [FILE...]. In a duel one greedy bot meets random
// ones.

#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "model/files/bundled.h"
#include "model/files/catan_packs.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace tilewright;
using namespace tilewright::catan::play;

constexpr int lastTurn = 1000;

/// Processor time, which other work on the machine disturbs less than it does the clock.
double secondsUsed() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

using CatanGame = catan::play::Game;

void measure(const QString& bots, int games, const QString& path, const CatanGame& start) {
    CatanGame game = start;
    const bool duel = bots == "duel";
    double moves = 0;
    double turns = 0;
    int finished = 0;
    int greedyWins = 0;
    const double began = secondsUsed();
    for (int index = 0; index < games; ++index) {
        const auto duellist = static_cast<Seat>(index % start.seats());
        std::vector seated(mostSeats, bots == "greedy" ? engine::Bot::Greedy : engine::Bot::Random);
        seated[duellist] = duel ? engine::Bot::Greedy : seated[duellist];
        engine::Bots players(start, seated);
        Random random(mixedSeed(1, index));
        game = start;
        engine::Playout<CatanGame>{players, random, random, lastTurn}.run(game,
                                                                          [&](const Move&) { return ++moves > 0; });
        finished += game.isOver() ? 1 : 0;
        turns += game.isOver() ? game.turn() : 0;
        greedyWins += game.state().winner == duellist ? 1 : 0;
    }
    const double seconds = secondsUsed() - began;
    fmt::print("{}, {}: {:.0f} games/s, {:.0f} ns a move, {:.0f} moves a game, {} of {} finished, in {:.1f} turns{}\n",
               QFileInfo(path).baseName().toStdString(), bots.toStdString(), games / seconds, 1e9 * seconds / moves,
               moves / games, finished, games, turns / std::max(finished, 1),
               duel ? fmt::format(", greedy won {}", greedyWins) : "");
}

double secondsForARandomMove(const CatanGame& start, int games) {
    CatanGame game = start;
    engine::Bots players(start, {engine::Bot::Random});
    double moves = 0;
    const double began = secondsUsed();
    for (int index = 0; index < games; ++index) {
        Random random(mixedSeed(1, index));
        game = start;
        engine::Playout<CatanGame>{players, random, random, lastTurn}.run(game,
                                                                          [&](const Move&) { return ++moves > 0; });
    }
    return (secondsUsed() - began) / moves;
}

/// In short runs that take turns with those of the plain map, of which the quickest count.
void measurePacks(int games, const catan::Scenario& scenario, const CatanGame& plainStart) {
    constexpr int runs = 10;
    for (const std::string& pack : files::packIdsOf(tilewright::Game::Catan)) {
        catan::Scenario mixed = scenario;
        mixed.packs.emplace_back(files::packNamed(pack));
        const CatanGame start = newGame(mixed, {scenario.players.most, false});
        double plain = std::numeric_limits<double>::max();
        double packed = plain;
        for (int run = 0; run < runs; ++run) {
            plain = std::min(plain, secondsForARandomMove(plainStart, games / runs));
            packed = std::min(packed, secondsForARandomMove(start, games / runs));
        }
        fmt::print("{:<20}{:>5.0f} ns a random move, {:.2f} times that without it\n", pack, 1e9 * packed,
                   packed / plain);
    }
}

/// Copies each position of a game between greedy bots a number of times.
void measureCopies(int copies, const QString& path, CatanGame game) {
    engine::Bots players(game, {engine::Bot::Greedy});
    Random random(1);
    CatanGame kept = game;
    double assigning = 0;
    double making = 0;
    double count = 0;
    engine::Playout<CatanGame>{players, random, random, lastTurn}.run(game, [&](const Move&) {
        const double began = secondsUsed();
        for (int copy = 0; copy < copies; ++copy) {
            kept = game;
            asm volatile("" : : "r"(&kept) : "memory");
        }
        const double between = secondsUsed();
        for (int copy = 0; copy < copies; ++copy) {
            const CatanGame fresh = game;
            asm volatile("" : : "r"(&fresh) : "memory");
        }
        assigning += between - began;
        making += secondsUsed() - between;
        count += copies;
        return true;
    });
    fmt::print("{}: {:.0f} ns to copy a game over another, {:.0f} ns for a new copy\n",
               QFileInfo(path).baseName().toStdString(), 1e9 * assigning / count, 1e9 * making / count);
}

} // namespace

int main(int argc, char** argv) {
    const QStringList arguments(argv + 1, argv + argc);
    const QStringList usual{"scenarios/classic-island.yaml", "/usr/share/games/pioneers/lorindol.game"};
    for (const QString& path : arguments.size() > 2 ? arguments.mid(2) : usual) {
        const auto file = files::loadScenario(path);
        const auto* scenario = file ? std::get_if<catan::Scenario>(&file->scenario) : nullptr;
        if (scenario == nullptr) {
            fmt::print("{} is not a Catan scenario that can be read\n", path.toStdString());
        } else if (const auto game = catan::play::legalGame(*scenario, {scenario->players.most, false})) {
            const int count = arguments.value(1, "2000").toInt();
            arguments.value(0) == "copy"    ? measureCopies(count, path, *game)
            : arguments.value(0) == "packs" ? measurePacks(count, *scenario, *game)
                                            : measure(arguments.value(0, "random"), count, path, *game);
        } else {
            fmt::print("{}: {}\n", path.toStdString(), Text::list(game.error()).str());
        }
    }
}
