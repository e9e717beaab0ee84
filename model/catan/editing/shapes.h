#pragma once

#include "model/catan/hex_map.h"

#include <set>

/// Sets of cells, and the ways of moving them that keep their shape.
namespace tilewright::catan {

using Cells = std::set<Cell>;

Cells hexagonAround(Cell centre, int radius);

/// In order, with both ends, each cell beside the last.
std::vector<Cell> lineBetween(Cell from, Cell to);

/// The cells that connect to `start` and have its terrain. Frame has no end, so an open stretch of it gives nothing.
Cells patchAt(const HexMap& hexes, Cell start);

/// The land that connects to a land hex, or the sea that connects to a sea hex.
Cells islandAt(const HexMap& hexes, Cell start);

/// The cells that touch the set and are not in it.
Cells borderOf(const Cells& cells);

Cells cellsIn(const HexMap& hexes);

/// The cell nearest to the set's centre of gravity; 0,0 for an empty set.
Cell middleOf(const Cells& cells);

/// Mirrors left to right if asked, then turns clockwise in steps of 60° about cell 0,0, then shifts.
struct Motion {
    bool mirrors = false;
    int turns = 0;
    Axial shift;

    static Motion between(Cell from, Cell to) { return {.shift = toAxial(to) - toAxial(from)}; }
    static Motion turning(int turns, Cell pivot);
    static Motion mirroringLeftRight(Cell pivot);
    static Motion mirroringTopBottom(Cell pivot);

    Motion then(const Motion& next) const;

    Cell operator()(Cell cell) const;
    CornerName operator()(CornerName name) const;
    Edge operator()(Edge edge) const;
    Corner operator()(Corner corner) const;
    Place operator()(const Place& place) const;
};

enum class Symmetry { None, LeftRight, TopBottom, TwoFold, ThreeFold, SixFold };

constexpr auto wordsFor(Symmetry) {
    return std::to_array<Word>({{"none", "no symmetry"},
                                {"left-right", "mirror left and right"},
                                {"top-bottom", "mirror top and bottom"},
                                {"two-fold", "2-fold"},
                                {"three-fold", "3-fold"},
                                {"six-fold", "6-fold"}});
}

/// The motions that carry a place to each of its images, starting with the one that does nothing.
std::vector<Motion> motionsOf(Symmetry symmetry, Cell centre);

} // namespace tilewright::catan
