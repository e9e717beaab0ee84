#pragma once

#include "model/carcassonne/grid.h"

#include <vector>

namespace tilewright::carcassonne {

/// Finds a cell's number on a table without edges. It is one flat array, so a game copies quickly.
class CellIndex {
public:
    static constexpr int absent = -1;

    /// `cellOf` gives the cell of a number that was added.
    int find(Cell cell, const auto& cellOf) const {
        for (std::size_t slot = home(cell);; slot = (slot + 1) & (slots_.size() - 1)) {
            if (slots_[slot] == absent || cellOf(slots_[slot]) == cell) {
                return slots_[slot];
            }
        }
    }

    /// Numbers count up from 0.
    void add(int number, const auto& cellOf) {
        if (3 * static_cast<std::size_t>(number) >= slots_.size()) {
            slots_.assign(2 * slots_.size(), absent);
            --shift_;
            for (int earlier = 0; earlier < number; ++earlier) {
                insert(cellOf(earlier), earlier);
            }
        }
        insert(cellOf(number), number);
    }

private:
    static constexpr int firstBits = 9;

    // Steps of irrational length along both axes scatter lines and blocks of cells evenly.
    std::size_t home(Cell cell) const {
        return (static_cast<std::uint32_t>(cell.x) * 0xc13fa9a9U + static_cast<std::uint32_t>(cell.y) * 0x91e10da5U) >>
               shift_;
    }

    void insert(Cell cell, int number) {
        std::size_t slot = home(cell);
        while (slots_[slot] != absent) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        slots_[slot] = number;
    }

    std::vector<int> slots_ = std::vector<int>(std::size_t{1} << firstBits, absent);
    int shift_ = 32 - firstBits;
};

} // namespace tilewright::carcassonne
