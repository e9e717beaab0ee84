#include "model/catan/play/map_tables.h"

#include "model/catan/placement.h"
#include "model/catan/regions.h"
#include "model/common/overloaded.h"

namespace tilewright::catan::play {
namespace {

void addCorners(MapTables& tables) {
    for (const Board::Node& node : tables.board.nodes()) {
        CornerFacts facts{.corner = node.corner, .island = node.island};
        facts.takesBuilding =
            mayHoldBuilding(tables.scenario.hexes, node.corner) && regionsAllowBuilding(tables.scenario, node.corner);
        facts.takesStart = facts.takesBuilding && regionsAllowStart(tables.scenario, node.corner);
        for (const Board::Index tile : node.tiles) {
            facts.hexes.add(HexId{tile});
        }
        tables.corners.values.push_back(facts);
    }
    for (const Corner corner : tables.scenario.noStart) {
        if (const Spot spot = tables.spotOf(corner); spot != Spot()) {
            tables.corners[spot.corner()].takesStart = false;
        }
    }
    for (const CornerId corner : tables.corners.ids()) {
        if (tables.corners[corner].takesStart) {
            tables.startCorners.push_back(corner);
        }
    }
}

/// The edge on one side of a hex, which the earlier of its two hexes makes.
EdgeId joinEdge(MapTables& tables, HexId hex, Side side) {
    const HexFacts& own = tables.hexes[hex];
    const Edge edge{own.hex.at, side};
    const Board::Index across = tables.board.tileAt(neighbour(edge.cell, side));
    if (across < indexOf(hex)) {
        const EdgeId id = tables.hexes[HexId{across}].edges[indexOf(stepped(side, 3))];
        tables.edges[id].hexes.add(hex);
        return id;
    }
    const EdgeId id{static_cast<std::uint32_t>(tables.edges.size())};
    EdgeFacts facts{.edge = edge, .ends = {own.corners[indexOf(side)], own.corners[indexOf(stepped(side, 1))]}};
    facts.hexes.add(hex);
    facts.pieces.set(indexOf(mayHoldRoad(tables.scenario.hexes, edge) ? PieceId::Road : PieceId::Bridge));
    tables.corners[facts.ends[0]].links.add({id, facts.ends[1]});
    tables.corners[facts.ends[1]].links.add({id, facts.ends[0]});
    tables.edges.values.push_back(facts);
    return id;
}

void addHex(MapTables& tables, const Board::Tile& tile) {
    const HexId id{static_cast<std::uint32_t>(tables.hexes.size())};
    HexFacts& facts = tables.hexes.values.emplace_back(plainFactsOf(tile.hex));
    if (const Region* fog = fogOver(tables.scenario, tile.hex.at)) {
        facts.fog = fog->reward;
    }
    std::ranges::transform(tile.nodes, facts.corners.begin(), [](Board::Index node) { return CornerId{node}; });
    for (const Side side : every<Side>) {
        facts.edges[indexOf(side)] = joinEdge(tables, id, side);
    }
    for (const Board::Index next : tile.neighbours) {
        facts.neighbours.add(HexId{next});
    }
    if (isLand(tile.hex.terrain)) {
        tables.land.push_back(id);
    }
    if (const auto number = workingNumber(tile.hex); number && regionsLetPay(tables.scenario, tile.hex.at)) {
        tables.tokens[static_cast<std::size_t>(number->value)].push_back(id);
    }
}

void addBonusRegions(MapTables& tables) {
    for (const Shared<Region>& region : tables.scenario.regions) {
        if (region->bonus == 0) {
            continue;
        }
        BonusRegion& bonus = tables.bonusRegions.emplace_back(BonusRegion{region->bonus});
        for (const CornerId corner : tables.corners.ids()) {
            if (liesIn(*region, tables.scenario.hexes, tables.corners[corner].corner)) {
                bonus.corners.push_back(corner);
            }
        }
    }
}

} // namespace

HexFacts plainFactsOf(const Hex& hex) {
    HexFacts facts{.hex = hex};
    if (const auto resource = resourceOf(hex.terrain)) {
        facts.yield = Yield::Cards;
        facts.resource = facts.second = goodOf(*resource);
    } else if (hex.terrain == Terrain::Gold) {
        facts.yield = Yield::Choice;
    }
    return facts;
}

MapTables::MapTables(const Scenario& played) : scenario(played), board(played.hexes) {
    addCorners(*this);
    for (const Board::Tile& tile : board.tiles()) {
        addHex(*this, tile);
    }
    addBonusRegions(*this);
}

Spot MapTables::spotOf(const Place& place) const {
    const auto hexAt = [&](Cell cell) {
        const Board::Index tile = board.tileAt(cell);
        return tile == Board::none ? Spot() : Spot(HexId{tile});
    };
    const auto edgeAt = [&](Edge edge) {
        for (const Edge name : {edge, edge.fromOtherSide()}) {
            if (const Spot hex = hexAt(name.cell); hex != Spot()) {
                return Spot(hexes[hex.hex()].edges[indexOf(name.side)]);
            }
        }
        return Spot();
    };
    const auto cornerAt = [&](Corner corner) {
        const Board::Index node = board.nodeAt(corner);
        return node == Board::none ? Spot() : Spot(CornerId{node});
    };
    return std::visit(Overloaded{hexAt, edgeAt, cornerAt}, place);
}

std::optional<Place> MapTables::placeOf(Spot spot) const {
    if (spot.kind() == SpotKind::Hex && indexOf(spot.hex()) < hexes.size()) {
        return hexes[spot.hex()].hex.at;
    }
    if (spot.kind() == SpotKind::Edge && indexOf(spot.edge()) < edges.size()) {
        return edges[spot.edge()].edge;
    }
    if (spot.kind() == SpotKind::Corner && indexOf(spot.corner()) < corners.size()) {
        return corners[spot.corner()].corner;
    }
    return std::nullopt;
}

} // namespace tilewright::catan::play
