#pragma once

#include "model/files/scenario_file.h"

namespace tilewright::views {

/// Something to compare a scenario with.
struct Version {
    /// As in "with Volcano off".
    Text label;
    AnyScenario scenario;
};

/// The scenario with each module, and each switch of those that are on, the other way.
std::vector<Version> versionsOf(const AnyScenario& scenario);

} // namespace tilewright::views
