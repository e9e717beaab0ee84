#pragma once

#include "model/catan/scenario.h"
#include "model/common/text.h"

namespace tilewright::files::pioneers {

struct Reduction {
    /// Only what a `.game` file can hold. Each harbour is named from a sea hex of its own, and each barred corner
    /// from a hex of the map.
    catan::Scenario scenario;
    /// All that was left out or changed on the way.
    std::vector<Text> losses;
};

Reduction reduced(const catan::Scenario& scenario);

} // namespace tilewright::files::pioneers
