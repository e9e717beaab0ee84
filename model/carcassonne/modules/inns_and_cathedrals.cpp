#include "model/carcassonne/modules/inns_and_cathedrals.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::inns {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&bigFollower, &inns, &cathedrals});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "Inns and cathedrals raise the stakes, and the big follower counts twice.",
                      .options = options},
            .plays = [](const Options& chosen, Mark mark) { return chosen[mark == Mark::Inn ? inns : cathedrals]; }};
}

} // namespace tilewright::carcassonne::inns
