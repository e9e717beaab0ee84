#pragma once

#include "model/carcassonne/edge_kind.h"
#include "model/carcassonne/grid.h"
#include "model/carcassonne/marks.h"
#include "model/carcassonne/picture.h"
#include "model/common/emblem.h"
#include "model/common/shared.h"
#include "model/common/text.h"

#include <optional>

namespace tilewright::carcassonne {

/// A wall fits any neighbour and closes its feature. A join is the open side of one half of a pair.
enum class FeatureKind : std::uint8_t { City, Road, River, Cloister, Field, Wall, Join, Own };

constexpr auto wordsFor(FeatureKind) {
    return std::to_array<Word>({{"city", "city"},
                                {"road", "road"},
                                {"river", "river"},
                                {"cloister", "cloister"},
                                {"field", "field"},
                                {"wall", "wall\vcarcassonne"},
                                {"join", "join"},
                                {"own", "landscape"}});
}

/// Whether it covers the whole of its sides, and the land behind them.
constexpr bool isArea(FeatureKind kind) {
    return kind == FeatureKind::City || kind == FeatureKind::Own;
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
    /// For `FeatureKind::Own`. It is a copy, so a tile from another designer's set brings its edge along.
    std::optional<Shared<EdgeKind>> own;
    /// Sides of another feature of its kind that it reaches too, so that a tile laid there joins the two.
    Sides shares;

    std::string_view ownId() const { return own ? std::string_view((*own)->id) : std::string_view(); }
    bool operator==(const Feature&) const = default;
};

/// "city", or the name of the designer's own edge.
Text kindOf(const Feature& feature);

/// Whether it is a road, a city, a cloister or an own edge that scores. Fields are worked out apart.
bool takesFigures(const Feature& feature);

struct TileId {
    std::string text;

    auto operator<=>(const TileId&) const = default;
};

inline std::string nameOf(const TileId& id) {
    return id.text;
}

/// What two halves make, when it is the designer's own.
struct OwnPair {
    std::string name;
    std::string text;
    /// Drawn across the seam.
    Emblem emblem;

    bool operator==(const OwnPair&) const = default;
};

struct Direction;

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
    /// Each half has it, so that one can be drawn or copied alone. A pair without it is Barad Dur.
    std::optional<OwnPair> ownPair;
    /// What the rulebook says beside it.
    std::string text;
    /// Only the art and its editor include `direction.h`.
    std::optional<Shared<Direction>> direction;

    bool operator==(const Tile& other) const;
};

/// What people call the tile: its name, or its id if it has none.
inline std::string nameOf(const Tile& tile) {
    return tile.name.empty() ? tile.id.text : tile.name;
}

inline Text calledAs(const Tile& tile) {
    return tile.name.empty() ? Text::verbatim(tile.id.text) : Text::own(tile.name);
}

inline bool isHalfOfOwnPair(const Tile& tile) {
    return tile.pair && tile.ownPair;
}

inline bool isHalfOfBaradDur(const Tile& tile) {
    return tile.pair && !tile.ownPair;
}

/// Its own name, or what both halves' names start with, as "Mill" of "Mill, west half", or else the two names.
Text nameOfPair(const Tile& half, const Tile& other);

/// The first feature that claims a side. Null if none does.
const Feature* featureOn(const Tile& tile, Side side);

/// Its kind. A side that nothing claims is field.
FeatureKind kindOn(const Tile& tile, Side side);

} // namespace tilewright::carcassonne
