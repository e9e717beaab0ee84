#include "model/carcassonne/modules/base.h"

#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::base {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&farmers, &followers, &tinyCities});

void chooseStartTile(const Scenario&, Preparation& preparation) {
    for (const PreparedTile& each : preparation.tiles) {
        if (preparation.layout.empty() && each.set != nullptr && each.set->name.text == keyOf(Module::Base)) {
            preparation.layout = each.set->layout;
        }
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "Tiles, followers, roads, cities, cloisters and farms.", .options = options},
            .prepare = chooseStartTile};
}

} // namespace tilewright::carcassonne::base
