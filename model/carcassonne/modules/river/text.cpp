#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/modules/river/river.h"

namespace tilewright::carcassonne::river {
namespace {

Text riverRule() {
    return Text("The river's stack is drawn first. Each of its tiles must carry the river on, and the river may not "
                "bend the same way twice running. A tile that cannot be placed is set aside. Followers are placed as "
                "usual, but never on the river itself.");
}

Text namesIn(const Preparation& preparation, const Stack& stack) {
    std::vector<Text> names;
    for (const PreparedTile& each : preparation.tiles) {
        if (each.stack == stack && each.count > 0) {
            names.emplace_back("“{}”", *each.tile);
        }
    }
    return Text::list(names);
}

} // namespace

RuleText explain(const InPlay& game) {
    RuleText text;
    text.say("The river", {when(game.rivers(), riverRule())});
    return text;
}

RuleText explainSecond(const InPlay& game) {
    RuleText text;
    if (isLaidFirst(game.scenario)) {
        const bool forks = game.anyTile([](const PreparedTile& each) { return each.stack == forkStack; });
        text.say("The river", {when(game.rivers() && !game.scenario.uses(Module::River), riverRule()),
                               when(forks, Text("After the fork, add to either branch."))});
    } else if (game.rivers()) {
        text.say("The river", {Text("Its tiles are shuffled in with the rest. River must meet river.")});
    }
    text.say("The pig herd", {when(game.plays(Mark::PigHerd),
                                   Text("Whoever wins the field with the herd scores 1 more for each city."))});
    return text;
}

void explainStacks(const Preparation& preparation, Stacking& stacking) {
    const Text spring = namesIn(preparation, springStack);
    const Text fork = namesIn(preparation, forkStack);
    const Text end = namesIn(preparation, endStack);
    const int river = waitingIn(preparation, [](const Stack& stack) { return stack.isEarly(); });
    stacking.early = when(
        river > 0, sentences({Text("Shuffle the river's {} into a stack of their own, face down.", tileCount(river)),
                              when(!end.empty(), Text("Put {} at the bottom.", end)),
                              when(!fork.empty(), Text("Put {} on top.", fork)),
                              when(!spring.empty(), Text("Draw {} first of all.", spring))}));
}

} // namespace tilewright::carcassonne::river
