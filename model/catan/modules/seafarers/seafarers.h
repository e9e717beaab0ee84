#pragma once

#include "model/catan/modules/base/base.h"

namespace tilewright::catan::seafarers {

inline constexpr std::string_view moduleKey = "seafarers";

inline constexpr auto ships = numberOption(moduleKey, "ships", "Ships a player", 15, stockRange);
inline constexpr auto pirate = switchOption(moduleKey, "pirate", "The pirate is in play", true);

/// Nothing sails between land and frame.
inline bool mayHoldShip(const HexMap& hexes, Edge edge) {
    return std::ranges::any_of(cellsOf(edge), [&](Cell cell) { return hexes.is(cell, Terrain::Sea); });
}

/// At sea or on the frame.
inline bool mayHoldPirate(const HexMap& hexes, Cell cell) {
    return !hexes.isLand(cell);
}

RuleModule rules();

// What `rules` is made of.
void checkPlacement(const Layout& layout, Findings& findings);
void explain(const Scenario& scenario, const Contents& contents, RuleText& text);
void installShips(play::Rulebook& book);
void installPirate(play::Rulebook& book);

} // namespace tilewright::catan::seafarers
