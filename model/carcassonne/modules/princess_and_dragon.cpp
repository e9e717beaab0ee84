#include "model/carcassonne/modules/princess_and_dragon.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::princess {
namespace {

constexpr auto options =
    std::to_array<const OptionSpec*>({&dragon, &fairy, &princess, &portals, &princessMust, &fairyStands, &dragonMoves});

bool plays(const Options& chosen, Mark mark) {
    if (mark == Mark::Princess) {
        return chosen[princess];
    }
    return chosen[mark == Mark::Portal ? portals : dragon];
}

void holdDragonTilesBack(const Scenario& scenario, Preparation& preparation) {
    for (PreparedTile& each : preparation.tiles) {
        if (playsMark(scenario, *each.tile, Mark::Dragon) && !carries(*each.tile, Mark::Volcano)) {
            each.stack = Stack::Dragon;
        }
    }
}

} // namespace

RuleModule rules() {
    return {.facts = {.summary = "The dragon eats followers, the fairy guards them, the princess dismisses knights "
                                 "and portals reach any tile.",
                      .options = options},
            .plays = plays,
            .prepare = holdDragonTilesBack};
}

} // namespace tilewright::carcassonne::princess
