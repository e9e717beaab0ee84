#include "model/rules/words/words.h"

namespace tilewright::rules {
namespace {

/// The bounds are the word's last three blanks.
int isWithinBounds(Run& run, const Node& node, long long value) {
    const std::size_t exactly = node.blanks.size() - 3;
    if (!node.has(exactly) && !node.has(exactly + 1) && !node.has(exactly + 2)) {
        return value > 0 ? 1 : 0;
    }
    const bool holds = (!node.has(exactly) || value == run.number(node[exactly])) &&
                       (!node.has(exactly + 1) || value >= run.number(node[exactly + 1])) &&
                       (!node.has(exactly + 2) || value <= run.number(node[exactly + 2]));
    return holds ? 1 : 0;
}

std::vector<BlankSpec> withBounds(std::vector<BlankSpec> blanks) {
    blanks.push_back(blank("exactly", Type::Number, "exactly some number").optional());
    blanks.push_back(blank("at-least", Type::Number, "at least some number").optional());
    blanks.push_back(blank("at-most", Type::Number, "at most some number").optional());
    return blanks;
}

int isAmong(Run& run, const Node& node) {
    const Run::Found some(run, node.blanks[0]);
    const Run::Found all(run, node.blanks[1]);
    run.spend(some.size() * all.size());
    for (const Item one : some) {
        for (const Item other : all) {
            if (run.areSame(one, other)) {
                return 1;
            }
        }
    }
    return 0;
}

int isNew(Run& run, const Node& node) {
    for (const Item thing : Run::Found(run, node.blanks[0])) {
        run.spend(1 + run.memory.arrivals.size());
        if (run.memory.arrivals.contains(thing)) {
            return 1;
        }
    }
    return 0;
}

int holdsAny(Run& run, const Node& node) {
    return std::ranges::any_of(node.blanks[0], [&](const Node* const& test) { return run.holds({&test, 1}); }) ? 1 : 0;
}

} // namespace

std::vector<WordSpec> testWords() {
    constexpr Types test{Type::Test};
    return {
        WordSpec{"any", test, "{any:there}{of:whose}{at:on}{where:which}", "there is something", findingBlanks("any"),
                 [](Run& run, const Node& node) { return run.hasAny(node) ? 1 : 0; }}
            .orDescribing("{any:with}{of:whose}{where:which}"),
        WordSpec{"none", test, "there is no {none}{of:whose}{at:on}{where:which}", "there is none of something",
                 findingBlanks("none"), [](Run& run, const Node& node) { return run.hasAny(node) ? 0 : 1; }}
            .orDescribing("with no {none}{of:whose}{where:which}"),
        WordSpec{"count", test,
                 "there are[ exactly {exactly}][ at least {at-least}][ at most {at-most}] "
                 "{count:s}{of:whose}{at:on}{where:which}",
                 "there are so many of something", withBounds(findingBlanks("count")),
                 [](Run& run, const Node& node) {
                     return isWithinBounds(run, node, static_cast<long long>(run.count(node)));
                 }}
            .orDescribing(
                "with[ exactly {exactly}][ at least {at-least}][ at most {at-most}] {count:s}{of:whose}{where:which}"),
        {"number", test,
         "{number} is[ {exactly}[ and at least {at-least}][ and at most {at-most}]|[ at least {at-least}[ and at most "
         "{at-most}]|[ at most {at-most}| more than 0]]]",
         "a number is high or low enough", withBounds({blank("number", Type::Number, "a number")}),
         [](Run& run, const Node& node) { return isWithinBounds(run, node, run.number(node[0])); }},
        {"is",
         test,
         "{is:a} counts among {among:s}",
         "something is among others",
         {blank("is", selections, translatable("something")), blank("among", selections, translatable("what")).list()},
         isAmong},
        WordSpec{"new",
                 test,
                 "{new:a} was put down in this turn",
                 "a piece was put down in this turn",
                 {blank("new", Type::Thing, "a piece")},
                 isNew}
            .orDescribing("put down in this turn"),
        {"not",
         test,
         "it is not so that {not}",
         "a condition does not hold",
         {blank("not", Type::Test, "a condition").list()},
         [](Run& run, const Node& node) { return run.holds(node.blanks[0]) ? 0 : 1; }},
        {"any-of",
         test,
         "either {any-of: or }",
         "one of several conditions holds",
         {blank("any-of", Type::Test, "a condition").list()},
         holdsAny},
        {"all-of",
         test,
         "both {all-of}",
         "several conditions all hold",
         {blank("all-of", Type::Test, "a condition").list()},
         [](Run& run, const Node& node) { return run.holds(node.blanks[0]) ? 1 : 0; }},
        {"option",
         test,
         "the option “{option}” is {is}",
         "an option has some value",
         {named("option", {Nature::Option}, "an option"), blank("is", Type::Choice, "a value")},
         [](Run& run, const Node& node) {
             return run.program.kinds[node.kinds.front()].setting == node[1].value ? 1 : 0;
         }},
    };
}

} // namespace tilewright::rules
