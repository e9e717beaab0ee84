#include "model/carcassonne/modules/abbey_and_mayor.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::abbey {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&abbey, &mayor, &wagon, &barn, &wagonMoves, &sharedBarns});

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "Each player has an abbey to fill a hole, a mayor, a wagon and a barn.",
                      .options = options}};
}

} // namespace tilewright::carcassonne::abbey
