#pragma once

#include "model/common/limits.h"
#include "model/common/words.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

enum class OptionKind { Switch, Number, Choice };

/// All that the reader, the writer, the property panel and the set-up sheet know about an option.
/// It only views its words, and is identified by its two keys, so one may be made at run time.
struct OptionSpec {
    std::string_view module;
    std::string_view key;
    const char* label;
    OptionKind kind;
    Range range;
    int fallback;
    std::span<const Word> choices;
};

template <typename T>
struct Option : OptionSpec {};

constexpr Option<bool> switchOption(std::string_view module, std::string_view key, const char* label, bool fallback) {
    return {{module, key, label, OptionKind::Switch, {0, 1}, fallback ? 1 : 0, {}}};
}

constexpr Option<int> numberOption(std::string_view module, std::string_view key, const char* label, int fallback,
                                   Range range) {
    return {{module, key, label, OptionKind::Number, range, fallback, {}}};
}

template <Named E>
constexpr Option<E> choiceOption(std::string_view module, std::string_view key, const char* label, E fallback) {
    const Range range{0, static_cast<int>(countOf<E>) - 1};
    return {{module, key, label, OptionKind::Choice, range, static_cast<int>(fallback), words<E>}};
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
            std::erase_if(values_, [&](const Value& each) { return each.isFor(option); });
        } else {
            spellOut(option, value);
        }
    }

    std::optional<int> spelledOut(const OptionSpec& option) const {
        const auto found = std::ranges::find_if(values_, [&](const Value& each) { return each.isFor(option); });
        return found == values_.end() ? std::nullopt : std::optional(found->value);
    }

    void spellOut(const OptionSpec& option, int value) {
        std::erase_if(values_, [&](const Value& each) { return each.isFor(option); });
        Value added{std::string(option.module), std::string(option.key), value};
        const auto place = std::ranges::lower_bound(values_, added);
        values_.insert(place, std::move(added));
    }

    bool operator==(const Options&) const = default;

private:
    struct Value {
        std::string module;
        std::string key;
        int value = 0;

        bool isFor(const OptionSpec& option) const { return key == option.key && module == option.module; }
        auto operator<=>(const Value&) const = default;
    };

    /// Sorted.
    std::vector<Value> values_;
};

/// What people are told about a rule module, and what they can tune in it.
struct ModuleFacts {
    Word word;
    const char* summary = "";
    /// Who wrote a fan expansion, and on what terms it may be used. Null for official rules.
    const char* credit = nullptr;
    std::vector<const OptionSpec*> options;
};

/// A game's modules, in the order of its list.
template <Extensible Module>
std::span<const Module> everyModule() {
    return listOf(Module{});
}

} // namespace tilewright
