#include "model/carcassonne/modules/traders_and_builders.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::traders {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&builder, &pig, &goods});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "Finished cities yield trade goods, the builder earns a second tile and the pig "
                                 "enriches a farm.",
                      .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[goods]; }};
}

} // namespace tilewright::carcassonne::traders
