#pragma once

#include "model/common/engine/playout.h"

#include <algorithm>
#include <stop_token>
#include <utility>

namespace tilewright::rules {

/// The moves of a game of seeded bots, up to the first that has an event which `fires` accepts. Nothing if none of the
/// games that are tried has one. `opening` is what happens before the first move.
template <engine::Game G>
std::optional<std::vector<typename G::Move>> movesUntil(const G& start, const std::vector<typename G::Event>& opening,
                                                        const auto& fires, const std::stop_token& stop) {
    constexpr int greedyGames = 6;
    constexpr int games = 60;
    constexpr int lastTurn = 300;
    using Move = typename G::Move;
    engine::EventLog<typename G::Event> heard;
    if (std::ranges::any_of(opening, fires)) {
        return std::vector<Move>();
    }
    // Greedy bots make a table that looks like a game, and random ones try what those avoid.
    std::optional<std::vector<Move>> shortest;
    for (int seed = 0; seed < games && !stop.stop_requested() && (seed < greedyGames || !shortest); ++seed) {
        G game = start;
        engine::Bots<G> bots(start, {seed < greedyGames ? engine::Bot::Greedy : engine::Bot::Random});
        Random random(static_cast<std::uint64_t>(seed));
        std::vector<Move> moves;
        bool hasFired = false;
        heard.events.clear();
        engine::Playout<G>{bots, random, random, lastTurn, &heard}.run(game, [&](const Move& move) {
            hasFired = std::ranges::any_of(std::exchange(heard.events, {}), fires);
            if (!hasFired) {
                moves.push_back(move);
            }
            return !hasFired && !stop.stop_requested() && (!shortest || moves.size() < shortest->size());
        });
        if (hasFired || std::ranges::any_of(heard.events, fires)) {
            shortest = std::move(moves);
        }
    }
    return shortest;
}

} // namespace tilewright::rules
