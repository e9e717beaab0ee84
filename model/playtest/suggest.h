#pragma once

#include "model/playtest/run.h"

namespace tilewright::playtest {

struct Suggestion {
    int target = 0;
    /// Of finished games with that target.
    Estimate turns;
    Text sentence;
};

/// The points target whose games come nearest to so many turns, among those that are legal and that nine games in
/// ten reach. Each target that it tries plays the settings' games.
tl::expected<Suggestion, Text> suggestTarget(catan::Scenario scenario, const catan::Library& library,
                                             const Settings& settings, int wantedTurns, int threads,
                                             const std::stop_token& stop = {});

} // namespace tilewright::playtest
