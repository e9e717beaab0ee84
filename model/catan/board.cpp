#include "model/catan/board.h"

#include <bit>

namespace tilewright::catan {

std::vector<const Hex*> distinctHexes(const HexMap& hexes) {
    std::vector<const Hex*> distinct;
    distinct.reserve(hexes.size());
    for (const Hex& hex : hexes) {
        if (distinct.empty() || distinct.back()->at != hex.at) {
            distinct.push_back(&hex);
        }
    }
    return distinct;
}

Board::Board(const HexMap& hexes) {
    const std::vector<const Hex*> distinct = distinctHexes(hexes);
    tiles_.reserve(distinct.size());
    for (const Hex* hex : distinct) {
        tiles_.push_back({.hex = *hex});
    }
    indexCells();
    nodes_.reserve(tiles_.size() * 5 / 2);
    for (Index tile = 0; tile < tiles_.size(); ++tile) {
        join(tile);
    }
    findIslands();
}

std::size_t Board::slotOf(Cell cell) const {
    const std::uint64_t key =
        (std::uint64_t{static_cast<std::uint32_t>(cell.row)} << 32) | static_cast<std::uint32_t>(cell.column);
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = ((key * 0x9e3779b97f4a7c15) >> (64 - std::bit_width(mask))) & mask;
    while (slots_[slot] != none && tiles_[slots_[slot]].hex.at != cell) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

void Board::indexCells() {
    slots_.assign(std::bit_ceil(tiles_.size() * 3 + 2), none);
    for (Index tile = 0; tile < tiles_.size(); ++tile) {
        slots_[slotOf(tiles_[tile].hex.at)] = tile;
    }
}

Board::Index Board::tileAt(Cell cell) const {
    return slots_[slotOf(cell)];
}

Board::Index Board::nodeAt(Corner corner) const {
    for (int name = 0; name < 3; ++name, corner = corner.fromNextHex()) {
        if (const Index tile = tileAt(corner.cell); tile != none) {
            return tiles_[tile].nodes[indexOf(corner.name)];
        }
    }
    return none;
}

// A corner or an edge is made by the first tile that has it, and found again by the later ones.
void Board::join(Index tile) {
    Tile& own = tiles_[tile];
    std::array<Index, 6> across{};
    for (const Side side : every<Side>) {
        across[indexOf(side)] = tileAt(neighbour(own.hex.at, side));
    }
    for (std::size_t name = 0; name < 6; ++name) {
        const Index ahead = across[name];
        const Index behind = across[(name + 5) % 6];
        if (ahead < tile) {
            own.nodes[name] = tiles_[ahead].nodes[(name + 4) % 6];
        } else if (behind < tile) {
            own.nodes[name] = tiles_[behind].nodes[(name + 2) % 6];
        } else {
            own.nodes[name] = static_cast<Index>(nodes_.size());
            nodes_.push_back({.corner = {own.hex.at, static_cast<CornerName>(name)}});
        }
        nodes_[own.nodes[name]].tiles.add(tile);
    }
    for (std::size_t side = 0; side < 6; ++side) {
        const Index other = across[side];
        if (other != none) {
            own.neighbours.add(other);
        }
        if (other > tile) {
            const bool overLand = isLand(own.hex.terrain) || (other != none && isLand(tiles_[other].hex.terrain));
            const Index from = own.nodes[side];
            const Index to = own.nodes[(side + 1) % 6];
            nodes_[from].links.add({to, overLand});
            nodes_[to].links.add({from, overLand});
        }
    }
}

void Board::findIslands() {
    const auto isUnclaimed = [&](Index tile) {
        return isLand(tiles_[tile].hex.terrain) && tiles_[tile].island == none;
    };
    for (Index first = 0; first < tiles_.size(); ++first) {
        if (!isUnclaimed(first)) {
            continue;
        }
        const auto island = static_cast<Index>(islands_.size());
        std::vector<Index>& members = islands_.emplace_back(1, first);
        tiles_[first].island = island;
        for (std::size_t done = 0; done < members.size(); ++done) {
            const Tile& tile = tiles_[members[done]];
            for (const Index node : tile.nodes) {
                nodes_[node].island = island;
            }
            for (const Index next : tile.neighbours) {
                if (isUnclaimed(next)) {
                    tiles_[next].island = island;
                    members.push_back(next);
                }
            }
        }
    }
}

} // namespace tilewright::catan
