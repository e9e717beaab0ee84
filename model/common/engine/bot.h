#pragma once

#include "model/common/limits.h"
#include "model/common/words.h"

namespace tilewright::engine {

enum class Bot { Greedy, Search, Random };

constexpr auto wordsFor(Bot) {
    return std::to_array<Word>({{"greedy", "greedy"}, {"search", "search"}, {"random", "random"}});
}

/// How many positions the search looks at for one decision.
inline constexpr Range effortRange{1, 100'000};
inline constexpr int usualEffort = 300;

} // namespace tilewright::engine
