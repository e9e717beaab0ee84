#pragma once

#include "model/catan/hex_map.h"

#include <limits>
#include <span>

namespace tilewright::catan {

/// A list of at most `Capacity` values that needs no allocation.
template <typename T, std::size_t Capacity>
class Few {
public:
    void add(T value) { values_[size_++] = value; }
    const T* begin() const { return values_.data(); }
    const T* end() const { return values_.data() + size_; }
    std::size_t size() const { return size_; }

private:
    std::array<T, Capacity> values_{};
    std::uint8_t size_ = 0;
};

/// A map's hexes and corners, numbered from 0 and joined to their neighbours, for work over the whole map.
/// Building one takes time in proportion to the map.
class Board {
public:
    using Index = std::uint32_t;
    static constexpr Index none = std::numeric_limits<Index>::max();

    struct Tile {
        Hex hex;
        Few<Index, 6> neighbours;
        /// In the order of `CornerName`.
        std::array<Index, 6> nodes{};
        /// `none` at sea.
        Index island = none;
    };

    /// An edge, seen from one of its corners.
    struct Link {
        Index to = none;
        /// With land on at least one side. Any other edge has sea on one.
        bool overLand = false;
    };

    struct Node {
        Corner corner;
        Few<Index, 3> tiles;
        Few<Link, 3> links;
        /// `none` where no land touches the corner.
        Index island = none;

        bool onLand() const { return island != none; }
    };

    explicit Board(const HexMap& hexes);

    /// In reading order, and one for each cell.
    const std::vector<Tile>& tiles() const { return tiles_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    /// The land tiles of each island. Islands are numbered in reading order of their first hex.
    const std::vector<std::vector<Index>>& islands() const { return islands_; }

    /// `none` for frame.
    Index tileAt(Cell cell) const;
    /// `none` for a corner that no hex touches.
    Index nodeAt(Corner corner) const;

private:
    std::size_t slotOf(Cell cell) const;
    void indexCells();
    void join(Index tile);
    void findIslands();

    std::vector<Tile> tiles_;
    std::vector<Node> nodes_;
    std::vector<std::vector<Index>> islands_;
    /// An open-addressed table of tiles by cell.
    std::vector<Index> slots_;
};

/// The hexes that count: the first in each cell. The pointers are good until the map changes.
std::vector<const Hex*> distinctHexes(const HexMap& hexes);

} // namespace tilewright::catan
