#pragma once

#include "model/catan/board.h"
#include "model/catan/scenario.h"

namespace tilewright::catan {

/// What a tool may move or exchange without undoing the designer's intent or adding an error.
struct Freedom {
    Freedom(const Scenario& scenario, const Board& board);

    /// Tiles whose terrain may change, and whose number may go with it.
    std::vector<Board::Index> terrains;
    /// For each tile, whether it is one of those.
    std::vector<bool> terrainIsFree;
    /// Land tiles whose number may change, whenever they have one.
    std::vector<Board::Index> numbers;
    /// Harbours whose trade may change.
    std::vector<std::size_t> harbours;
};

} // namespace tilewright::catan
