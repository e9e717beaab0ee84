#include "model/files/yaml/bounds.h"

#include <algorithm>

namespace tilewright::files {
namespace {

/// The counts for a text up to some place in it.
class SignCount {
public:
    int deepest = 0;
    std::size_t values = 0;
    LineAndColumn position{1, 0};

    /// Calls `after` for every letter.
    SignCount(std::string_view text, const auto& after) {
        for (const char letter : text) {
            take(letter);
            after(*this);
        }
    }

    explicit SignCount(std::string_view text) : SignCount(text, [](const SignCount&) {}) {}

private:
    void take(char letter) {
        position =
            letter == '\n' ? LineAndColumn{position.line + 1, 0} : LineAndColumn{position.line, position.column + 1};
        const bool opens = letter == '[' || letter == '{';
        depth_ = std::max(0, depth_ + (opens ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0));
        deepest = std::max(deepest, depth_);
        const bool endsIndicator = (letter == ' ' || letter == '\n') && (last_ == '-' || last_ == '?');
        // Outside brackets no comma announces a key, so its colon counts for it too.
        values += letter == ':' ? (depth_ == 0 ? 2U : 1U) : (opens || letter == ',' || endsIndicator ? 1U : 0U);
        last_ = letter;
    }

    int depth_ = 0;
    char last_ = '\n';
};

} // namespace

Malformed tooDeep(LineAndColumn position) {
    return {position, Text("lists and maps are nested more than {} deep", limits::nesting)};
}

Malformed tooManyValues(LineAndColumn position) {
    return {position, Text("the file holds more than {} values, aliases included", limits::values)};
}

int deepestBrackets(std::string_view text) {
    return SignCount(text).deepest;
}

std::size_t valuesAnnounced(std::string_view text) {
    return SignCount(text).values;
}

void refuseFloods(std::string_view text) {
    const SignCount all(text, [](const SignCount& soFar) {
        // This leaves room for brackets in text.
        if (soFar.deepest > 100 * limits::nesting) {
            throw tooDeep(soFar.position);
        }
        if (soFar.values > limits::values) {
            throw tooManyValues(soFar.position);
        }
    });
}

} // namespace tilewright::files
