#include "model/catan/analysis/figures.h"

#include "model/catan/analysis/openings.h"
#include "model/catan/modules/districts/districts.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/placement.h"
#include "model/catan/regions.h"

#include <deque>
#include <numbers>

namespace tilewright::catan {
namespace {

using Index = Board::Index;

/// Spreads out from the camps. A hex that already holds barbarians extends a chain for nothing.
void traceChains(const Board& board, std::vector<BarbarianReach>& reach) {
    std::deque<Index> queue;
    for (Index tile = 0; tile < board.tiles().size(); ++tile) {
        if (board.tiles()[tile].hex.camp) {
            reach[tile].steps = 0;
            queue.push_back(tile);
        }
    }
    while (!queue.empty()) {
        const Index from = queue.front();
        queue.pop_front();
        for (const Index next : board.tiles()[from].neighbours) {
            const bool held = board.tiles()[next].hex.barbarians > 0;
            const int steps = *reach[from].steps + (held ? 0 : 1);
            if (!reach[next].steps || steps < *reach[next].steps) {
                reach[next].steps = steps;
                held ? queue.push_front(next) : queue.push_back(next);
            }
        }
    }
}

} // namespace

std::vector<CornerYield> cornerYields(const Scenario& scenario, const Board& board) {
    const std::vector<int> fish = fishPips(scenario, board);
    const std::vector<Index> sites = draftOf(scenario, board).sites;
    std::vector<CornerYield> yields;
    for (Index index = 0; index < board.nodes().size(); ++index) {
        const Board::Node& node = board.nodes()[index];
        if (!node.onLand() || !regionsAllowBuilding(scenario, node.corner)) {
            continue;
        }
        CornerYield yield{node.corner, 0, fish[index], std::ranges::binary_search(sites, index)};
        for (const Index tile : node.tiles) {
            const Hex& hex = board.tiles()[tile].hex;
            yield.pips += isOverrun(scenario, hex) || !regionsLetPay(scenario, hex.at) ? 0 : pipsOf(hex);
        }
        yields.push_back(yield);
    }
    return yields;
}

Openings bestOpenings(const Scenario& scenario, const Board& board) {
    OpeningPlayer player(scenario, board);
    const OpeningPlayer::Result& result = player.play(dealOf(scenario, board));
    Openings openings{.seats = result.seats};
    for (const OpeningPlayer::Pick& pick : result.picks) {
        openings.picks.push_back({pick.seat, board.nodes()[pick.node].corner});
    }
    return openings;
}

EnumMap<Resource, ResourceShare> resourceShares(const Board& board) {
    EnumMap<Resource, ResourceShare> shares;
    ResourceShare all;
    for (const Board::Tile& tile : board.tiles()) {
        if (const auto resource = resourceOf(tile.hex.terrain)) {
            for (ResourceShare* share : {&shares[*resource], &all}) {
                ++share->hexes;
                share->pips += pipsOf(tile.hex);
            }
        }
    }
    for (ResourceShare& share : shares.values) {
        share.fairPips = static_cast<double>(all.pips) * share.hexes / std::max(all.hexes, 1);
    }
    return shares;
}

std::vector<Lava> lavaChances(const Scenario& scenario, const Board& board) {
    std::vector<Lava> flows;
    for (const Board::Tile& tile : board.tiles()) {
        if (tile.hex.terrain == Terrain::Volcano) {
            Lava& lava = flows.emplace_back(Lava{tile.hex});
            for (const CornerName corner : every<CornerName>) {
                lava.chance[corner] = volcano::lavaChance(tile.hex, corner, scenario.options[volcano::lavaDie]);
            }
        }
    }
    return flows;
}

std::vector<BarbarianReach> barbarianReach(const Scenario& scenario, const Board& board) {
    std::vector<BarbarianReach> reach;
    for (const Board::Tile& tile : board.tiles()) {
        reach.push_back({tile.hex.at, std::nullopt, districts::mayHoldCamp(tile.hex.terrain) && !tile.hex.camp});
    }
    traceChains(board, reach);
    for (Index tile = 0; tile < reach.size(); ++tile) {
        if (board.tiles()[tile].hex.barbarians > 0) {
            reach[tile].steps = 0;
        }
    }
    for (const Index node : draftOf(scenario, board).built) {
        for (const Index tile : board.nodes()[node].tiles) {
            reach[tile].openToCamp = false;
        }
    }
    for (const Piece& piece : scenario.pieces) {
        const auto* cell = std::get_if<Cell>(&piece.place);
        if (piece.kind == PieceKind::District && cell != nullptr && board.tileAt(*cell) != Board::none) {
            reach[board.tileAt(*cell)].openToCamp = false;
        }
    }
    return reach;
}

TableSize tableSize(const HexMap& hexes) {
    constexpr double acrossFlats = 79;
    constexpr double side = acrossFlats / std::numbers::sqrt3;
    if (hexes.empty()) {
        return {};
    }
    const int top = hexes.begin()->at.row;
    int bottom = top;
    Range halves{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    for (const Hex& hex : hexes) {
        const int centre = 2 * hex.at.column + (hex.at.row & 1);
        halves = {std::min(halves.lowest, centre), std::max(halves.highest, centre)};
        bottom = hex.at.row;
    }
    return {acrossFlats * (1 + (halves.highest - halves.lowest) / 2.0), side * (2 + 1.5 * (bottom - top))};
}

} // namespace tilewright::catan
