#pragma once

#include "model/carcassonne/preparation.h"

namespace tilewright::carcassonne {

/// What lies on each side of a tile, or around a hole, clockwise from the north.
using SidePattern = EnumMap<Side, FeatureKind>;

SidePattern patternOf(const Tile& tile);

/// One letter a side, such as "CRFR": city, road, field, and W for water, X for a wall, J for a join and O for an own
/// edge.
std::string lettersOf(const SidePattern& pattern);

/// Whether a tile with these sides fits the hole at some turn. Half of a pair fills none.
bool fills(const SidePattern& tile, const SidePattern& hole);

struct HoleSupply {
    SidePattern hole;
    /// How many tiles fill it, copies included.
    int tiles = 0;
};

/// Every hole that is closed on four sides, once for all its turns, with the tiles in play that fill it.
/// Rivers count as sides only with `withRivers`, and their holes come last.
std::vector<HoleSupply> supplyOfHoles(const Preparation& preparation, bool withRivers);

/// Whether a river can be left open for a land tile to meet.
bool hasLooseRivers(const Preparation& preparation);

/// A legal tile that fills the hole.
Tile tileFor(const SidePattern& hole);

} // namespace tilewright::carcassonne
