#pragma once

#include "model/common/words.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace tilewright {

/// A set of enum values in one machine word. It iterates in the enum's order.
template <Named E>
class EnumSet {
    static_assert([] {
        if constexpr (Extensible<E>) {
            return true;
        } else {
            return countOf<E> <= 64;
        }
    }());

public:
    class Iterator {
    public:
        using value_type = E;
        using difference_type = std::ptrdiff_t;

        constexpr Iterator() = default;
        constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}

        constexpr E operator*() const { return static_cast<E>(std::countr_zero(rest_)); }
        constexpr Iterator& operator++() {
            rest_ &= rest_ - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t rest_ = 0;
    };

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> values) {
        for (const E value : values) {
            insert(value);
        }
    }

    constexpr bool contains(E value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr E front() const { return *begin(); }
    constexpr Iterator begin() const { return Iterator(bits_); }
    constexpr Iterator end() const { return {}; }

    constexpr void insert(E value) { bits_ |= bit(value); }
    constexpr void erase(E value) { bits_ &= ~bit(value); }
    constexpr void set(E value, bool present) { present ? insert(value) : erase(value); }

    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) { return fromBits(a.bits_ | b.bits_); }
    friend constexpr EnumSet operator&(EnumSet a, EnumSet b) { return fromBits(a.bits_ & b.bits_); }
    friend constexpr EnumSet operator-(EnumSet a, EnumSet b) { return fromBits(a.bits_ & ~b.bits_); }
    auto operator<=>(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bit(E value) { return std::uint64_t{1} << indexOf(value); }
    static constexpr EnumSet fromBits(std::uint64_t bits) {
        EnumSet result;
        result.bits_ = bits;
        return result;
    }

    std::uint64_t bits_ = 0;
};

/// One `T` for each value of an enum.
template <Named E, typename T>
struct EnumMap {
    std::array<T, countOf<E>> values{};

    constexpr T& operator[](E key) { return values[indexOf(key)]; }
    constexpr const T& operator[](E key) const { return values[indexOf(key)]; }
    auto operator<=>(const EnumMap&) const = default;
};

} // namespace tilewright
