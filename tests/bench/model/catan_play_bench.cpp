// Plays seeded games of Catan on one core, and prints their speed.
// Usage: catan_play_bench [random|greedy|duel] [GAMES] [FILE...]. In a duel one greedy bot meets random ones.

#include "model/catan/bots/greedy.h"
#include "model/catan/play/random_bot.h"
#include "model/files/scenario_file.h"

#include <QFileInfo>

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace tilewright;
using namespace tilewright::catan::play;

constexpr int lastTurn = 1000;

void measure(const QString& bots, int games, const QString& path, const catan::play::Game& start) {
    catan::play::Game game = start;
    GreedyBot greedy(start.tables());
    const bool allGreedy = bots == "greedy";
    const bool duel = bots == "duel";
    double moves = 0;
    double turns = 0;
    int finished = 0;
    int greedyWins = 0;
    // Processor time, which other work on the machine disturbs less than it does the clock.
    const std::clock_t began = std::clock();
    for (int index = 0; index < games; ++index) {
        Random random(mixedSeed(1, index));
        const int duellist = duel ? index % start.tables().seating.players : -1;
        for (game = start; !game.isOver() && game.state().turn <= lastTurn; ++moves) {
            const SeatView view(game);
            game.playListed(game.isChance()                        ? game.sample(random)
                            : allGreedy || view.seat() == duellist ? greedy.choose(view, random)
                                                                   : randomMove(view, random));
        }
        finished += game.isOver() ? 1 : 0;
        turns += game.isOver() ? game.state().turn : 0;
        greedyWins += game.state().winner == duellist ? 1 : 0;
    }
    const double seconds = static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    fmt::print("{}, {}: {:.0f} games/s, {:.0f} ns a move, {:.0f} moves a game, {} of {} finished, in {:.1f} turns{}\n",
               QFileInfo(path).baseName().toStdString(), bots.toStdString(), games / seconds, 1e9 * seconds / moves,
               moves / games, finished, games, turns / std::max(finished, 1),
               duel ? fmt::format(", greedy won {}", greedyWins) : "");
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
        } else if (const auto game = catan::play::Game::start(*scenario, {scenario->players.most, false})) {
            measure(arguments.value(0, "random"), arguments.value(1, "2000").toInt(), path, *game);
        } else {
            fmt::print("{}: {}\n", path.toStdString(), Text::list(game.error()).str());
        }
    }
}
