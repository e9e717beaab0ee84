#include "model/catan/editing/shapes.h"

#include "model/common/enum_set.h"
#include "model/common/limits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tilewright::catan {
namespace {

Cell nearestCell(double q, double r) {
    const Axial below{static_cast<int>(std::floor(q)), static_cast<int>(std::floor(r))};
    const std::array candidates{below, below + Axial{1, 0}, below + Axial{0, 1}, below + Axial{1, 1}};
    return toCell(std::ranges::min(candidates, {}, [&](Axial cell) {
        const double dq = cell.q - q;
        const double dr = cell.r - r;
        return dq * dq + dq * dr + dr * dr;
    }));
}

/// Gives nothing if it reaches a cell that `escapes`.
Cells flood(Cell start, const auto& belongs, const auto& escapes) {
    Cells reached{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (escapes(cell)) {
            return {};
        }
        for (const Cell next : neighbours(cell)) {
            if (belongs(next) && reached.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return reached;
}

constexpr auto never = [](Cell) { return false; };

Cells holeAt(const HexMap& hexes, Cell start) {
    // A hole has hexes to its left and right in every row.
    std::map<int, Range> spans;
    for (const Hex& hex : hexes) {
        spans.try_emplace(hex.at.row, Range{hex.at.column, 0}).first->second.highest = hex.at.column;
    }
    return flood(
        start, [&](Cell cell) { return hexes.find(cell) == nullptr; },
        [&](Cell cell) { return !spans.contains(cell.row) || !spans.at(cell.row).contains(cell.column); });
}

Motion about(Cell pivot, const Motion& aboutOrigin) {
    return Motion::between(pivot, {}).then(aboutOrigin).then(Motion::between({}, pivot));
}

} // namespace

Cells hexagonAround(Cell centre, int radius) {
    Cells cells;
    for (int r = -radius; r <= radius; ++r) {
        for (int q = std::max(-radius, -radius - r); q <= std::min(radius, radius - r); ++q) {
            cells.insert(cells.end(), toCell(toAxial(centre) + Axial{q, r}));
        }
    }
    return cells;
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const int steps = distance(from, to);
    const Axial start = toAxial(from);
    const Axial whole = toAxial(to) - start;
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        // A line that runs exactly between two cells keeps to one side.
        constexpr double nudge = 1e-6;
        const double part = static_cast<double>(step) / steps;
        cells.push_back(nearestCell(start.q + whole.q * part + nudge, start.r + whole.r * part + 2 * nudge));
    }
    return cells;
}

Cells patchAt(const HexMap& hexes, Cell start) {
    const Hex* hex = hexes.find(start);
    return hex == nullptr
               ? holeAt(hexes, start)
               : flood(
                     start,
                     [&](Cell cell) { return hexes.find(cell) != nullptr && hexes.find(cell)->kind() == hex->kind(); },
                     never);
}

Cells islandAt(const HexMap& hexes, Cell start) {
    if (hexes.isLand(start)) {
        return flood(start, [&](Cell cell) { return hexes.isLand(cell); }, never);
    }
    return hexes.find(start) == nullptr ? Cells() : patchAt(hexes, start);
}

Cells borderOf(const Cells& cells) {
    Cells border;
    for (const Cell cell : cells) {
        for (const Cell next : neighbours(cell)) {
            if (!cells.contains(next)) {
                border.insert(next);
            }
        }
    }
    return border;
}

Cells cellsIn(const HexMap& hexes) {
    Cells cells;
    for (const Hex& hex : hexes) {
        cells.insert(cells.end(), hex.at);
    }
    return cells;
}

Cell middleOf(const Cells& cells) {
    double q = 0;
    double r = 0;
    for (const Cell cell : cells) {
        q += toAxial(cell).q;
        r += cell.row;
    }
    const auto count = static_cast<double>(std::max<std::size_t>(cells.size(), 1));
    return nearestCell(q / count, r / count);
}

Motion Motion::turning(int turns, Cell pivot) {
    return about(pivot, {.turns = turns});
}

Motion Motion::mirroringLeftRight(Cell pivot) {
    return about(pivot, {.mirrors = true});
}

Motion Motion::mirroringTopBottom(Cell pivot) {
    return about(pivot, {.mirrors = true, .turns = 3});
}

Motion Motion::then(const Motion& next) const {
    // Seen in a mirror, a turn runs the other way.
    const int allTurns = next.turns + (next.mirrors ? -turns : turns);
    return {mirrors != next.mirrors, (allTurns % 6 + 6) % 6, toAxial(next(toCell(shift)))};
}

Cell Motion::operator()(Cell cell) const {
    Axial moved = toAxial(cell);
    if (mirrors) {
        moved.q = -moved.q - moved.r;
    }
    for (int turn = 0; turn < turns; ++turn) {
        moved = {-moved.r, moved.q + moved.r};
    }
    return toCell(moved + shift);
}

CornerName Motion::operator()(CornerName name) const {
    return stepped(mirrors ? stepped(CornerName::N, -static_cast<int>(name)) : name, turns);
}

Edge Motion::operator()(Edge edge) const {
    const Side side = mirrors ? stepped(Side::NW, -static_cast<int>(edge.side)) : edge.side;
    return {(*this)(edge.cell), stepped(side, turns)};
}

Corner Motion::operator()(Corner corner) const {
    return {(*this)(corner.cell), (*this)(corner.name)};
}

Place Motion::operator()(const Place& place) const {
    return std::visit([this](auto spot) { return Place((*this)(spot)); }, place);
}

std::vector<Motion> motionsOf(Symmetry symmetry, Cell centre) {
    if (symmetry == Symmetry::LeftRight) {
        return {{}, Motion::mirroringLeftRight(centre)};
    }
    if (symmetry == Symmetry::TopBottom) {
        return {{}, Motion::mirroringTopBottom(centre)};
    }
    constexpr EnumMap<Symmetry, int> turnsBetweenImages{{6, 0, 0, 3, 2, 1}};
    std::vector<Motion> motions;
    for (int turns = 0; turns < 6; turns += turnsBetweenImages[symmetry]) {
        motions.push_back(Motion::turning(turns, centre));
    }
    return motions;
}

} // namespace tilewright::catan
