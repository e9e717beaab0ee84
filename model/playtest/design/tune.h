#pragma once

#include "model/catan/design/freedom.h"
#include "model/playtest/report/report.h"

namespace tilewright::playtest {

inline constexpr Range tuningBudget{20, gamesRange.highest};
inline constexpr int usualTuningBudget = 40'000;

struct TuneRequest {
    /// Its games are the whole budget. A tenth measures the map before, and a fifth after.
    Settings settings;
    catan::Movables movable = catan::usuallyMovable;
    int threads = coreCount();
};

struct Tuned {
    catan::Scenario scenario;
    /// Both are of games with the request's seed, which the search does not use.
    Results before;
    Results after;
    /// All that were played.
    int games = 0;
    int arrangements = 0;
    int hexesChanged = 0;
    int harboursChanged = 0;
};

/// Rearranges what may move and is not locked, until bots find the seats even or the games are spent. `show` is told
/// how many have been played. What a stopped search gives is of no use.
tl::expected<Tuned, Obstacles> tune(const catan::Scenario& scenario, const catan::Library& library,
                                    const TuneRequest& request, const std::stop_token& stop = {},
                                    const std::function<void(int)>& show = {});

Report reportOf(const Tuned& tuned);

} // namespace tilewright::playtest
