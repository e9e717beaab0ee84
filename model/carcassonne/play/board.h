#pragma once

#include "model/carcassonne/play/cell_index.h"
#include "model/carcassonne/play/rules.h"

namespace tilewright::carcassonne {

inline constexpr Node noNode = -1;

/// The way to the eight cells round one.
inline constexpr std::array<Cell, 8> ringSteps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell operator+(Cell cell, Cell step) {
    return {cell.x + step.x, cell.y + step.y};
}

/// Whether they are the same cell or touch, at a corner too.
constexpr bool areNear(Cell a, Cell b) {
    return a.x - b.x <= 1 && b.x - a.x <= 1 && a.y - b.y <= 1 && b.y - a.y <= 1;
}

/// A tile on the table.
struct Laid {
    Cell at;
    TileKind kind = 0;
    Node firstNode = 0;
    Rotation rotation = Rotation::None;
    /// A bridge runs north to south, or with a quarter turn west to east.
    std::optional<Rotation> bridge;

    Node node(PartIndex part) const { return firstNode + part; }
};

/// An empty cell beside a tile.
struct Opening {
    Cell at;
    EdgeBits ruledOut = 0;
    std::uint8_t neighbours = 0;
};

/// The tiles on the table and the features that they form. It asks no questions: any tile may be laid on any empty
/// cell, and sides that do not match close each other.
class Board {
public:
    explicit Board(const Rules& rules);

    /// In the order laid.
    const std::vector<Laid>& tiles() const { return laid_; }
    const std::vector<Opening>& openings() const { return openings_; }
    /// Both are null where there is none.
    const Laid* tileAt(Cell cell) const;
    const Opening* openingAt(Cell cell) const;

    const TileTable& tableOf(const Laid& tile) const { return (*rules_)[tile.kind]; }
    /// With its bridge.
    Face faceOf(const Laid& tile) const;
    PartIndex partCount(const Laid& tile) const {
        return static_cast<PartIndex>(tableOf(tile).bridgePart() + (tile.bridge ? 1 : 0));
    }

    /// Each part of each tile is a node, and the nodes of one feature have the same root.
    Node rootOf(Node node) const { return piece(node).root; }
    const Region& region(Node node) const { return piece(rootOf(node)).region; }
    Region& region(Node node) { return piece(rootOf(node)).region; }
    const Laid& tileOf(Node node) const { return laid_[static_cast<std::size_t>(piece(node).tile)]; }
    PartIndex indexOfPart(Node node) const { return static_cast<PartIndex>(node - tileOf(node).firstNode); }
    /// A bridge is a plain road, given as it would be drawn on the unturned tile.
    const Part& partOf(Node node) const;
    Node nodeAt(Cell cell, PartIndex part) const { return tileAt(cell)->node(part); }

    /// Visits every node of the feature.
    void forEachNode(Node start, const auto& visit) const {
        Node node = start;
        do {
            visit(node);
            node = piece(node).next;
        } while (node != start);
    }

    bool anyNode(Node start, const auto& test) const {
        bool found = false;
        forEachNode(start, [&](Node node) { found = found || test(node); });
        return found;
    }

    /// Visits the root of every feature.
    void forEachRegion(const auto& visit) const {
        for (Node node = 0; node < static_cast<Node>(pieces_.size()); ++node) {
            if (rootOf(node) == node) {
                visit(node);
            }
        }
    }

    /// The cells that a feature lies on, each once.
    std::vector<Cell> cellsOf(Node node) const;
    /// The roots of the cities that a field touches, each once. The span is good until this thread's next call.
    std::span<const Node> citiesOf(Node field) const;
    /// The roots of the features that the last tile finished.
    const std::vector<Node>& justFinished() const { return finished_; }

    void lay(const Placement& placement, std::optional<Rotation> bridge = std::nullopt);
    /// Both of its ends must face empty cells.
    void addBridge(Cell cell, Rotation direction);
    /// For a cell beside a tile.
    void setReserved(Cell cell, bool reserved);

private:
    struct Piece {
        Node root = noNode;
        /// The nodes of a feature form a ring.
        Node next = noNode;
        int tile = 0;
        int size = 1;
        /// Up to date only in the root.
        Region region;
    };

    struct Site {
        Cell at;
        int tile = -1;
        int opening = -1;
        bool nearCloister = false;
    };

    const Piece& piece(Node node) const { return pieces_[static_cast<std::size_t>(node)]; }
    Piece& piece(Node node) { return pieces_[static_cast<std::size_t>(node)]; }
    const Site* findSite(Cell cell) const;
    /// The reference is good until the next call.
    Site& site(Cell cell);
    void addPieces(const Laid& tile);
    void startBridge(const Laid& tile);
    int tilesShared(Node few, Node many) const;
    void face(Site& empty, EdgeBits ruledOut);
    void fill(Site& filled);
    void connect(const Laid& tile, const Face& own, Side side, const Laid& other);
    void countCloisters(const Laid& tile, bool nearCloister);
    void close(Node node, int sides);
    void unite(Node a, Node b);

    const Rules* rules_;
    std::vector<Laid> laid_;
    std::vector<Piece> pieces_;
    std::vector<Site> sites_;
    CellIndex index_;
    std::vector<Opening> openings_;
    std::vector<Node> finished_;
};

/// The two sides that a bridge joins.
constexpr std::array<Side, 2> endsOf(Rotation bridge) {
    return {turned(Side::N, bridge), turned(Side::S, bridge)};
}

/// The face with a road across it, which is the part `part`.
Face bridged(Face face, Rotation bridge, PartIndex part);

} // namespace tilewright::carcassonne
