#pragma once

#include "model/common/language.h"

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// Words for a person: an English pattern with `{}` for each argument, kept apart so that any language can say it.
/// An argument is another Text, a whole number, a named enum, a string (never translated), or any type with a
/// `calledAs` or else a `nameOf` overload. After a `\v`, a pattern may name its sense, where English has one word for
/// two things.
class Text {
public:
    using Wording = std::function<Phrase(const Language&, const Tags& asked)>;

    Text() = default;

    /// The pattern is copied. Without arguments, braces in it mean nothing.
    template <typename... Arguments>
    explicit Text(const char* pattern, const Arguments&... arguments) : arguments_{argument(arguments)...} {
        keepPattern(pattern);
    }

    static Text verbatim(std::string_view text);

    /// A designer's words, of which the scenario or the translation may hold a version in another language.
    static Text own(std::string_view text);
    /// The same for a name, which sentences decline.
    static Text named(const Noun& noun);
    static Text pluralOf(const Text& name);

    /// Picks the pattern that suits the count: `counted(2, "{} hex", "{} hexes")`.
    static Text counted(long long count, const char* one, const char* several);

    /// "a, b and c".
    static Text list(const std::vector<Text>& items);

    /// A number such as "1.5", with the language's own sign for the point.
    static Text decimal(std::string digits);

    static Text capitalised(const Text& text);

    /// For arguments whose number is not known in advance.
    static Text patterned(const std::string& pattern, std::vector<Text> arguments);
    /// What no pattern can say.
    static Text worded(Wording wording);

    /// In English, with a designer's words as they were written. Ids and comparisons are made of this.
    std::string str() const { return in(Language::source()).words; }
    Phrase in(const Language& language, const Tags& asked = {}) const;

    /// In English. Empty if it has none.
    std::string_view pattern() const { return isPattern_ ? text_ : std::string_view(); }
    /// The same, with the marks of that language.
    std::string patternIn(const Language& language) const;
    const std::vector<Text>& arguments() const { return arguments_; }

    bool empty() const { return !isPattern_ && text_.empty() && !wording_; }
    bool operator==(const Text& other) const { return str() == other.str(); }

private:
    template <typename T>
    static Text argument(const T& value) {
        if constexpr (std::same_as<T, Text>) {
            return value;
        } else if constexpr (Named<T>) {
            return Text(labelOf(value));
        } else if constexpr (std::integral<T>) {
            return number(std::to_string(value));
        } else if constexpr (std::convertible_to<T, std::string_view>) {
            return verbatim(value);
        } else if constexpr (requires { calledAs(value); }) {
            return calledAs(value);
        } else {
            return verbatim(nameOf(value));
        }
    }

    static Text number(std::string digits);
    void keepPattern(const char* pattern);

    std::string text_;
    std::vector<Text> arguments_;
    std::shared_ptr<const Wording> wording_;
    bool isPattern_ = false;
    bool isNumber_ = false;
};

/// In the language that is spoken, for what must be a string at once.
inline std::string spokenWords(const Text& text) {
    return text.in(spoken()).words;
}

} // namespace tilewright
