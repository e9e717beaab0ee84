#pragma once

#include "model/catan/hex.h"
#include "model/common/shared.h"

#include <cstddef>
#include <iterator>
#include <vector>

namespace tilewright::catan {

/// The hexes of a scenario in reading order, in rows that copies share. A cell with no hex is frame.
/// A file may put several hexes in one cell; all are kept, and the first is the one that counts.
class HexMap {
    using Row = Shared<std::vector<Hex>>;

public:
    class Iterator {
    public:
        using value_type = Hex;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const Row* row) : row_(row) {}

        const Hex& operator*() const { return (**row_)[index_]; }
        const Hex* operator->() const { return &**this; }
        Iterator& operator++() {
            if (++index_ == (*row_)->size()) {
                ++row_;
                index_ = 0;
            }
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Row* row_ = nullptr;
        std::size_t index_ = 0;
    };

    HexMap() = default;
    explicit HexMap(std::vector<Hex> hexes);

    Iterator begin() const { return Iterator(rows_.data()); }
    Iterator end() const { return Iterator(rows_.data() + rows_.size()); }
    bool empty() const { return rows_.empty(); }
    std::size_t size() const;

    /// Null for frame. The pointer is good until this map changes.
    const Hex* find(Cell cell) const;
    bool isLand(Cell cell) const;
    bool is(Cell cell, Terrain terrain) const;

    /// Makes this the only hex in its cell.
    void put(Hex hex);
    void erase(Cell cell);

    /// Edits the hex in a cell, if there is one. The edit must leave `at` alone.
    template <typename Edit>
    void edit(Cell cell, const Edit& change) {
        if (const Hex* found = find(cell)) {
            Hex hex = *found;
            change(hex);
            replaceFirst(hex);
        }
    }

    bool operator==(const HexMap&) const = default;

private:
    std::size_t rowIndex(int row) const;
    bool hasRow(std::size_t index, int row) const;
    void replaceFirst(const Hex& hex);

    std::vector<Row> rows_;
};

} // namespace tilewright::catan
