#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace tilewright {

/// Seeded numbers that are the same on every machine, which the standard library's distributions are not.
/// The generator is SplitMix64.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 to `bound` - 1, for a bound below 2^32.
    template <typename Integer>
    constexpr Integer below(Integer bound) {
        return static_cast<Integer>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// From `lowest` up to, but never, `highest`.
    constexpr double between(double lowest, double highest) {
        return lowest + (highest - lowest) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    /// An index, as likely as its weight. The weights add up to `total`.
    constexpr std::size_t byWeight(int total, const auto& weightAt) {
        std::size_t index = 0;
        for (int rest = below(total); (rest -= weightAt(index)) >= 0;) {
            ++index;
        }
        return index;
    }

    template <typename Items>
    constexpr decltype(auto) pick(Items&& items) {
        return items[below(std::size(items))];
    }

    template <typename Items>
    constexpr void shuffle(Items&& items) {
        for (auto left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// A seed that depends on both values.
constexpr std::uint64_t mixedSeed(std::uint64_t seed, long long value) {
    return Random(Random(seed).next() ^ static_cast<std::uint64_t>(value)).next();
}

constexpr std::uint64_t seedFrom(std::string_view name) {
    std::uint64_t seed = 0;
    for (const char letter : name) {
        seed = mixedSeed(seed, static_cast<unsigned char>(letter));
    }
    return seed;
}

} // namespace tilewright
