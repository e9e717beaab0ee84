#include "model/rules/idioms.h"

namespace tilewright::rules {
namespace {

bool isOnly(std::span<const Node* const> nodes, std::string_view word) {
    return nodes.size() == 1 && nodes.front()->is(word);
}

/// Whether the test has one bound at most, and that is a plain number or an option.
bool hasPlainBound(const Node& test) {
    int bounds = 0;
    for (const char* key : {"exactly", "at-least", "at-most"}) {
        for (const Node* bound : test.in(key)) {
            bounds += bound->word == nullptr || bound->is("setting") ? 1 : 2;
        }
    }
    return bounds <= 1;
}

bool isUnbounded(const Node& test) {
    return test.in("exactly").empty() && test.in("at-least").empty() && test.in("at-most").empty();
}

bool isBoundedByOne(const Node& test) {
    return std::ranges::any_of(std::array{"exactly", "at-least", "at-most"}, [&](const char* key) {
        return !test.in(key).empty() && test.in(key).front()->word == nullptr && test.in(key).front()->value == 1;
    });
}

bool isAboutRivals(const Node& finder) {
    return finder.natures == Natures{Nature::Player} && isOnly(finder.in("of"), "rivals");
}

const char* idiomForHolding(const Program& program, const Node& test) {
    const Node& held = test[0];
    if (held[0].word != nullptr) {
        return isUnbounded(test) ? "[{number.by} has|you have] any of {number.held}" : nullptr;
    }
    const std::optional<Shared<Thing>>& thing = program.kinds[held[0].named].thing;
    if (thing && (*thing)->keeper == Keeper::Table) {
        return "the table has [exactly {exactly#number.held}|[at least {at-least#number.held}|[at most "
               "{at-most#number.held}|any {number.held:s}]]]";
    }
    return "[{number.by} has|you have] [exactly {exactly#number.held}|[at least {at-least#number.held}|[at most "
           "{at-most#number.held}|any {number.held:s}]]]";
}

const char* idiomForTest(const Program& program, const Node& test) {
    const bool isYours = isOnly(test.in("of"), "you");
    if (test.is("any") && isAboutRivals(test)) {
        return "there is another player{at:on}{where:which}";
    }
    if (test.is("any") || test.is("none")) {
        return !isYours         ? nullptr
               : test.is("any") ? "you have {any:a}{at:on}{where:which}"
                                : "you have no {none}{at:on}{where:which}";
    }
    if (test.is("count") && isYours && hasPlainBound(test)) {
        return "you have [exactly {exactly#count}|[at least {at-least#count}|[at most {at-most#count}|any "
               "{count:s}]]]{at:on}{where:which}";
    }
    if (test.is("count") && hasPlainBound(test) && isBoundedByOne(test)) {
        return "there is [exactly {exactly#count}|[at least {at-least#count}|at most "
               "{at-most#count}]]{of:whose}{at:on}{where:which}";
    }
    if (!test.is("number")) {
        return nullptr;
    }
    if (test[0].is("difference") && test[0].blanks[0].size() == 2 && isUnbounded(test)) {
        return "{number.difference: is greater than }";
    }
    return test[0].is("held") && hasPlainBound(test) ? idiomForHolding(program, test) : nullptr;
}

/// Whether the sentence speaks of "this" as well as "that" of one type. Some languages say "that" only then.
bool hasLookalike(const Program& program, const Node& reference) {
    bool found = false;
    program.rules[reference.rule].root->forEach([&](const Node& other) {
        found =
            found || (other.word != nullptr && other.word->refersTo == Slot::Subject && other.type == reference.type);
    });
    return found;
}

} // namespace

const char* idiomFor(const Program& program, const Node& node) {
    if (!node.isUnderstood) {
        return nullptr;
    }
    if (node.type == Type::Test) {
        return idiomForTest(program, node);
    }
    if (node.is("never") && node.blanks[0].size() > 1) {
        // At the end, a condition would seem to hold for the last of them alone.
        return "[if {if}, ]{never}";
    }
    if (node.is("all") && isAboutRivals(node)) {
        return "{the} other player{s}{at:on}{where:which}";
    }
    if (node.is("highest") && node.type == Type::Player) {
        const Node& by = node[1];
        return by.is("held") && isOnly(by.in("by"), "it") ? "{highest:~} with the most {by.held:s}"
               : by.is("count") && isOnly(by.in("of"), "it")
                   ? "{highest:~} with the most {by.count:s}{by.at:on}{by.where:which}"
                   : nullptr;
    }
    if (node.is("count") && isOnly(node.in("of"), "you")) {
        return "the number of your {count:s}{at:on}{where:which}";
    }
    const bool isFigure =
        node.word->refersTo && node.kinds.size() == 1 && program.kinds[node.kinds.front()].nature == Nature::Figure;
    if (node.is("it") || isFigure) {
        return !node.is("it") ? "the {}" : node.type == Type::Player ? "this player" : nullptr;
    }
    return node.word->phrase == std::string_view("that {}") && !hasLookalike(program, node) ? "that {}\valone"
                                                                                            : nullptr;
}

bool isPlaceInQuestion(const Program& program, const Node& place) {
    return place.is("this-piece") && program.rules[place.rule].is("never");
}

const char* phraseAsPlace(const Program& program, const Node& place, bool isForEditor) {
    return !isForEditor && isPlaceInQuestion(program, place) ? translatable("there")
           : place.word != nullptr                           ? place.word->asPlace
                                                             : nullptr;
}

const char* describingIdiomFor(const Node& test) {
    if (!test.isUnderstood || !test.is("number") || !test[0].is("held") || !hasPlainBound(test) ||
        test[0][0].word != nullptr) {
        return nullptr;
    }
    const std::span<const Node* const> by = test[0].in("by");
    if (isOnly(by, "owner") && isOnly(by.front()->blanks[0], "it")) {
        return "whose owner has [exactly {exactly#number.held}|[at least {at-least#number.held}|[at most "
               "{at-most#number.held}|any {number.held:s}]]]";
    }
    return isOnly(by, "it") ? "with [exactly {exactly#number.held}|[at least {at-least#number.held}|[at most "
                              "{at-most#number.held}|any {number.held:s}]]]"
                            : nullptr;
}

} // namespace tilewright::rules
