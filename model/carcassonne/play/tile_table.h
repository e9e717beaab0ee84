#pragma once

#include "model/carcassonne/play/move.h"
#include "model/carcassonne/preparation.h"
#include "model/rules/kinds.h"

#include <bitset>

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

/// Symbols, marks or pennants of one kind, as the designer's rules know them.
struct Sign {
    rules::KindId kind;
    int count = 1;
    /// None for those on the tile as a whole.
    PartIndex part = noPart;
};

/// A road, city, cloister or field of one tile.
struct Part {
    /// As the tile is drawn, before it is turned.
    Feature feature;
    /// Only those that are active.
    EnumSet<Mark> marks;
    /// What the designer's rules call it.
    rules::KindId name = rules::noKind;
    /// By PieceKind: those that may not claim it, although their footing has its kind.
    std::bitset<256> closedTo;
    /// For one that a module has appended: the tile's feature or mark that shows it.
    std::variant<std::monostate, std::size_t, AnyMark> shownBy;
    /// A bit for each part of the tile: the cities that a field touches, or the features that this one leads to.
    std::uint32_t touches = 0;
    /// Whether the tile has another part of this kind.
    bool hasTwin = false;
    /// It came in play, and is not in the tile's picture.
    bool isAdded = false;
};

/// A whole road, city, cloister or field.
struct Region {
    EnumSet<Mark> marks;
    /// The node that stands for all of its nodes, and how many they are.
    Node root = noNode;
    int nodes = 1;
    /// Sides that still face an empty cell; for a cloister, the empty cells round it.
    int open = 0;
    /// Not counted for fields.
    int tiles = 1;
    int pennants = 0;
    std::int16_t figures = 0;
    FeatureKind kind = FeatureKind::Field;
    /// A sieve for the signs on it and its tiles: each kind sets one of the bits.
    std::uint8_t signs : 5 = 0;
    /// Its parts are closed to some pieces.
    bool isChoosy : 1 = false;
    /// It is finished by the cells round it, as a cloister is.
    bool isSite : 1 = false;
    /// A module has made something else of it. It is not scored as usual, and its figures are out of the game's way.
    bool isConverted : 1 = false;

    bool isFinished() const { return open == 0 && kind != FeatureKind::Field; }
    bool operator==(const Region&) const = default;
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
    /// Those of one part follow each other.
    std::vector<Sign> signs;
    /// Like `Region::signs`, for the signs and features of the whole tile.
    std::uint64_t sieve = 0;
    bool hasCloister = false;
    bool hasSharedSide = false;
    Shared<Tile> tile;
    /// The copies in play, those of the layout included.
    int count = 0;
    Stack stack = landStack;
    /// Its places in the rulebook's `tiles` and `stacks`.
    TileKind kind = 0;
    std::size_t pile = 0;
    /// The piece that it is, if it is not drawn.
    PieceKind piece = noPiece;
    /// How many parts a variant of it may add.
    int spareParts = 0;
    /// What the designer's rules would make of such a part.
    struct Spare {
        rules::KindId name = rules::noKind;
        std::uint8_t signs = 0;
        std::uint64_t sieve = 0;
    };
    EnumMap<FeatureKind, Spare> spares;
    /// Which way it is turned matters, even where its parts come to lie the same.
    bool hasDirection = false;
    /// It limits where later tiles go, so its place in a layout's order matters.
    bool bindsLaterTiles = false;

    int nodes() const { return static_cast<int>(parts.size()) + spareParts; }
};

TileTable tabulate(const PreparedTile& prepared, EnumSet<Mark> active, std::span<const Shared<EdgeKind>> edgeKinds);

} // namespace tilewright::carcassonne
