#pragma once

#include "model/common/words.h"

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <tuple>
#include <variant>

namespace tilewright::catan {

/// Clockwise. Side n runs from corner n to corner n + 1.
enum class Side : std::uint8_t { NE, E, SE, SW, W, NW };
enum class CornerName : std::uint8_t { N, NE, SE, S, SW, NW };

constexpr auto wordsFor(Side) {
    return std::to_array<Word>({{"NE", "north-east"},
                                {"E", "east"},
                                {"SE", "south-east"},
                                {"SW", "south-west"},
                                {"W", "west"},
                                {"NW", "north-west"}});
}

constexpr auto wordsFor(CornerName) {
    return std::to_array<Word>({{"N", "north"},
                                {"NE", "north-east"},
                                {"SE", "south-east"},
                                {"S", "south"},
                                {"SW", "south-west"},
                                {"NW", "north-west"}});
}

/// Where a pointy-top hex lies. Rows grow downward, and odd rows sit half a hex to the right. Sorts in reading order.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
    constexpr std::strong_ordering operator<=>(const Cell& other) const {
        return std::tie(row, column) <=> std::tie(other.row, other.column);
    }
};

/// Coordinates in which a step is the same on every row, for moving and turning shapes.
struct Axial {
    int q = 0;
    int r = 0;

    constexpr Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
    constexpr Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
    bool operator==(const Axial&) const = default;
};

constexpr Axial toAxial(Cell cell) {
    return {cell.column - (cell.row >> 1), cell.row};
}

constexpr Cell toCell(Axial axial) {
    return {axial.q + (axial.r >> 1), axial.r};
}

constexpr Cell neighbour(Cell cell, Side side) {
    constexpr std::array<Axial, 6> steps{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};
    return toCell(toAxial(cell) + steps[indexOf(side)]);
}

/// An edge keeps the name it was given, and equals its other name.
struct Edge {
    Cell cell;
    Side side = Side::NE;

    constexpr Edge fromOtherSide() const { return {neighbour(cell, side), stepped(side, 3)}; }
    /// The name whose side is NE, E or SE.
    constexpr Edge canonical() const { return side < Side::SW ? *this : fromOtherSide(); }

    constexpr std::weak_ordering operator<=>(const Edge& other) const {
        const Edge a = canonical();
        const Edge b = other.canonical();
        return std::tie(a.cell, a.side) <=> std::tie(b.cell, b.side);
    }
    constexpr bool operator==(const Edge& other) const { return std::is_eq(*this <=> other); }
};

/// A corner keeps the name it was given, and equals its other two names.
struct Corner {
    Cell cell;
    CornerName name = CornerName::N;

    /// The same corner, as the next hex round it names it.
    constexpr Corner fromNextHex() const { return {neighbour(cell, static_cast<Side>(name)), stepped(name, 4)}; }

    /// The name that is N or S. No two neighbouring corners have the same one.
    constexpr Corner canonical() const {
        return name == CornerName::N || name == CornerName::S ? *this : fromNextHex().canonical();
    }

    constexpr std::weak_ordering operator<=>(const Corner& other) const {
        const Corner a = canonical();
        const Corner b = other.canonical();
        return std::tie(a.cell, a.name) <=> std::tie(b.cell, b.name);
    }
    constexpr bool operator==(const Corner& other) const { return std::is_eq(*this <=> other); }
};

using Place = std::variant<Cell, Edge, Corner>;

std::array<Cell, 6> neighbours(Cell cell);
std::array<Corner, 3> neighbours(Corner corner);
std::array<Cell, 2> cellsOf(Edge edge);
std::array<Cell, 3> cellsOf(Corner corner);
std::array<Corner, 6> cornersOf(Cell cell);
std::array<Corner, 2> cornersOf(Edge edge);
std::array<Edge, 6> edgesOf(Cell cell);
/// In the order of `neighbours(corner)`.
std::array<Edge, 3> edgesOf(Corner corner);

int distance(Cell from, Cell to);

/// "3,0", and "3,0 NE" for an edge or a corner.
std::string nameOf(Cell cell);
std::string nameOf(Edge edge);
std::string nameOf(Corner corner);
std::string nameOf(const Place& place);

} // namespace tilewright::catan
