#pragma once

#include "model/playtest/subject.h"

namespace tilewright::playtest {

/// A number of a scenario that can be set otherwise: in a rule, on a thing or tile, or an option's.
struct Knob {
    /// What a command calls it.
    std::string key;
    Text label;
    /// The whole sentence, for a number in a rule.
    Text context;
    /// The id of the rule whose figures it bears on, if there is one.
    std::string rule;
    int value = 0;
    Range range;
    /// For the scenario that the knob was found in.
    std::function<void(Subject::Scenario&, int)> set;
};

/// The scenario's own first.
std::vector<Knob> knobsOf(const Subject& subject);

/// A knob, and the values to play it with.
struct Sweep {
    Knob knob;
    std::vector<int> values;
};

inline constexpr int mostSwept = 25;

tl::expected<Sweep, Text> sweepOf(const Knob& knob, Range range, int step);
/// `typed` is "KEY=FROM..TO" or "KEY=FROM..TO:STEP".
tl::expected<Sweep, Text> sweepOf(const Subject& subject, std::string_view typed);

} // namespace tilewright::playtest
