#pragma once

#include "model/common/words.h"

#include <optional>
#include <string>
#include <vector>

namespace tilewright {

enum class Phase { Preparation, Turn, Scoring, End };

constexpr auto wordsFor(Phase) {
    return std::to_array<Word>(
        {{"preparation", "preparation"}, {"turn", "a turn"}, {"scoring", "scoring"}, {"end", "the end of the game"}});
}

/// A section of the designer's own rule text, in Markdown.
struct HouseRule {
    std::string title;
    std::string text;
    std::optional<Phase> phase;

    bool operator==(const HouseRule&) const = default;
};

/// What a scenario of either game says about itself.
struct About {
    std::string title;
    std::string author;
    std::string version;
    std::string licence;
    std::string description;
    std::vector<HouseRule> rules;

    bool operator==(const About&) const = default;
};

struct PlayerRange {
    int fewest = 2;
    int most = 2;

    bool operator==(const PlayerRange&) const = default;
};

/// The designer's decision to live with a problem. Without places it covers every problem of that rule.
template <typename Place>
struct Waiver {
    std::string rule;
    std::string reason;
    std::vector<Place> at;

    bool operator==(const Waiver&) const = default;
};

} // namespace tilewright
