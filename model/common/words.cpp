#include "model/common/words.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tilewright {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string folded(std::string_view word) {
    constexpr std::string_view spaces = " \t\r\n";
    word.remove_prefix(std::min(word.find_first_not_of(spaces), word.size()));
    std::string result(word.substr(0, word.find_last_not_of(spaces) + 1));
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::optional<std::size_t> findWord(std::span<const Word> known, std::string_view typed) {
    const std::string wanted = folded(typed);
    const auto found = std::ranges::find(known, wanted, [](const Word& word) { return folded(word.key); });
    return found == known.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - known.begin()));
}

std::string_view nearestWord(std::span<const std::string_view> known, std::string_view typed) {
    constexpr std::size_t longestCompared = 64;
    const std::string wanted = folded(typed.substr(0, longestCompared));
    const auto nearest =
        std::ranges::min_element(known, {}, [&](std::string_view word) { return editDistance(folded(word), wanted); });
    return nearest == known.end() ? std::string_view() : *nearest;
}

} // namespace tilewright
