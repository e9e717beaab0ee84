#pragma once

#include "model/carcassonne/layout/survey.h"

namespace tilewright::carcassonne {

/// What putting a tile down would make of the layout. The preview shows it, and the drop commits it.
struct Laying {
    std::vector<LaidTile> layout;
    /// Where the tile is in it.
    std::size_t index = 0;
    /// What would be wrong that was not before.
    std::vector<Text> objections;
    /// Whether it would touch no other tile.
    bool standsApart = false;
};

/// A tile held over a starting layout.
class TileInHand {
public:
    /// A further copy, to be laid last.
    TileInHand(std::shared_ptr<const Rulebook> rules, std::vector<LaidTile> layout, TileId tile);
    /// One that was lifted from the layout. It keeps its place in the order.
    TileInHand(std::shared_ptr<const Rulebook> rules, std::vector<LaidTile> layout, std::size_t lifted);

    const TileId& tile() const { return tile_; }
    /// The layout without it.
    const std::vector<LaidTile>& others() const { return others_; }

    /// Takes the first turn from `wanted` on that fits, or `wanted` if none does. It replaces a tile in that cell.
    Laying over(Cell cell, Rotation wanted) const;
    /// The empty cells beside the layout where nothing would object.
    std::vector<Cell> legalCells() const;

private:
    Laying exactly(Cell cell, Rotation rotation) const;

    std::shared_ptr<const Rulebook> rules_;
    TileId tile_;
    std::vector<LaidTile> others_;
    std::size_t index_;
};

/// The last tile of the layout in this cell.
std::optional<std::size_t> laidAt(std::span<const LaidTile> layout, Cell cell);

} // namespace tilewright::carcassonne
