#pragma once

#include "model/catan/analysis/sites.h"
#include "model/common/enum_set.h"

/// The figures behind the editor's overlays and the `info` command. A pip is one chance in 36.
namespace tilewright::catan {

struct CornerYield {
    Corner corner;
    /// Pips of cards and gold.
    int pips = 0;
    int fishPips = 0;
    bool isStartSite = false;
};

/// For each corner that touches land: what a settlement there is paid at the start.
std::vector<CornerYield> cornerYields(const Scenario& scenario, const Board& board);

struct Opening {
    /// From 1.
    int seat = 1;
    Corner corner;
};

struct Openings {
    /// In the order of play, each seat taking the best corner left.
    std::vector<Opening> picks;
    /// What each seat's start is worth, in weighted pips.
    std::vector<double> seats;
};

Openings bestOpenings(const Scenario& scenario, const Board& board);

struct ResourceShare {
    int hexes = 0;
    int pips = 0;
    /// Its pips if every resource hex had the same.
    double fairPips = 0;
};

EnumMap<Resource, ResourceShare> resourceShares(const Board& board);

struct Lava {
    Hex volcano;
    /// The chance that one roll strikes each corner.
    EnumMap<CornerName, double> chance;
};

std::vector<Lava> lavaChances(const Scenario& scenario, const Board& board);

struct BarbarianReach {
    Cell cell;
    /// How many barbarians must be added before one stands here: 0 where some do, nothing where no chain can lead.
    std::optional<int> steps;
    /// Whether the start leaves the hex open to a new camp.
    bool openToCamp = false;
};

/// One for each hex.
std::vector<BarbarianReach> barbarianReach(const Scenario& scenario, const Board& board);

/// In millimetres, with hexes of 79 mm across the flats and without a frame.
struct TableSize {
    double width = 0;
    double height = 0;
};

TableSize tableSize(const HexMap& hexes);

} // namespace tilewright::catan
