#pragma once

#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/modules/compile.h"
#include "model/catan/bots/greedy.h"
#include "model/catan/design/balance.h"
#include "model/catan/games.h"
#include "model/files/bundled.h"
#include "model/files/library.h"
#include "model/playtest/run.h"

#include <atomic>
#include <mutex>
#include <thread>

/// What the programs share that measure and tune the bots.
namespace tilewright::testing {

/// Calls `work` with each number below `count`, on all cores.
void onAllCores(std::size_t count, const auto& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads;
    for (int left = playtest::coreCount(); left > 0; --left) {
        threads.emplace_back([&] {
            for (std::size_t number = next++; number < count; number = next++) {
                work(number);
            }
        });
    }
}

inline carcassonne::Game carcassonneBaseGame(int players) {
    const carcassonne::Scenario scenario{.sets = {{"base"}}};
    return {compile(scenario, files::carcassonneLibrary()), players};
}

/// A template as it is and, so that nothing is fitted to one map, dealt anew so many times.
inline std::vector<catan::play::Game> catanGames(const QString& name, int players, int deals = 0) {
    const QString path = files::templatePaths().filter(name).constFirst();
    const auto scenario = std::get<catan::Scenario>(files::loadBundled(path).scenario);
    std::vector games{catan::play::newGame(scenario, {.players = players})};
    for (int deal = 1; deal <= deals; ++deal) {
        const auto dealt = balance(scenario, {.seed = static_cast<std::uint64_t>(deal),
                                              .effort = deal % 2 == 0 ? 0.003 : 0.1,
                                              .dealing = catan::Dealing::Afresh});
        games.push_back(catan::play::newGame(dealt ? dealt->scenario : scenario, {.players = players, .deal = deal}));
    }
    return games;
}

/// Plays to the end or the turn limit, and asks `choose` for each player's move.
template <engine::Game G>
G playedOut(G game, std::uint64_t seed, const auto& choose) {
    constexpr int lastTurn = 400;
    Random chance(seed);
    Random whims(~seed);
    while (!game.isOver() && game.turn() <= lastTurn) {
        game.playListed(game.isChance() ? game.sample(chance) : choose(std::as_const(game), whims));
    }
    return game;
}

} // namespace tilewright::testing
