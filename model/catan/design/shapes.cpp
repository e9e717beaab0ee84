#include "model/catan/design/shapes.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace tilewright::catan {
namespace {

using Cells = std::set<Cell>;

int neighboursIn(const Cells& cells, Cell cell) {
    return static_cast<int>(std::ranges::count_if(neighbours(cell), [&](Cell next) { return cells.contains(next); }));
}

/// How many separate runs of these cells lie round a cell. Adding or removing a cell with one run makes no hole and
/// splits nothing.
int runsRound(const Cells& cells, Cell cell) {
    int runs = 0;
    for (const Side side : every<Side>) {
        runs += cells.contains(neighbour(cell, side)) && !cells.contains(neighbour(cell, stepped(side, 1))) ? 1 : 0;
    }
    return runs;
}

/// In hex widths, with rows counted a little long, since tables and screens are wider than they are deep.
double remoteness(Cell from, Cell to) {
    const Axial step = toAxial(to) - toAxial(from);
    const double across = step.q + step.r / 2.0;
    return std::sqrt(across * across + 1.1 * step.r * step.r);
}

/// From 0 to 1, and alike for neighbours, so that coasts have capes and bays rather than fuzz.
double relief(std::uint64_t seed, Cell cell) {
    const auto height = [&](Cell at) { return Random(mixedSeed(mixedSeed(seed, at.column), at.row)).between(0, 1); };
    double sum = height(cell);
    for (const Cell next : neighbours(cell)) {
        sum += height(next);
    }
    return sum / 7;
}

/// Grows an island without holes from `centre`, clear of `others`. It stops short if it is hemmed in.
Cells growIsland(Cell centre, int hexes, double roughness, const Cells& others, Random& random) {
    const std::uint64_t seed = random.next();
    Cells island;
    std::set<std::pair<double, Cell>> shore{{0, centre}};
    while (!shore.empty() && std::ssize(island) < hexes) {
        const Cell cell = shore.extract(shore.begin()).value().second;
        if (island.contains(cell) || runsRound(island, cell) > 1 || neighboursIn(others, cell) > 0) {
            continue;
        }
        island.insert(cell);
        for (const Cell next : neighbours(cell)) {
            shore.emplace(remoteness(centre, next) + roughness * relief(seed, next), next);
        }
    }
    return island;
}

Cells ringRound(const Cells& cells) {
    Cells ring;
    for (const Cell cell : cells) {
        std::ranges::copy_if(neighbours(cell), std::inserter(ring, ring.end()),
                             [&](Cell next) { return !cells.contains(next); });
    }
    return ring;
}

Cells growArchipelago(int hexes, Random& random) {
    Cells land = growIsland({}, std::max(2, hexes * 2 / 5), 5, {}, random);
    const int typical = std::max(3, static_cast<int>(std::sqrt(hexes) * 0.7));
    while (std::ssize(land) < hexes) {
        // The next island starts across a strait one hex wide, as near the middle as there is room.
        Cells taken = ringRound(land);
        taken.insert(land.begin(), land.end());
        const std::uint64_t seed = random.next();
        const Cell start = std::ranges::min(ringRound(taken), {},
                                            [&](Cell cell) { return remoteness({}, cell) + 4 * relief(seed, cell); });
        const int left = hexes - static_cast<int>(land.size());
        const int wanted = typical + random.below(typical);
        land.merge(growIsland(start, left < wanted + 2 ? left : wanted, 2, land, random));
    }
    return land;
}

/// Cuts winding inlets and inland seas out of a larger island, never so as to split it.
Cells growLaced(int hexes, Random& random) {
    Cells land = growIsland({}, hexes + (hexes + 2) / 3, 2, {}, random);
    const std::vector<Cell> starts(land.begin(), land.end());
    for (int failures = 0; std::ssize(land) > hexes; ++failures) {
        Cell cell = random.pick(starts);
        Side heading = random.pick(every<Side>);
        // Narrow cuts look best. Wider ones are allowed only when no narrow one can be found.
        const int leastLand = 4 - failures / 200;
        for (int length = 2 + random.below(3); length > 0 && std::ssize(land) > hexes; --length) {
            if (!land.contains(cell) || runsRound(land, cell) > 1 || neighboursIn(land, cell) < leastLand) {
                break;
            }
            land.erase(cell);
            failures = 0;
            heading = stepped(heading, random.below(3) - 1);
            cell = neighbour(cell, heading);
        }
    }
    return land;
}

} // namespace

std::set<Cell> growLand(Style style, int hexes, Random& random) {
    switch (style) {
    case Style::Archipelago:
        return growArchipelago(hexes, random);
    case Style::Laced:
        return growLaced(hexes, random);
    case Style::Island:
        break;
    }
    return growIsland({}, hexes, 1.1 * std::sqrt(hexes), {}, random);
}

std::set<Cell> seaRound(const std::set<Cell>& land) {
    Cells sea = ringRound(land);
    // Close any gap that has sea on most sides, so that the map has no pinholes or deep notches.
    for (bool grew = true; grew;) {
        grew = false;
        for (const Cell cell : ringRound(sea)) {
            if (!land.contains(cell) && neighboursIn(sea, cell) >= 4) {
                grew = sea.insert(cell).second;
            }
        }
    }
    return sea;
}

std::vector<Edge> coastOf(const std::set<Cell>& land) {
    std::vector<Edge> coast;
    std::set<Edge> walked;
    for (const Cell cell : land) {
        for (Edge edge : edgesOf(cell)) {
            while (!land.contains(cellsOf(edge)[1]) && walked.insert(edge).second) {
                coast.push_back(edge);
                const Cell ahead = neighbour(edge.cell, stepped(edge.side, 1));
                edge =
                    land.contains(ahead) ? Edge{ahead, stepped(edge.side, -1)} : Edge{edge.cell, stepped(edge.side, 1)};
            }
        }
    }
    return coast;
}

std::vector<Cell> spreadOver(std::vector<Cell> cells, int count, Random& random) {
    random.shuffle(cells);
    std::vector<int> clearance(cells.size(), std::numeric_limits<int>::max());
    std::vector<Cell> chosen;
    while (std::ssize(chosen) < count && chosen.size() < cells.size()) {
        chosen.push_back(cells[static_cast<std::size_t>(std::ranges::max_element(clearance) - clearance.begin())]);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            clearance[index] = std::min(clearance[index], distance(cells[index], chosen.back()));
        }
    }
    return chosen;
}

} // namespace tilewright::catan
