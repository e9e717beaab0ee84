#pragma once

#include "model/playtest/design/idle_rules.h"
#include "model/playtest/design/knobs.h"
#include "model/playtest/run.h"

namespace tilewright::playtest {

/// All that a study has found so far.
struct Findings {
    struct Second {
        /// How it differs, as in "with Volcano off".
        Text change;
        Results results;
    };

    /// The game without the designer's additions.
    struct Plain {
        /// Or why it cannot be played.
        tl::expected<Results, Text> results;
        /// Set if the scenario's own points target cannot be reached without them.
        std::optional<int> target;
    };

    struct Swept {
        int value = 0;
        tl::expected<Results, Text> results;
    };

    Results results;
    /// The time that those games took.
    double seconds = 0;
    std::optional<Second> second;
    std::optional<Knob> knob;
    std::vector<Swept> swept;
    bool hasAdditions = false;
    std::optional<Plain> plain;
    std::vector<IdleRule> idleRules;
    /// The same games between greedy bots, if all of them searched.
    std::optional<Results> greedy;
};

} // namespace tilewright::playtest
