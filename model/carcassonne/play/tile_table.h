#pragma once

#include "model/carcassonne/play/move.h"
#include "model/carcassonne/preparation.h"

namespace tilewright::carcassonne {

/// Four sides in one word, 16 bits each. A tile sets one bit a side for what it shows there, and an empty cell sets
/// the bits that its neighbours rule out, so the tile fits where the two share no bit.
using EdgeBits = std::uint64_t;

/// `own` tells the designer's edge kinds apart, from 0.
constexpr EdgeBits edgeBit(Side side, FeatureKind kind, std::size_t own = 0) {
    return EdgeBits{1} << (16 * indexOf(side) + indexOf(kind) + own);
}

constexpr EdgeBits bitsOfSide(Side side) {
    return EdgeBits{0x7fff} << (16 * indexOf(side));
}

/// Every tile shows this bit, and a reserved cell rules it out.
inline constexpr EdgeBits anyTileBit = 0x8000;
static_assert(edgeBit(Side::N, FeatureKind::Own, mostEdgeKinds) == anyTileBit);

/// Whether a new tile may show `own` towards a laid tile that shows `other`.
constexpr bool sidesMatch(FeatureKind own, FeatureKind other) {
    const bool closes = other == FeatureKind::Wall || other == FeatureKind::Join;
    return own == other || own == FeatureKind::Wall || (closes && own != FeatureKind::Join);
}

/// What a tile that shows `shown` rules out for the side `side` of the cell that it faces.
constexpr EdgeBits ruledOutBy(FeatureKind shown, Side side, std::size_t own = 0) {
    const bool closes = shown == FeatureKind::Wall || shown == FeatureKind::Join;
    const EdgeBits anything = bitsOfSide(side) & ~edgeBit(side, FeatureKind::Join);
    return bitsOfSide(side) & ~(edgeBit(side, shown, own) | (closes ? anything : edgeBit(side, FeatureKind::Wall)));
}

/// A road, city, cloister or field of one tile.
struct Part {
    /// As the tile is drawn, before it is turned.
    Feature feature;
    /// Only those that are active.
    EnumSet<Mark> marks;
    /// Indices into `Rules::symbols`, one for each symbol that it shows.
    std::vector<int> symbols;
    /// A bit for each part of the tile: the cities that a field touches, or where a wagon can drive from here.
    std::uint32_t touches = 0;
    /// Whether the tile has another part of this kind.
    bool hasTwin = false;
};

/// A whole road, city, cloister or field.
struct Region {
    /// Sides that still face an empty cell; for a cloister, the empty cells round it.
    int open = 0;
    /// Not counted for fields.
    int tiles = 1;
    int pennants = 0;
    int figures = 0;
    EnumSet<Mark> marks;
    FeatureKind kind = FeatureKind::Field;
    bool hasSymbols = false;
    /// A city of two tiles that was turned into a castle.
    bool isCastle = false;

    bool isFinished() const { return open == 0 && kind != FeatureKind::Field; }
};

/// A tile in one rotation.
struct Face {
    EdgeBits edges = anyTileBit;
    /// For each side of a cell: what is ruled out there when this tile lies beyond it.
    EdgeBits rulesOut = 0;
    EnumMap<Side, FeatureKind> shows;
    EnumMap<Side, PartIndex> sideParts;
    EnumMap<HalfSide, PartIndex> fieldParts;
};

/// All that play needs to know of a tile, worked out once.
struct TileTable {
    /// A tile has room for so many parts, which is more than its sides and half-sides can use.
    static constexpr int mostParts = 30;

    EnumMap<Rotation, Face> faces;
    std::vector<Part> parts;
    /// What each part is before it meets another tile.
    std::vector<Region> regions;
    /// The active marks of the tile and of all its features.
    EnumSet<Mark> marks;
    Shared<Tile> tile;
    /// The copies in play, those of the layout included.
    int count = 0;
    Stack stack = Stack::Land;
    /// Set only while quest arrows are played.
    std::optional<Side> quest;
    /// The other half and this one's open side. Set only while pairs are played.
    std::optional<TileKind> partner;
    Side openSide = Side::N;

    PartIndex bridgePart() const { return static_cast<PartIndex>(parts.size()); }
};

/// Leaves `quest` and `partner` to their module.
TileTable tabulate(const PreparedTile& prepared, EnumSet<Mark> active, std::span<const Symbol> symbols,
                   std::span<const Shared<EdgeKind>> edgeKinds);

} // namespace tilewright::carcassonne
