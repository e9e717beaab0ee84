#include "model/catan/bots/trial_games.h"

#include "model/catan/bots/greedy.h"
#include "model/catan/games.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/regions.h"

namespace tilewright::catan::play {
namespace {

constexpr int mostTrialGames = 200;
/// So many stalled games make the verdict plain.
constexpr std::size_t mostStalls = 20;
/// A game has stalled if its highest score has stood for so many turns, or if it reaches a playtest's usual limit.
constexpr int stillTurns = 400;
constexpr int longestGame = 1000;

Game trialGame(const Scenario& scenario, int number) {
    return newGame(scenario, {.players = scenario.players.most, .deal = isDealt(scenario) ? number : 0});
}

/// A bot rates each move, and looks out from each of its pieces.
long long stepsForMove(const Game& game) {
    if (game.isChance() || game.moves().size() == 1) {
        return 30;
    }
    return 100 + 10 * std::ssize(game.moves()) + 8 * std::ssize(game.state().players[game.decider()].reach);
}

/// False if the steps ran out first.
bool addTrialGame(const Scenario& scenario, TrialGames& games, const auto& spend) {
    Game game = trialGame(scenario, games.played);
    const State& state = game.state();
    TrialGames::Shortfall ending{games.played};
    const auto notePeak = [&] {
        if (const int points = state.pointsOf(state.current); points > ending.peak) {
            ending.peak = points;
            ending.peakTurn = state.turn;
        }
    };
    engine::Bots bots(game, {engine::Bot::Greedy});
    Random random(mixedSeed(1, games.played));
    bool hasSteps = spend(400 * static_cast<long long>(game.rules().hexes.size()));
    engine::Playout<Game>{bots, random, random, longestGame}.run(game, [&](const Move&) {
        notePeak();
        return state.turn <= ending.peakTurn + stillTurns && (hasSteps = hasSteps && spend(stepsForMove(game)));
    });
    if (!hasSteps) {
        return false;
    }
    notePeak();
    ++games.played;
    if (!game.isOver() || (endedShort(state) && !own::hasEndedByRule(state))) {
        const bool wasMoving = !game.isOver() && 4 * ending.peakTurn > 3 * longestGame;
        ending.stall = wasMoving ? Stall::StillGoing : stallOf(state);
        ending.points = engine::pointsOf(game);
        std::ranges::sort(ending.points, std::greater());
        (game.isOver() ? games.endedShort : games.stalled).push_back(std::move(ending));
    }
    return true;
}

} // namespace

TrialGames playTrialGames(const Scenario& scenario, Budget& budget, long long steps) {
    const auto spend = [&](long long cost) {
        steps -= cost;
        return budget.spend(cost) && steps >= 0;
    };
    TrialGames games;
    while (games.played < mostTrialGames && games.stalled.size() < mostStalls && addTrialGame(scenario, games, spend)) {
    }
    return games;
}

Example recordOfTrialGame(const Scenario& scenario, int number, int lastTurn) {
    Game game = trialGame(scenario, number);
    engine::Bots bots(game, {engine::Bot::Greedy});
    Random random(mixedSeed(1, number));
    return exampleOf(game, engine::Playout<Game>{bots, random, random, lastTurn}.record(game));
}

} // namespace tilewright::catan::play
