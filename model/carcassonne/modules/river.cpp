#include "model/carcassonne/modules/river.h"

#include "model/carcassonne/mark_facts.h"
#include "model/carcassonne/preparation.h"

#include <algorithm>

namespace tilewright::carcassonne::river {
namespace {

constexpr auto options = std::to_array<const OptionSpec*>({&pigHerd, &riverFirst});

/// The first marked spring, or else the first end that is not marked as the last.
PreparedTile* sourceOf(Preparation& preparation) {
    PreparedTile* spring = nullptr;
    PreparedTile* plainEnd = nullptr;
    for (PreparedTile& each : preparation.tiles) {
        if (each.count == 0 || carries(*each.tile, Mark::Lake) || carries(*each.tile, Mark::Haven)) {
            continue;
        }
        if (carries(*each.tile, Mark::Spring)) {
            spring = spring == nullptr ? &each : spring;
        } else if (plainEnd == nullptr && riverSidesOf(*each.tile) == 1) {
            plainEnd = &each;
        }
    }
    return spring != nullptr ? spring : plainEnd;
}

void keepOneSpring(Preparation& preparation) {
    PreparedTile* source = sourceOf(preparation);
    if (source != nullptr && preparation.layout.empty()) {
        preparation.layout.push_back({source->tile->id});
    }
    const bool started = std::ranges::any_of(preparation.tiles, [&](const PreparedTile& each) {
        return isRiver(each.stack) && preparation.isLaidOut(each.tile->id);
    });
    for (PreparedTile& each : preparation.tiles) {
        if (&each == source && !started) {
            each.stack = Stack::Spring;
        } else if (carries(*each.tile, Mark::Spring) && !preparation.isLaidOut(each.tile->id)) {
            each.setAside(Text("the river already has a spring"));
        }
    }
}

void preferVolcanoLake(Preparation& preparation) {
    const auto isBundledLake = [](const PreparedTile& each) {
        return each.set != nullptr && each.stack == Stack::RiverEnd;
    };
    const auto kept = std::ranges::find_if(preparation.tiles, [&](const PreparedTile& each) {
        return isBundledLake(each) && carries(*each.tile, Mark::Volcano);
    });
    for (PreparedTile& each : preparation.tiles) {
        if (kept != preparation.tiles.end() && &each != &*kept && isBundledLake(each) &&
            !preparation.isLaidOut(each.tile->id)) {
            each.setAside(Text("{} ends the river in its place", *kept->tile));
        }
    }
}

void stackRiver(const Scenario& scenario, Preparation& preparation) {
    if (!isLaidFirst(scenario)) {
        return;
    }
    for (PreparedTile& each : preparation.tiles) {
        if (const int sides = riverSidesOf(*each.tile); sides > 2) {
            each.stack = Stack::Fork;
        } else if (sides > 0) {
            each.stack = carries(*each.tile, Mark::Lake) ? Stack::RiverEnd : Stack::River;
        }
    }
    keepOneSpring(preparation);
    preferVolcanoLake(preparation);
}

} // namespace

bool isLaidFirst(const Scenario& scenario) {
    return scenario.uses(Module::River) || (scenario.uses(Module::River2) && scenario.options[riverFirst]);
}

RuleModule rules() {
    return {.facts = {.summary = "The game opens by laying a river from its spring to its lake."},
            .prepare = stackRiver};
}

RuleModule secondRules() {
    return {.facts = {.summary = "The game opens with a river that forks, and a herd of pigs enriches one field.",
                      .options = options},
            .plays = [](const Options& chosen, Mark) { return chosen[pigHerd]; },
            .prepare = stackRiver};
}

} // namespace tilewright::carcassonne::river
