#pragma once

#include "model/catan/hex_map.h"

#include <algorithm>

/// Where things may stand in every game. A module's own rules are in that module's header.
namespace tilewright::catan {

/// How many of the two or three hexes at an edge or a corner are land.
template <typename EdgeOrCorner>
int landAt(const HexMap& hexes, EdgeOrCorner place) {
    return static_cast<int>(std::ranges::count_if(cellsOf(place), [&](Cell cell) { return hexes.isLand(cell); }));
}

inline bool mayHoldBuilding(const HexMap& hexes, Corner corner) {
    return landAt(hexes, corner) > 0;
}

inline bool mayHoldRoad(const HexMap& hexes, Edge edge) {
    return landAt(hexes, edge) > 0;
}

/// Land on one side, and sea or frame on the other.
inline bool isCoast(const HexMap& hexes, Edge edge) {
    return landAt(hexes, edge) == 1;
}

inline bool mayHoldRobber(const HexMap& hexes, Cell cell) {
    return hexes.isLand(cell);
}

inline bool isInland(const HexMap& hexes, Cell cell) {
    return std::ranges::all_of(neighbours(cell), [&](Cell next) { return hexes.isLand(next); });
}

inline bool bordersLand(const HexMap& hexes, Cell cell) {
    return std::ranges::any_of(neighbours(cell), [&](Cell next) { return hexes.isLand(next); });
}

/// The number on which a hex pays. A token that is not valid, or lies on a barren hex, pays nothing.
inline std::optional<Number> workingNumber(const Hex& hex) {
    return takesNumber(hex.terrain) && hex.number && hex.number->isValid() ? hex.number : std::nullopt;
}

inline int pipsOf(const Hex& hex) {
    return workingNumber(hex).value_or(Number{}).pips();
}

} // namespace tilewright::catan
