#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace tilewright::print {

/// What a turn of an example has to teach.
struct Lessons {
    /// A plain score is worth less than something that a module or a designer has added.
    static constexpr int plain = 1;
    static constexpr int added = 3;

    std::map<std::string, int> worths;
    /// A referee has stepped in, or a rule is broken.
    bool mustBeTold = false;

    bool empty() const { return worths.empty() && !mustBeTold; }
};

/// What the pictures of a rulebook have shown so far.
using Taught = std::set<std::string>;

/// Which turns get a picture: the last, those that must be told, and two more that have most that is not taught yet.
std::vector<bool> highlightsOf(const std::vector<Lessons>& turns, Taught& taught);

} // namespace tilewright::print
