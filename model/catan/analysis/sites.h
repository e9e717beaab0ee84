#pragma once

#include "model/catan/board.h"
#include "model/catan/scenario.h"
#include "model/common/text.h"

/// Where buildings can stand, at the start and later.
namespace tilewright::catan {

/// What is left of the set-up once the scenario's own pieces are down, for its most players.
struct Draft {
    /// The corners where a starting settlement may still go.
    std::vector<Board::Index> sites;
    /// The corners of the buildings that are already there.
    std::vector<Board::Index> built;
    /// The seat, from 1, of each settlement that is still to be placed: up the table and back down.
    std::vector<int> turns;
};

Draft draftOf(const Scenario& scenario, const Board& board);

/// How many buildings fit on these corners under the distance rule. Exact below `enough`, and otherwise `enough`.
int roomOn(const Board& board, std::span<const Board::Index> corners, int enough);

struct Island {
    std::vector<Cell> cells;
    int startSites = 0;
    /// The fewest ships and bridges that lead to it from a start: 0 where a player can start, nothing where none do.
    std::optional<int> crossing;
    /// Whether a player has that many.
    bool reachable = false;
    /// False if regions bar all of its corners.
    bool takesBuildings = true;
};

/// How players get there, as in "2 ships away".
Text accessTo(const Island& island);

/// In the order of `Board::islands`.
std::vector<Island> islandsOf(const Scenario& scenario, const Board& board, const Draft& draft);

} // namespace tilewright::catan
