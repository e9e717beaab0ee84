#include "model/carcassonne/modules/siege.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::siege {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&sieges, &escape, &escapeFrom});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "A besieged city is worth less to its knights and more to its farmers.",
                      .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[sieges]; }};
}

} // namespace tilewright::carcassonne::siege
