#pragma once

#include "model/common/engine/bot.h"
#include "model/common/limits.h"
#include "model/common/words.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace tilewright::playtest {

using engine::Bot;

inline constexpr Range gamesRange{1, 1'000'000};
inline constexpr Range turnsRange{1, 100'000};
inline constexpr Range threadsRange{1, 256};

struct Settings {
    int games = 1000;
    std::uint64_t seed = 1;
    int players = 4;
    /// By seat. The last one fills the seats that are left.
    std::vector<Bot> bots{Bot::Greedy};
    /// A turn is one seat's, and the set-up is none.
    int maxTurns = 1000;
    int effort = engine::usualEffort;
    /// In so many of the first games, both `greedy` and `search` are asked about a few positions. That changes no move.
    int secondOpinions = 0;

    bool areAll(Bot bot) const { return std::ranges::count(bots, bot) == std::ssize(bots); }
    Bot botAt(std::size_t seat) const { return seat < bots.size() ? bots[seat] : bots.back(); }
};

} // namespace tilewright::playtest
