#pragma once

#include "model/common/limits.h"

#include <array>
#include <bit>
#include <cstdint>

namespace tilewright::engine {

/// From 0. People and files count from 1.
using Seat = std::uint8_t;
inline constexpr Seat nobody = 255;
inline constexpr std::size_t mostSeats = limits::players.highest;

template <typename T>
using BySeat = std::array<T, mostSeats>;

/// It iterates from the lowest seat.
class SeatSet {
public:
    constexpr SeatSet() = default;
    static constexpr SeatSet firstOf(std::size_t count) { return SeatSet((1U << count) - 1); }

    constexpr bool contains(Seat seat) const { return ((bits_ >> seat) & 1) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }
    constexpr Seat front() const { return static_cast<Seat>(std::countr_zero(bits_)); }
    constexpr void insert(Seat seat) { *this = *this | SeatSet(1U << seat); }
    constexpr void set(Seat seat, bool present) { *this = present ? *this | SeatSet(1U << seat) : without(seat); }
    constexpr SeatSet without(Seat seat) const { return SeatSet(bits_ & ~(1U << seat)); }
    friend constexpr SeatSet operator|(SeatSet a, SeatSet b) { return SeatSet(a.bits_ | b.bits_); }
    bool operator==(const SeatSet&) const = default;

    // A set is its own iterator: the seats that are still to come.
    constexpr SeatSet begin() const { return *this; }
    constexpr SeatSet end() const { return {}; }
    constexpr Seat operator*() const { return front(); }
    constexpr SeatSet& operator++() { return *this = SeatSet(bits_ & (bits_ - 1U)); }

private:
    constexpr explicit SeatSet(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}

    std::uint8_t bits_ = 0;
};

/// The seats of `among` for which `measure` is highest.
template <typename Measure>
SeatSet leadersAmong(SeatSet among, const Measure& measure) {
    SeatSet leaders;
    for (const Seat seat : among) {
        if (!leaders.empty() && measure(seat) > measure(leaders.front())) {
            leaders = {};
        }
        if (leaders.empty() || measure(seat) == measure(leaders.front())) {
            leaders.insert(seat);
        }
    }
    return leaders;
}

template <typename Test>
SeatSet seatsWhere(SeatSet among, const Test& test) {
    SeatSet found;
    for (const Seat seat : among) {
        found.set(seat, test(seat));
    }
    return found;
}

} // namespace tilewright::engine
