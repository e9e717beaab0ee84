#pragma once

#include "model/carcassonne/grid.h"
#include "model/carcassonne/marks.h"
#include "model/carcassonne/picture.h"

#include <optional>

namespace tilewright::carcassonne {

/// A wall fits any neighbour and closes its feature. A join is the open side of one half of a pair.
enum class FeatureKind : std::uint8_t { City, Road, River, Cloister, Field, Wall, Join };

constexpr auto wordsFor(FeatureKind) {
    return std::to_array<Word>({{"city", "city"},
                                {"road", "road"},
                                {"river", "river"},
                                {"cloister", "cloister"},
                                {"field", "field"},
                                {"wall", "wall"},
                                {"join", "join"}});
}

/// One connected piece of a tile.
struct Feature {
    FeatureKind kind = FeatureKind::City;
    /// The sides that it claims. A field has `halves` instead.
    Sides sides;
    HalfSides halves;
    /// For a field: a side of each city that it touches.
    Sides cities;
    int pennants = 0;
    Marks marks;
    /// A side of each road or city that it leads to on this tile, where that differs from what is worked out.
    Sides meets;

    bool operator==(const Feature&) const = default;
};

struct TileId {
    std::string text;

    auto operator<=>(const TileId&) const = default;
};

inline std::string nameOf(const TileId& id) {
    return id.text;
}

struct Tile {
    TileId id;
    std::string name;
    int count = 1;
    /// Fields are worked out from the rest unless one is listed here.
    std::vector<Feature> features;
    /// The marks that belong to no one feature.
    Marks marks;
    /// The side that its quest arrow points to.
    std::optional<Side> quest;
    /// The other half of a pair.
    std::optional<TileId> pair;
    /// Shown in place of the art that is drawn from the features.
    std::optional<Picture> picture;

    bool operator==(const Tile&) const = default;
};

/// What people call the tile: its name, or its id if it has none.
inline std::string nameOf(const Tile& tile) {
    return tile.name.empty() ? tile.id.text : tile.name;
}

/// The kind of the first feature that claims a side. A side that nothing claims is field.
FeatureKind kindOn(const Tile& tile, Side side);

} // namespace tilewright::carcassonne
