#pragma once

#include "model/common/enum_set.h"

#include <compare>
#include <cstdint>
#include <string>

namespace tilewright::carcassonne {

/// Clockwise. Side n is made of the half-sides 2n and 2n + 1.
enum class Side : std::uint8_t { N, E, S, W };
enum class HalfSide : std::uint8_t { NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW };

/// How far a tile is turned, clockwise.
enum class Rotation : std::uint8_t { None, Quarter, Half, ThreeQuarters };

constexpr auto wordsFor(Side) {
    return std::to_array<Word>({{"N", "north"}, {"E", "east"}, {"S", "south"}, {"W", "west"}});
}

constexpr auto wordsFor(HalfSide) {
    return std::to_array<Word>({{"NNW", "north-north-west"},
                                {"NNE", "north-north-east"},
                                {"ENE", "east-north-east"},
                                {"ESE", "east-south-east"},
                                {"SSE", "south-south-east"},
                                {"SSW", "south-south-west"},
                                {"WSW", "west-south-west"},
                                {"WNW", "west-north-west"}});
}

constexpr auto wordsFor(Rotation) {
    return std::to_array<Word>({{"0", "0°"}, {"90", "90°"}, {"180", "180°"}, {"270", "270°"}});
}

/// Where a symbol's arrow points on its tile, clockwise.
enum class Bearing : std::uint8_t { N, NE, E, SE, S, SW, W, NW };

constexpr auto wordsFor(Bearing) {
    return std::to_array<Word>({{"N", "north"},
                                {"NE", "north-east"},
                                {"E", "east"},
                                {"SE", "south-east"},
                                {"S", "south"},
                                {"SW", "south-west"},
                                {"W", "west"},
                                {"NW", "north-west"}});
}

using Sides = EnumSet<Side>;
using HalfSides = EnumSet<HalfSide>;

constexpr Side opposite(Side side) {
    return stepped(side, 2);
}

constexpr Side sideOf(HalfSide half) {
    return static_cast<Side>(indexOf(half) / 2);
}

/// The neighbouring tile's half-side that it touches.
constexpr HalfSide facing(HalfSide half) {
    return static_cast<HalfSide>(indexOf(half) ^ 5U);
}

constexpr Rotation inverse(Rotation rotation) {
    return stepped(Rotation::None, -static_cast<int>(rotation));
}

constexpr Side turned(Side side, Rotation rotation) {
    return stepped(side, static_cast<int>(rotation));
}

constexpr HalfSide turned(HalfSide half, Rotation rotation) {
    return stepped(half, 2 * static_cast<int>(rotation));
}

template <typename E>
constexpr EnumSet<E> turned(EnumSet<E> all, Rotation rotation) {
    EnumSet<E> result;
    for (const E one : all) {
        result.insert(turned(one, rotation));
    }
    return result;
}

/// A square of the table; y grows downward.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Side side) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return {cell.x + steps[indexOf(side)].x, cell.y + steps[indexOf(side)].y};
}

inline std::string nameOf(Cell cell) {
    return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

} // namespace tilewright::carcassonne
