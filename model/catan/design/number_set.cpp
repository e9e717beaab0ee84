#include "model/catan/design/number_set.h"

#include "model/catan/design/freedom.h"
#include "model/catan/placement.h"

#include <cmath>

namespace tilewright::catan {
namespace {

/// The classic island has one 2, one 12 and two of each other number.
constexpr int usualTokens = 18;

int usualCopiesOf(Number number) {
    return number.pips() == 1 ? 1 : 2;
}

/// How many numbers of some sort a map has, and how many the usual spread would give it.
struct Portion {
    Portion(const std::vector<Number>& numbers, const auto& isOfSort)
        : count(static_cast<int>(std::ranges::count_if(numbers, isOfSort))) {
        for (const Number number : validNumbers) {
            usual +=
                isOfSort(number) ? 1.0 * usualCopiesOf(number) * static_cast<int>(numbers.size()) / usualTokens : 0;
        }
    }

    /// Any small map is a token or so out, and any large one a few in a hundred.
    bool isAbove(double factor, int tokens) const { return count >= usual * factor && count - usual >= tokens; }
    bool isBelow(double factor, int tokens) const { return count * factor <= usual && usual - count >= tokens; }

    int count;
    double usual = 0;
};

} // namespace

std::vector<Text> whatIsLopsided(const Scenario& scenario) {
    std::vector<Number> numbers;
    for (const Hex& hex : scenario.hexes) {
        if (workingNumber(hex) && canPayAnyone(scenario, hex.at)) {
            numbers.push_back(*hex.number);
        }
    }
    std::vector<Text> faults;
    const auto report = [&](const Portion& portion, const Text& sort) {
        faults.emplace_back("{} of the {} numbers {} {}, where the usual spread has {}", portion.count, numbers.size(),
                            Text(portion.count == 1 ? "is" : "are"), sort,
                            static_cast<int>(std::lround(portion.usual)));
    };
    if (const Portion reds(numbers, [](Number number) { return number.isRed(); });
        reds.isAbove(1.5, 2) || reds.isBelow(2, 2)) {
        report(reds, Text("red (6 or 8)"));
    }
    if (const Portion poor(numbers, [](Number number) { return number.pips() <= 2; });
        poor.isAbove(1.5, 3) || poor.isBelow(2, 3)) {
        report(poor, Text("rare (2, 3, 11 or 12)"));
    }
    if (const Portion high(numbers, [](Number number) { return number.value > 7; });
        high.isAbove(4.0 / 3, 3) || high.isBelow(1.5, 3)) {
        report(high, Text("above 7"));
    }
    for (const Number each : validNumbers) {
        if (const Portion same(numbers, [&](Number number) { return number == each; }); same.isAbove(2, 3)) {
            report(same, Text(translatable("{}s"), each.value));
        }
    }
    return faults;
}

} // namespace tilewright::catan
