#include "model/carcassonne/modules/bridges_castles_bazaars.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::bridges {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&bridges, &castles, &bazaars, &auctions, &bridgesBeside});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "Bridges carry roads over fields, castles share their neighbours' points and "
                                 "bazaars auction the next tiles.",
                      .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[bazaars]; }};
}

} // namespace tilewright::carcassonne::bridges
