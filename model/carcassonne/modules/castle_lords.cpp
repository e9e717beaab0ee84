#include "model/carcassonne/modules/castle_lords.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::lords {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&friendly, &lordCastles});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "A follower at a lord's castle scores 1 + 2 + 3 and so on for its finished road.",
                      .credit = "Castle Lords is a fan expansion by Trebuchet of Carcassonne Central. It is for "
                                "personal use only, and never to be sold, even at cost.",
                      .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[lordCastles]; }};
}

} // namespace tilewright::carcassonne::lords
