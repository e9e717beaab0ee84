#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace tilewright {

/// How one value of an enum is written in files, and what people call it.
struct Word {
    std::string_view key;
    const char* label;
};

/// Marks a lone word for translation. Those that read like prose are found without it.
constexpr const char* translatable(const char* word) {
    return word;
}

/// An enum that counts from 0 and has a `wordsFor` overload listing its words in the same order.
template <typename E>
concept Named = std::is_enum_v<E> && requires(E value) { wordsFor(value); };

/// A named enum whose values can be added to, so that its words are known only at run time.
template <typename E>
concept Extensible = Named<E> && std::is_same_v<decltype(wordsFor(E{})), std::span<const Word>>;

template <Named E>
inline constexpr auto words = wordsFor(E{});

template <Named E>
inline constexpr std::size_t countOf = words<E>.size();

template <Named E>
inline constexpr auto every = [] {
    std::array<E, countOf<E>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<E>(index);
    }
    return values;
}();

template <typename E>
    requires std::is_enum_v<E>
constexpr std::size_t indexOf(E value) {
    return static_cast<std::size_t>(value);
}

template <Named E>
constexpr std::span<const Word> wordsOf() {
    if constexpr (Extensible<E>) {
        return wordsFor(E{});
    } else {
        return words<E>;
    }
}

template <Named E>
constexpr std::string_view keyOf(E value) {
    return wordsOf<E>()[indexOf(value)].key;
}

template <Named E>
constexpr const char* labelOf(E value) {
    return wordsOf<E>()[indexOf(value)].label;
}

/// The value `steps` further round an enum whose values form a ring, such as the sides of a hex.
template <Named E>
constexpr E stepped(E value, int steps) {
    constexpr int count = static_cast<int>(countOf<E>);
    return static_cast<E>(((static_cast<int>(value) + steps) % count + count) % count);
}

/// Lower case and without surrounding spaces: the form in which keys and fixed values are compared.
std::string folded(std::string_view word);

std::optional<std::size_t> findWord(std::span<const Word> known, std::string_view typed);

template <Named E>
std::optional<E> parseWord(std::string_view typed) {
    const auto index = findWord(wordsOf<E>(), typed);
    return index ? std::optional(static_cast<E>(*index)) : std::nullopt;
}

/// The known word that the fewest typing slips turn into `typed`. Empty only when none is known.
std::string_view nearestWord(std::span<const std::string_view> known, std::string_view typed);

} // namespace tilewright
