#pragma once

#include "model/common/engine/playout.h"
#include "model/common/options.h"

namespace tilewright::testing {

/// Lets chance and random bots play until the game is over or `lastTurn` has been played, and gives their moves.
template <engine::Game G>
std::vector<typename G::Move> playRandomly(G& game, Random& random, int lastTurn = std::numeric_limits<int>::max(),
                                           engine::Listener<typename G::Event>* listener = nullptr) {
    engine::Bots bots(game, {engine::Bot::Random});
    return engine::Playout<G>{bots, random, random, lastTurn, listener}.record(game);
}

/// About half of a game's modules, with some of their switches turned and a few of their numbers made small.
template <typename Scenario>
Scenario randomRules(Random& random) {
    Scenario rules;
    for (const auto module : everyModule<typename Scenario::Module>()) {
        if (random.below(2) == 0) {
            switchOn(rules, module);
        }
        for (const OptionSpec* option : factsOf(module).options) {
            const Range range = option->range;
            if (option->kind != OptionKind::Number && random.below(4) == 0) {
                rules.options.setValue(*option, random.below(range.highest + 1));
            } else if (option->kind == OptionKind::Number && random.below(12) == 0) {
                rules.options.setValue(*option, std::clamp(random.below(5), range.lowest, range.highest));
            }
        }
    }
    rules.modules.erase(Scenario::Module::Base);
    return rules;
}

} // namespace tilewright::testing
