#pragma once

#include "model/common/words.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// Words for a person: an English template with `{}` for each argument, kept apart so that a view can translate it.
/// An argument is another Text, a whole number, a named enum, a user's string (never translated), or any type
/// with a `nameOf` overload.
class Text {
public:
    using Translator = std::function<std::string(const char*)>;

    Text() = default;

    /// The pattern is copied. Without arguments, braces in it mean nothing.
    template <typename... Arguments>
    explicit Text(const char* pattern, const Arguments&... arguments) : arguments_{argument(arguments)...} {
        keepPattern(pattern);
    }

    static Text verbatim(std::string_view text);

    /// Picks the template that suits the count: `counted(2, "{} hex", "{} hexes")`.
    static Text counted(long long count, const char* one, const char* several);

    /// "a, b and c".
    static Text list(const std::vector<Text>& items);

    std::string str(const Translator& translate = {}) const;
    bool empty() const { return !isPattern_ && text_.empty(); }
    bool operator==(const Text& other) const { return str() == other.str(); }

private:
    template <typename T>
    static Text argument(const T& value) {
        if constexpr (std::same_as<T, Text>) {
            return value;
        } else if constexpr (Named<T>) {
            return Text(labelOf(value));
        } else if constexpr (std::integral<T>) {
            return verbatim(std::to_string(value));
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            return verbatim(value);
        } else {
            return verbatim(nameOf(value));
        }
    }

    void keepPattern(const char* pattern);

    std::string text_;
    std::vector<Text> arguments_;
    bool isPattern_ = false;
};

} // namespace tilewright
