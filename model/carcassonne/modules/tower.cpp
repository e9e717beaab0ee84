#include "model/carcassonne/modules/tower.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::tower {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&towers, &ransom});

} // namespace

int blocksFor(int players) {
    constexpr std::array blocks{10, 9, 7, 6, 5};
    return blocks[static_cast<std::size_t>(std::clamp(players, 2, 6) - 2)];
}

RuleModule rules() {
    return {.facts = {.summary = "Towers take followers prisoner, as far off as they are high.", .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[towers]; }};
}

} // namespace tilewright::carcassonne::tower
