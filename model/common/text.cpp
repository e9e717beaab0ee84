#include "model/common/text.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace tilewright {
namespace {

bool endsWithStop(std::string_view words) {
    constexpr std::array stops{".", "!", "?", "…", "。", "！", "？", "؟", "۔", "।"};
    return std::ranges::any_of(stops, [&](const char* stop) { return words.ends_with(stop); });
}

/// A user's words may bring their own stop, as "Acme Ltd." does, and then the sentence that they end needs no other.
void dropDoubleStops(std::string& pattern, std::vector<std::string>& values) {
    std::size_t next = 0;
    for (std::size_t open = pattern.find('{'); open != std::string::npos; open = pattern.find('{', open + 2)) {
        const std::size_t close = pattern.find('}', open);
        if (close == std::string::npos || pattern[open + 1] == '{') {
            continue;
        }
        // A translation may number its arguments.
        std::size_t index = next++;
        std::from_chars(&pattern[open + 1], &pattern[close], index);
        const std::string_view after = std::string_view(pattern).substr(close + 1);
        if (index < values.size() && (after == "." || after.starts_with(". "))) {
            std::string& value = values[index];
            value.erase(value.find_last_not_of(" \t\r\n") + 1);
            if (endsWithStop(value)) {
                pattern.erase(close + 1, 1);
            }
        }
    }
}

} // namespace

void Text::keepPattern(const char* pattern) {
    isPattern_ = pattern != nullptr;
    text_ = isPattern_ ? pattern : "";
}

Text Text::verbatim(std::string_view text) {
    Text result;
    result.text_ = text;
    return result;
}

Text Text::counted(long long count, const char* one, const char* several) {
    return Text(count == 1 ? one : several, count);
}

Text Text::list(const std::vector<Text>& items) {
    if (items.size() < 2) {
        return items.empty() ? Text() : items.front();
    }
    // Flat, so that a long list does not become a deep tree.
    Text leading;
    for (std::size_t index = 0; index + 1 < items.size(); ++index) {
        leading.arguments_.push_back(index == 0 ? items[index] : Text(", {}", items[index]));
    }
    return Text("{} and {}", leading, items.back());
}

std::string Text::str(const Translator& translate) const {
    if (!isPattern_) {
        std::string joined = text_;
        for (const Text& part : arguments_) {
            joined += part.str(translate);
        }
        return joined;
    }
    std::string pattern = translate ? translate(text_.c_str()) : text_;
    if (arguments_.empty()) {
        return pattern;
    }
    std::vector<std::string> values;
    for (const Text& argument : arguments_) {
        values.push_back(argument.str(translate));
    }
    dropDoubleStops(pattern, values);
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& value : values) {
        store.push_back(std::string_view(value));
    }
    return fmt::vformat(pattern, store);
}

} // namespace tilewright
