#pragma once

#include "model/playtest/subject.h"

namespace tilewright::playtest {

/// A rule of the scenario's own that fires, but without which games end just the same.
struct IdleRule {
    std::string id;
    /// Those in which it fired, and that were played again without it.
    int games = 0;
};

std::vector<IdleRule> idleRulesOf(const Subject& subject, Settings settings, const std::stop_token& stop);

} // namespace tilewright::playtest
