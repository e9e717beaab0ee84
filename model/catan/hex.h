#pragma once

#include "model/catan/grid.h"

#include <optional>

namespace tilewright::catan {

enum class Resource : std::uint8_t { Lumber, Brick, Wool, Grain, Ore };

constexpr auto wordsFor(Resource) {
    return std::to_array<Word>(
        {{"lumber", "lumber"}, {"brick", "brick"}, {"wool", "wool"}, {"grain", "grain"}, {"ore", "ore"}});
}

/// The first five yield the resources, in their order.
enum class Terrain : std::uint8_t { Forest, Hills, Pasture, Fields, Mountains, Desert, Gold, Sea, Lake, Volcano };

constexpr auto wordsFor(Terrain) {
    return std::to_array<Word>({{"forest", "forest"},
                                {"hills", "hills"},
                                {"pasture", "pasture"},
                                {"fields", "fields"},
                                {"mountains", "mountains"},
                                {"desert", "desert"},
                                {"gold", "gold field"},
                                {"sea", "sea"},
                                {"lake", "lake"},
                                {"volcano", "volcano"}});
}

constexpr std::optional<Resource> resourceOf(Terrain terrain) {
    return terrain <= Terrain::Mountains ? std::optional(static_cast<Resource>(terrain)) : std::nullopt;
}

/// A lake is land: it takes a desert's place, and people build round it.
constexpr bool isLand(Terrain terrain) {
    return terrain != Terrain::Sea;
}

constexpr bool takesNumber(Terrain terrain) {
    return resourceOf(terrain) || terrain == Terrain::Gold || terrain == Terrain::Volcano;
}

/// The number on a token. A file may hold one that is not valid, for the checks to report.
struct Number {
    int value = 0;

    constexpr bool isValid() const { return value >= 2 && value <= 12 && value != 7; }
    constexpr bool isRed() const { return value == 6 || value == 8; }
    /// How many of the 36 rolls give it.
    constexpr int pips() const { return !isValid() ? 0 : value < 7 ? value - 1 : 13 - value; }
    auto operator<=>(const Number&) const = default;
};

inline constexpr std::array<Number, 10> validNumbers{{{2}, {3}, {4}, {5}, {6}, {8}, {9}, {10}, {11}, {12}}};

inline std::string nameOf(Number number) {
    return std::to_string(number.value);
}

struct Hex {
    Cell at;
    Terrain terrain = Terrain::Sea;
    std::optional<Number> number;
    std::optional<Number> fish;
    bool camp = false;
    int barbarians = 0;
    /// The corner of a volcano that is marked 1; the others follow clockwise.
    CornerName cornerOne = CornerName::N;
    bool locked = false;

    bool operator==(const Hex&) const = default;
};

} // namespace tilewright::catan
