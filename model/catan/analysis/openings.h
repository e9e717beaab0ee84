#pragma once

#include "model/catan/analysis/sites.h"

namespace tilewright::catan {

/// The parts of a map that can be dealt again without changing its shape.
struct Deal {
    /// One for each tile of the board.
    std::vector<Hex> hexes;
    /// One for each harbour of the scenario.
    std::vector<Trade> trades;
};

Deal dealOf(const Scenario& scenario, const Board& board);

/// For each corner of the board, the pips of the fishing hexes, fishing grounds and lakes that pay it.
std::vector<int> fishPips(const Scenario& scenario, const Board& board);

/// Whether so many barbarians stand on the hex at the start that it pays nothing.
bool isOverrun(const Scenario& scenario, const Hex& hex);

/// Plays the set-up for any deal of one map, with each seat in turn taking the best corner that is left.
class OpeningPlayer {
public:
    struct Pick {
        /// From 1.
        int seat;
        Board::Index node;
    };

    struct Result {
        std::vector<Pick> picks;
        /// What each seat's buildings are worth, in pips weighted by how useful each resource is.
        std::vector<double> seats;
    };

    /// The board must outlive the player.
    OpeningPlayer(const Scenario& scenario, const Board& board);

    /// The result is good until the next call.
    const Result& play(const Deal& deal);

private:
    struct Site {
        double worth = 0;
        EnumSet<Terrain> terrains;
    };

    Site appraise(const Deal& deal, Board::Index node) const;
    double worthTo(int seat, const Site& site) const;
    void take(int seat, const Site& site);

    const Board& board_;
    Draft draft_;
    std::vector<Pick> built_;
    std::vector<int> fish_;
    std::vector<bool> overrun_;
    /// For each corner, the index of its harbour, or `none`.
    std::vector<Board::Index> harbour_;
    std::vector<Site> sites_;
    std::vector<EnumSet<Terrain>> held_;
    Result result_;
};

} // namespace tilewright::catan
