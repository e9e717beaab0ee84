#pragma once

#include "model/carcassonne/play/rulebook.h"

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace tilewright::carcassonne {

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
    /// The rulebook's, or a module's variant of it.
    const TileTable* table = nullptr;
    Node firstNode = 0;
    Rotation rotation = Rotation::None;
    /// While anything bars the tile, no figure may come to it.
    std::uint8_t bars = 0;
    bool besideCloister = false;

    TileKind kind() const { return table->kind; }
    const Face& face() const { return table->faces[rotation]; }
    Node node(PartIndex part) const { return firstNode + part; }
    engine::Ids<Node> nodes() const {
        const auto first = static_cast<std::uint32_t>(firstNode);
        return {first, first + static_cast<std::uint32_t>(table->regions.size())};
    }
    bool operator==(const Laid& other) const;
};

/// An empty cell beside a tile.
struct Opening {
    Cell at;
    EdgeBits ruledOut = 0;
    std::uint8_t neighbours = 0;
    bool besideCloister = false;

    bool isReserved() const { return (ruledOut & anyTileBit) != 0; }
    bool operator==(const Opening&) const = default;
};

/// The tiles on the table and the features that they form. It asks no questions: any tile may be laid on any empty
/// cell, and sides that do not match close each other.
class Board {
public:
    static void reserve(engine::BlockPlan& plan, engine::Slot<Board> slot, const Bounds& most);
    /// For a new block.
    void start(const Bounds& most);

    /// In the order laid.
    const engine::List<Laid>& tiles() const { return laid_; }
    const engine::List<Opening>& openings() const { return openings_; }
    /// Both are null where there is none.
    const Laid* tileAt(Cell cell) const;
    const Opening* openingAt(Cell cell) const;

    const Region& region(Node node) const { return regions_[link(node).region]; }
    Region& region(Node node) { return regions_[link(node).region]; }
    Node rootOf(Node node) const { return region(node).root; }
    bool areJoined(Node a, Node b) const { return link(a).region == link(b).region; }
    const Laid& tileOf(Node node) const { return laid_[link(node).tile]; }
    PartIndex indexOfPart(Node node) const { return static_cast<PartIndex>(node - tileOf(node).firstNode); }
    const Part& partOf(Node node) const {
        const Laid& tile = tileOf(node);
        return tile.table->parts[static_cast<std::size_t>(node - tile.firstNode)];
    }
    Node nodeAt(Cell cell, PartIndex part) const { return tileAt(cell)->node(part); }

    /// Visits every node of the feature.
    void forEachNode(Node start, const auto& visit) const {
        Node node = start;
        do {
            visit(node);
            node = link(node).next;
        } while (node != start);
    }

    bool anyNode(Node start, const auto& test) const {
        Node node = start;
        do {
            if (test(node)) {
                return true;
            }
            node = link(node).next;
        } while (node != start);
        return false;
    }

    /// Visits the root of every feature.
    void forEachRegion(const auto& visit) const {
        for (Node node = 0; node < static_cast<Node>(links_.size()); ++node) {
            if (link(node).region != noRegion && rootOf(node) == node) {
                visit(node);
            }
        }
    }

    /// Visits the parts that this one is joined to across its sides.
    void forEachNeighbour(Node node, const std::function<void(Node)>& visit) const;
    /// How many of its sides, or a field's half-sides, face an empty cell.
    int openEndsOf(Node node) const;

    /// The cells that a feature lies on, each once.
    std::vector<Cell> cellsOf(Node node) const;
    /// The roots of the cities that a field touches, each once. The span is good until this thread's next call.
    std::span<const Node> citiesOf(Node field) const;
    /// The roots of the features that the last tile finished.
    const engine::List<Node>& justFinished() const { return finished_; }

    void lay(const TileTable& table, Cell at, Rotation rotation);
    /// Puts a variant in a tile's place. The parts that it adds or drops must face empty cells.
    void refit(Cell cell, const TileTable& variant);
    /// For a cell beside a tile. No tile fits a reserved one.
    void setReserved(Cell cell, bool reserved);
    /// A feature has so many fewer open ends. It is just finished if none is left.
    void close(Node node, int sides);
    /// It has one more, and is not finished.
    void reopen(Node node);
    /// These two are for features with sides. Each leaves those that are then whole as just finished.
    void join(Node a, Node b);
    /// Undoes every `join` of a feature. The caller counts its figures again.
    void unjoin(Node node);
    void bar(Cell cell) { ++laidAt(cell).bars; }
    void unbar(Cell cell) { --laidAt(cell).bars; }

    bool operator==(const Board&) const = default;

private:
    static constexpr std::uint32_t noRegion = std::numeric_limits<std::uint32_t>::max();

    struct Link {
        /// None for a spare part.
        std::uint32_t region = noRegion;
        /// The nodes of a feature form a ring.
        Node next = noNode;
        std::uint32_t tile = 0;

        bool operator==(const Link&) const = default;
    };

    /// A tile's number from 1, or less an opening's, or 0 for neither.
    using Entry = int;

    const Link& link(Node node) const { return links_[static_cast<std::size_t>(node)]; }
    Link& link(Node node) { return links_[static_cast<std::size_t>(node)]; }
    Laid& laidAt(Cell cell) { return laid_[static_cast<std::size_t>(entry(cell) - 1)]; }
    std::size_t placeInIndex(Cell cell) const;
    Entry& entry(Cell cell) { return index_[placeInIndex(cell)]; }
    void rebuildIndex(std::size_t size);
    bool takeOpening(Entry opening);
    std::uint32_t addRegion(const Region& alone, Node node);
    void addParts(const Laid& tile);
    void connect(const Laid& tile, Side side, const Laid& other);
    void countCloisters(const Laid& tile, bool mayHaveNeighbours);
    int tilesShared(Node few, Node many) const;
    void joinSharers(const Laid& tile, Side side, const Laid& other);
    void relist(Node node);
    void unite(Node a, Node b);

    engine::List<Laid> laid_;
    engine::List<Opening> openings_;
    /// A hash table by cell. It grows with the table, so that a copy takes no more than is in use.
    engine::List<Entry> index_;
    engine::List<Link> links_;
    engine::List<Region> regions_;
    engine::List<Node> finished_;
    /// The regions that were merged into others are used again. Their `root`s chain them.
    std::uint32_t freeRegion_ = noRegion;
    int indexShift_ = 0;
};

} // namespace tilewright::carcassonne
