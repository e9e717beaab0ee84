#pragma once

#include "model/common/words.h"

namespace tilewright::engine {

enum class Bot { Greedy, Random };

constexpr auto wordsFor(Bot) {
    return std::to_array<Word>({{"greedy", "greedy"}, {"random", "random"}});
}

} // namespace tilewright::engine
