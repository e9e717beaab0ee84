#pragma once

#include "model/common/limits.h"
#include "model/common/words.h"

#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace tilewright {

enum class OptionKind { Switch, Number, Choice };

/// All that the reader, the writer, the property panel and the set-up sheet know about an option.
/// An option is identified by its address, so declare each as one `inline constexpr` variable.
struct OptionSpec {
    std::string_view key;
    const char* label;
    OptionKind kind;
    Range range;
    int fallback;
    std::span<const Word> choices;
};

template <typename T>
struct Option : OptionSpec {};

constexpr Option<bool> switchOption(std::string_view key, const char* label, bool fallback) {
    return {{key, label, OptionKind::Switch, {0, 1}, fallback ? 1 : 0, {}}};
}

constexpr Option<int> numberOption(std::string_view key, const char* label, int fallback, Range range) {
    return {{key, label, OptionKind::Number, range, fallback, {}}};
}

template <Named E>
constexpr Option<E> choiceOption(std::string_view key, const char* label, E fallback) {
    const Range range{0, static_cast<int>(countOf<E>) - 1};
    return {{key, label, OptionKind::Choice, range, static_cast<int>(fallback), words<E>}};
}

/// The options that a scenario spells out; all others have their default.
class Options {
public:
    template <typename T>
    T operator[](const Option<T>& option) const {
        return static_cast<T>(valueOf(option));
    }

    template <typename T>
    void set(const Option<T>& option, T value) {
        setValue(option, static_cast<int>(value));
    }

    /// A switch is 0 or 1, and a choice is its index.
    int valueOf(const OptionSpec& option) const { return spelledOut(option).value_or(option.fallback); }

    /// Setting the default removes the entry, so that a change and its reversal leave the file as it was.
    void setValue(const OptionSpec& option, int value) {
        if (value == option.fallback) {
            values_.erase(&option);
        } else {
            spellOut(option, value);
        }
    }

    std::optional<int> spelledOut(const OptionSpec& option) const {
        const auto found = values_.find(&option);
        return found == values_.end() ? std::nullopt : std::optional(found->second);
    }

    void spellOut(const OptionSpec& option, int value) { values_[&option] = value; }

    bool operator==(const Options&) const = default;

private:
    std::map<const OptionSpec*, int> values_;
};

/// What people are told about a rule module, and what they can tune in it.
struct ModuleFacts {
    const char* summary = "";
    /// Who wrote a fan expansion, and on what terms it may be used. Null for official rules.
    const char* credit = nullptr;
    std::span<const OptionSpec* const> options;
};

} // namespace tilewright
