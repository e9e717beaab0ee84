#include "model/carcassonne/play/board.h"

#include "model/common/per_thread.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tilewright::carcassonne {
namespace {

constexpr std::size_t smallestIndex = 512;
/// Cells that a tile may add to the index, and how many places the index keeps for each cell.
constexpr std::size_t cellsOfATile = 5;
constexpr std::size_t placesPerCell = 3;

constexpr std::size_t sieveWordBits = 64;
std::vector<std::uint64_t>& citySieve() {
    return perThread([] { return std::vector<std::uint64_t>(); });
}

std::vector<Node>& siftedCities() {
    return perThread([] { return std::vector<Node>(); });
}

} // namespace

bool Laid::operator==(const Laid& other) const {
    return at == other.at && kind() == other.kind() && rotation == other.rotation && bars == other.bars &&
           face().edges == other.face().edges;
}

void Board::reserve(engine::BlockPlan& plan, engine::Slot<Board> slot, const Bounds& most) {
    const std::size_t places = std::bit_ceil(placesPerCell * (most.tiles + most.openings + cellsOfATile));
    plan.reserve(slot, &Board::laid_, most.tiles);
    plan.reserve(slot, &Board::openings_, most.openings);
    plan.reserve(slot, &Board::index_, std::max(places, smallestIndex));
    plan.reserve(slot, &Board::links_, most.nodes);
    plan.reserve(slot, &Board::regions_, most.nodes);
    // A tile can finish no part but its own and those of the tiles round it.
    plan.reserve(slot, &Board::finished_, (1 + ringSteps.size()) * most.nodesOfATile + most.finishedFromAfar);
}

void Board::start(const Bounds& most) {
    rebuildIndex(smallestIndex);
    citySieve().reserve(most.nodes / sieveWordBits + 1);
    siftedCities().reserve(most.nodes);
}

std::size_t Board::placeInIndex(Cell cell) const {
    // Steps of irrational length along both axes scatter lines and blocks of cells evenly.
    std::size_t place =
        (static_cast<std::uint32_t>(cell.x) * 0xc13fa9a9U + static_cast<std::uint32_t>(cell.y) * 0x91e10da5U) >>
        indexShift_;
    for (Entry found = index_[place]; found != 0; found = index_[place]) {
        if (cell == (found > 0 ? laid_[static_cast<std::size_t>(found - 1)].at
                               : openings_[static_cast<std::size_t>(-found - 1)].at)) {
            break;
        }
        place = (place + 1) & (index_.size() - 1);
    }
    return place;
}

void Board::rebuildIndex(std::size_t size) {
    static constexpr std::array<Entry, smallestIndex> vacant{};
    index_.clear();
    while (index_.size() < size) {
        index_.append(vacant);
    }
    indexShift_ = 32 - std::countr_zero(size);
    for (Entry number = 0; const Laid& tile : laid_) {
        entry(tile.at) = ++number;
    }
    for (Entry number = 0; const Opening& opening : openings_) {
        entry(opening.at) = --number;
    }
}

const Laid* Board::tileAt(Cell cell) const {
    const Entry found = index_[placeInIndex(cell)];
    return found > 0 ? &laid_[static_cast<std::size_t>(found - 1)] : nullptr;
}

const Opening* Board::openingAt(Cell cell) const {
    const Entry found = index_[placeInIndex(cell)];
    return found < 0 ? &openings_[static_cast<std::size_t>(-found - 1)] : nullptr;
}

std::vector<Cell> Board::cellsOf(Node node) const {
    std::vector<Cell> cells;
    forEachNode(node, [&](Node each) { cells.push_back(tileOf(each).at); });
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    return cells;
}

std::span<const Node> Board::citiesOf(Node field) const {
    // A field may span most of the table and meet each city many times, so the roots are sifted through bits.
    std::vector<std::uint64_t>& words = citySieve();
    words.assign(links_.size() / sieveWordBits + 1, 0);
    forEachNode(field, [&](Node node) {
        const Node first = tileOf(node).firstNode;
        for (std::uint32_t rest = partOf(node).touches; rest != 0; rest &= rest - 1) {
            const auto city = static_cast<std::size_t>(rootOf(first + std::countr_zero(rest)));
            words[city / sieveWordBits] |= std::uint64_t{1} << (city % sieveWordBits);
        }
    });
    std::vector<Node>& cities = siftedCities();
    cities.clear();
    Node first = 0;
    for (std::uint64_t rest : words) {
        for (; rest != 0; rest &= rest - 1) {
            cities.push_back(first + std::countr_zero(rest));
        }
        first += Node{sieveWordBits};
    }
    return cities;
}

void Board::lay(const TileTable& table, Cell at, Rotation rotation) {
    if (placesPerCell * (laid_.size() + openings_.size() + cellsOfATile) > index_.size()) {
        rebuildIndex(2 * index_.size());
    }
    finished_.clear();
    Entry& here = entry(at);
    const bool besideCloister = here < 0 && takeOpening(here);
    const Laid& tile = laid_.push_back({at, &table, static_cast<Node>(links_.size()), rotation, 0, besideCloister});
    here = static_cast<Entry>(laid_.size());
    addParts(tile);

    // A cloister at a corner of this tile is beside one of its neighbours.
    bool nearCloister = besideCloister;
    for (const Side side : every<Side>) {
        const Cell cell = neighbour(at, side);
        Entry& beside = entry(cell);
        if (beside > 0) {
            Laid& other = laid_[static_cast<std::size_t>(beside - 1)];
            nearCloister |= other.besideCloister;
            other.besideCloister |= table.hasCloister;
            if (table.hasSharedSide || other.table->hasSharedSide) [[unlikely]] {
                joinSharers(tile, side, other);
                joinSharers(other, opposite(side), tile);
            }
            connect(tile, side, other);
            continue;
        }
        if (beside == 0) {
            openings_.push_back({cell});
            beside = -static_cast<Entry>(openings_.size());
        }
        Opening& opening = openings_[static_cast<std::size_t>(-beside - 1)];
        nearCloister |= opening.besideCloister;
        opening.besideCloister |= table.hasCloister;
        opening.ruledOut |= tile.face().rulesOut & bitsOfSide(opposite(side));
        ++opening.neighbours;
    }
    countCloisters(tile, nearCloister);
}

/// Says whether it was beside a cloister.
bool Board::takeOpening(Entry opening) {
    Opening& taken = openings_[static_cast<std::size_t>(-opening - 1)];
    const bool besideCloister = taken.besideCloister;
    entry(openings_.back().at) = opening;
    taken = openings_.back();
    openings_.pop_back();
    return besideCloister;
}

void Board::refit(Cell cell, const TileTable& variant) {
    Laid& tile = laidAt(cell);
    for (std::size_t part = tile.table->regions.size(); part < variant.regions.size(); ++part) {
        const Node node = tile.node(static_cast<PartIndex>(part));
        link(node).region = addRegion(variant.regions[part], node);
    }
    for (std::size_t part = variant.regions.size(); part < tile.table->regions.size(); ++part) {
        const Node node = tile.node(static_cast<PartIndex>(part));
        region(node).root = static_cast<Node>(std::exchange(freeRegion_, link(node).region));
        link(node).region = noRegion;
    }
    tile.table = &variant;
    for (const Side side : every<Side>) {
        if (const Entry beside = entry(neighbour(cell, side)); beside < 0) {
            EdgeBits& ruledOut = openings_[static_cast<std::size_t>(-beside - 1)].ruledOut;
            const EdgeBits facing = bitsOfSide(opposite(side));
            ruledOut = (ruledOut & ~facing) | (tile.face().rulesOut & facing);
        }
    }
}

void Board::setReserved(Cell cell, bool reserved) {
    if (const Entry found = entry(cell); found < 0) {
        EdgeBits& ruledOut = openings_[static_cast<std::size_t>(-found - 1)].ruledOut;
        ruledOut = reserved ? ruledOut | anyTileBit : ruledOut & ~anyTileBit;
    }
}

inline std::uint32_t Board::addRegion(const Region& alone, Node node) {
    std::uint32_t number = freeRegion_;
    if (number == noRegion) {
        number = static_cast<std::uint32_t>(regions_.size());
        regions_.push_back(alone);
    } else {
        freeRegion_ = static_cast<std::uint32_t>(std::exchange(regions_[number], alone).root);
    }
    regions_[number].root = node;
    return number;
}

void Board::addParts(const Laid& tile) {
    const auto number = static_cast<std::uint32_t>(laid_.size() - 1);
    Node node = tile.firstNode;
    for (const Region& alone : tile.table->regions) {
        links_.push_back({addRegion(alone, node), node, number});
        if (alone.isFinished()) {
            finished_.push_back(node);
        }
        ++node;
    }
    for (int spare = 0; spare < tile.table->spareParts; ++spare) {
        links_.push_back({noRegion, node++, number});
    }
}

void Board::connect(const Laid& tile, Side side, const Laid& other) {
    const Face& own = tile.face();
    const Face& theirs = other.face();
    const Side back = opposite(side);
    const PartIndex ownPart = own.sideParts[side];
    const PartIndex theirPart = theirs.sideParts[back];
    const bool alike = own.shows[side] == theirs.shows[back] && (own.edges & theirs.rulesOut & bitsOfSide(side)) == 0;
    if (alike && ownPart != noPart && theirPart != noPart) {
        unite(other.node(theirPart), tile.node(ownPart));
        close(tile.node(ownPart), 2);
    } else {
        if (ownPart != noPart) {
            close(tile.node(ownPart), 1);
        }
        if (theirPart != noPart) {
            close(other.node(theirPart), 1);
        }
    }
    for (std::size_t half = 0; alike && half < 2; ++half) {
        const PartIndex ownField = own.fieldParts.values[2 * indexOf(side) + half];
        const PartIndex theirField = theirs.fieldParts.values[2 * indexOf(back) + 1 - half];
        if (ownField != noPart && theirField != noPart) {
            unite(other.node(theirField), tile.node(ownField));
        }
    }
}

void Board::countCloisters(const Laid& tile, bool mayHaveNeighbours) {
    const auto closeCloistersOf = [this](const Laid& holder) {
        for (const Node node : holder.table->hasCloister ? holder.nodes() : engine::Ids<Node>()) {
            if (region(node).kind == FeatureKind::Cloister) {
                close(node, 1);
            }
        }
    };
    for (std::size_t way = 0; tile.table->hasCloister && way < ringSteps.size(); ++way) {
        if (tileAt(tile.at + ringSteps[way]) != nullptr) {
            closeCloistersOf(tile);
        }
    }
    for (std::size_t way = 0; mayHaveNeighbours && way < ringSteps.size(); ++way) {
        if (const Laid* around = tileAt(tile.at + ringSteps[way])) {
            closeCloistersOf(*around);
        }
    }
}

void Board::close(Node node, int sides) {
    if (Region& closed = region(node); (closed.open -= sides) == 0) {
        finished_.push_back(closed.root);
    }
}

int Board::tilesShared(Node few, Node many) const {
    int shared = 0;
    forEachNode(few, [&](Node node) {
        if (!partOf(node).hasTwin) {
            return;
        }
        bool inBoth = false;
        bool counted = false;
        for (const Node twin : tileOf(node).nodes()) {
            inBoth = inBoth || areJoined(twin, many);
            counted = counted || (twin < node && areJoined(twin, few));
        }
        shared += inBoth && !counted ? 1 : 0;
    });
    return shared;
}

void Board::unite(Node a, Node b) {
    std::uint32_t kept = link(a).region;
    std::uint32_t freed = link(b).region;
    if (kept == freed) {
        return;
    }
    if (regions_[kept].nodes < regions_[freed].nodes) {
        std::swap(kept, freed);
    }
    Region& whole = regions_[kept];
    Region& added = regions_[freed];
    if (whole.kind != FeatureKind::Field) {
        whole.tiles += added.tiles - tilesShared(added.root, whole.root);
    }
    whole.nodes += added.nodes;
    whole.open += added.open;
    whole.pennants += added.pennants;
    whole.figures = static_cast<std::int16_t>(whole.figures + added.figures);
    whole.marks = whole.marks | added.marks;
    whole.signs |= added.signs;
    forEachNode(added.root, [&](Node node) { link(node).region = kept; });
    std::swap(link(whole.root).next, link(added.root).next);
    added.root = static_cast<Node>(std::exchange(freeRegion_, freed));
}

void Board::joinSharers(const Laid& tile, Side side, const Laid& other) {
    for (const Node node : tile.nodes()) {
        if (turned(partOf(node).feature.shares, tile.rotation).contains(side)) {
            if (other.face().shows[opposite(side)] == region(node).kind) {
                unite(tile.node(tile.face().sideParts[side]), node);
            }
            close(node, 1);
        }
    }
}

void Board::forEachNeighbour(Node node, const std::function<void(Node)>& visit) const {
    const Laid& tile = tileOf(node);
    const Feature& feature = partOf(node).feature;
    const auto beyond = [&](Side side) {
        const Laid* other = tileAt(neighbour(tile.at, side));
        return other != nullptr && other->face().shows[opposite(side)] == tile.face().shows[side] ? other : nullptr;
    };
    for (const Side side : turned(feature.sides | feature.shares, tile.rotation)) {
        if (const Laid* other = beyond(side); other != nullptr && other->face().sideParts[opposite(side)] != noPart) {
            visit(other->node(other->face().sideParts[opposite(side)]));
        }
    }
    for (const HalfSide half : turned(feature.halves, tile.rotation)) {
        if (const Laid* other = beyond(sideOf(half));
            other != nullptr && other->face().fieldParts[facing(half)] != noPart) {
            visit(other->node(other->face().fieldParts[facing(half)]));
        }
    }
}

int Board::openEndsOf(Node node) const {
    const Laid& tile = tileOf(node);
    const Feature& feature = partOf(node).feature;
    int open = 0;
    for (const Side side : turned(feature.sides | feature.shares, tile.rotation)) {
        open += tileAt(neighbour(tile.at, side)) == nullptr ? 1 : 0;
    }
    for (const HalfSide half : turned(feature.halves, tile.rotation)) {
        open += tileAt(neighbour(tile.at, sideOf(half))) == nullptr ? 1 : 0;
    }
    return open;
}

void Board::reopen(Node node) {
    ++region(node).open;
    relist(node);
}

void Board::relist(Node node) {
    finished_.removeIf([&](Node listed) { return areJoined(listed, node); });
    if (region(node).isFinished()) {
        finished_.push_back(rootOf(node));
    }
}

void Board::join(Node a, Node b) {
    if (!areJoined(a, b)) {
        unite(a, b);
        relist(a);
    }
}

void Board::unjoin(Node node) {
    auto& nodes = perThread([] { return std::vector<Node>(); });
    nodes.clear();
    forEachNode(node, [&](Node each) { nodes.push_back(each); });
    finished_.removeIf([&](Node listed) { return areJoined(listed, node); });
    region(node).root = static_cast<Node>(std::exchange(freeRegion_, link(node).region));
    for (const Node each : nodes) {
        Region alone = tileOf(each).table->regions[static_cast<std::size_t>(each - tileOf(each).firstNode)];
        alone.open = alone.kind == FeatureKind::Field ? 0 : openEndsOf(each);
        link(each).region = addRegion(alone, each);
        link(each).next = each;
    }
    for (const Node each : nodes) {
        forEachNeighbour(each, [this, each](Node other) { unite(each, other); });
    }
    for (const Node each : nodes) {
        if (rootOf(each) == each) {
            relist(each);
        }
    }
}

} // namespace tilewright::carcassonne
