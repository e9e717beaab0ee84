#include "model/catan/hex_map.h"

#include <algorithm>

namespace tilewright::catan {

HexMap::HexMap(std::vector<Hex> hexes) {
    std::ranges::stable_sort(hexes, {}, &Hex::at);
    for (auto first = hexes.begin(); first != hexes.end();) {
        const auto last = std::find_if(first, hexes.end(), [&](const Hex& hex) { return hex.at.row != first->at.row; });
        rows_.emplace_back(std::vector<Hex>(first, last));
        first = last;
    }
}

std::size_t HexMap::size() const {
    std::size_t total = 0;
    for (const Row& row : rows_) {
        total += row->size();
    }
    return total;
}

std::size_t HexMap::rowIndex(int row) const {
    // Most maps skip no row, and then no search is needed.
    const auto guess = static_cast<std::size_t>(rows_.empty() ? 0 : row - rows_.front()->front().at.row);
    if (hasRow(guess, row)) {
        return guess;
    }
    const auto found = std::ranges::lower_bound(rows_, row, {}, [](const Row& hexes) { return hexes->front().at.row; });
    return static_cast<std::size_t>(found - rows_.begin());
}

bool HexMap::hasRow(std::size_t index, int row) const {
    return index < rows_.size() && rows_[index]->front().at.row == row;
}

const Hex* HexMap::find(Cell cell) const {
    const std::size_t index = rowIndex(cell.row);
    if (!hasRow(index, cell.row)) {
        return nullptr;
    }
    const std::vector<Hex>& row = *rows_[index];
    const auto guess = static_cast<std::size_t>(cell.column - row.front().at.column);
    if (guess < row.size() && row[guess].at == cell && (guess == 0 || row[guess - 1].at != cell)) {
        return &row[guess];
    }
    const auto found = std::ranges::lower_bound(row, cell, {}, &Hex::at);
    return found != row.end() && found->at == cell ? &*found : nullptr;
}

bool HexMap::isLand(Cell cell) const {
    const Hex* hex = find(cell);
    return hex != nullptr && catan::isLand(hex->terrain);
}

bool HexMap::is(Cell cell, Terrain terrain) const {
    const Hex* hex = find(cell);
    return hex != nullptr && hex->terrain == terrain;
}

void HexMap::put(Hex hex) {
    const std::size_t index = rowIndex(hex.at.row);
    if (!hasRow(index, hex.at.row)) {
        rows_.emplace(rows_.begin() + static_cast<std::ptrdiff_t>(index), std::vector{hex});
        return;
    }
    rows_[index].edit([&](std::vector<Hex>& row) {
        const auto old = std::ranges::equal_range(row, hex.at, {}, &Hex::at);
        row.insert(row.erase(old.begin(), old.end()), hex);
    });
}

void HexMap::erase(Cell cell) {
    if (find(cell) == nullptr) {
        return;
    }
    const auto row = rows_.begin() + static_cast<std::ptrdiff_t>(rowIndex(cell.row));
    row->edit([&](std::vector<Hex>& hexes) { std::erase_if(hexes, [&](const Hex& hex) { return hex.at == cell; }); });
    if ((*row)->empty()) {
        rows_.erase(row);
    }
}

void HexMap::replaceFirst(const Hex& hex) {
    if (*find(hex.at) != hex) {
        rows_[rowIndex(hex.at.row)].edit(
            [&](std::vector<Hex>& row) { *std::ranges::lower_bound(row, hex.at, {}, &Hex::at) = hex; });
    }
}

} // namespace tilewright::catan
