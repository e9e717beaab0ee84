#pragma once

#include "model/carcassonne/tile.h"

namespace tilewright::carcassonne {

/// What a tile is, apart from its id, name and count, the order of its features and the way that it is turned.
struct Likeness {
    /// Equal for two tiles only if they are the same tile.
    std::string key;
    /// Turns the tile to the position that `key` describes.
    Rotation rotation = Rotation::None;
};

Likeness likenessOf(const Tile& tile);

} // namespace tilewright::carcassonne
