#include "model/catan/play/pieces.h"

#include "model/catan/play/fog.h"
#include "model/catan/play/hands.h"
#include "model/catan/play/routes.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace tilewright::catan::play {
namespace {

void standOn(Site& site, const Rulebook& rules, PieceId piece) {
    const Building& building = *rules.pieces[piece].building;
    site.piece = piece;
    site.yield = static_cast<unsigned>(building.yield) & 0x7fU;
    site.isGrown = building.growsFrom.has_value();
}

/// Counts a building's piece and points in, or with -1 out.
void countBuilding(State& state, Seat seat, PieceId piece, int sign) {
    const Building& building = *state.rules->pieces[piece].building;
    state.stock(seat, state.rules->stockOf(piece)) -= sign;
    addPoints(state, seat, building.source, sign * building.points);
}

/// Works out again whether the seat's routes or building reach a corner.
void refreshReach(State& state, Seat seat, CornerId corner) {
    Site& site = state.sites[corner];
    for (SeatSet& seats : site.reached.values) {
        seats = seats.without(seat);
    }
    for (const Link link : state.rules->corners[corner].links) {
        if (const Lane& lane = state.lanes[link.edge]; lane.serves(seat)) {
            site.reached[lane.way].insert(seat);
        }
    }
    List<CornerId>& reach = state.players[seat].reach;
    if (!site.isReachedBy(seat) && !(site.owner == seat && site.hasBuilding)) {
        reach.remove(corner);
    } else if (!reach.contains(corner)) {
        reach.push_back(corner);
    }
}

void refreshEnds(State& state, Seat seat, EdgeId edge, Way way) {
    for (const CornerId end : state.rules->edges[edge].ends) {
        refreshReach(state, seat, end);
    }
    state.rules->hooks.routeChanged(state, seat, edge, way);
}

void afterBuildingChange(State& state, const BuildingChange& change) {
    const Rulebook& rules = *state.rules;
    const CornerFacts& facts = rules.corners[change.corner];
    for (const Link link : facts.links) {
        std::uint8_t& crowding = state.sites[link.to].crowding;
        crowding = static_cast<std::uint8_t>(crowding + (change.after ? 1 : -1));
    }
    for (const HexId hex : facts.hexes) {
        Ground& ground = state.grounds[hex];
        ground.settlers = {};
        ground.built = 0;
        for (std::uint8_t bit = 1; const CornerId corner : rules.hexes[hex].corners) {
            if (const Site& site = state.sites[corner]; site.hasBuilding) {
                ground.settlers.insert(site.owner);
                ground.built |= bit;
            }
            bit = static_cast<std::uint8_t>(bit << 1);
        }
    }
    refreshReach(state, change.seat, change.corner);
    if (state.sites[change.corner].harbours != 0) {
        refreshRates(state, change.seat);
    }
    rules.hooks.buildingChanged(state, change);
    remeasureRoutesAt(state, change.corner, change.seat);
}

void landOnIsland(State& state, Seat seat, Board::Index island) {
    Player& player = state.players[seat];
    if (island == Board::none || player.islands.contains(island)) {
        return;
    }
    player.islands.push_back(island);
    const std::vector<int>& bonus = state.rules->scenario.islandBonus;
    if (state.turn > 0 && !bonus.empty()) {
        const auto earlier = static_cast<std::size_t>(player.discoveries++);
        addPoints(state, seat, ScoreSource::Islands, bonus[std::min(earlier, bonus.size() - 1)]);
    }
}

void enterRegions(State& state, Seat seat, CornerId corner) {
    List<std::uint32_t>& entered = state.players[seat].regions;
    for (std::uint32_t index = 0; const BonusRegion& region : state.rules->bonusRegions) {
        if (region.contains(corner) && !entered.contains(index)) {
            entered.push_back(index);
            addPoints(state, seat, ScoreSource::Regions, state.turn > 0 ? region.points : 0);
        }
        ++index;
    }
}

/// These two leave the owner's longest route to be measured.
void layRoute(State& state, Seat seat, PieceId piece, EdgeId edge) {
    Lane& lane = state.lanes[edge];
    lane.owner = seat;
    lane.piece = piece;
    lane.way = *state.rules->pieces[piece].way;
    --state.stock(seat, piece);
    state.players[seat].routes.push_back(edge);
    state.rules->hooks.routeLaid(state, edge);
    refreshEnds(state, seat, edge, lane.way);
    if (state.fog > 0) {
        explore(state, seat, edge);
    }
}

Lane liftRoute(State& state, EdgeId edge) {
    const Lane taken = state.lanes[edge];
    state.lanes[edge] = {.laden = taken.laden, .barred = taken.barred};
    ++state.stock(taken.owner, taken.piece);
    state.players[taken.owner].routes.remove(edge);
    refreshEnds(state, taken.owner, edge, taken.way);
    return taken;
}

} // namespace

void putBuilding(State& state, Seat seat, PieceId piece, CornerId corner) {
    Site& site = state.sites[corner];
    site.owner = seat;
    site.hasBuilding = true;
    standOn(site, *state.rules, piece);
    state.players[seat].buildings.push_back(corner);
    countBuilding(state, seat, piece, 1);
    state.tell({.what = Happening::Built, .seat = seat, .piece = piece, .at = corner});
    landOnIsland(state, seat, state.rules->corners[corner].island);
    enterRegions(state, seat, corner);
    afterBuildingChange(state, {seat, corner, std::nullopt, piece});
}

void replaceBuilding(State& state, CornerId corner, PieceId piece) {
    Site& site = state.sites[corner];
    const BuildingChange change{site.owner, corner, site.piece, piece};
    standOn(site, *state.rules, piece);
    countBuilding(state, site.owner, *change.before, -1);
    countBuilding(state, site.owner, piece, 1);
    state.rules->hooks.buildingChanged(state, change);
}

void upgradeBuilding(State& state, CornerId corner, PieceId piece) {
    replaceBuilding(state, corner, piece);
    state.tell({.what = Happening::Built, .seat = state.sites[corner].owner, .piece = piece, .at = corner});
}

void removeBuilding(State& state, CornerId corner) {
    Site& site = state.sites[corner];
    const BuildingChange change{std::exchange(site.owner, nobody), corner, std::exchange(site.piece, {})};
    site.hasBuilding = false;
    site.isGrown = false;
    site.yield = 0;
    countBuilding(state, change.seat, *change.before, -1);
    state.players[change.seat].buildings.remove(corner);
    afterBuildingChange(state, change);
}

std::optional<PieceId> stepDownFrom(const OpenState& position, CornerId corner) {
    const Site& site = position.sites[corner];
    std::optional<PieceId> piece = site.piece;
    do {
        piece = position.rules->pieces[*piece].building->growsFrom;
    } while (piece && position.stock(site.owner, *piece) <= 0);
    return piece;
}

void listUpgrades(const OpenState& position, Seat seat, PieceId into, Moves& moves) {
    const Rulebook& rules = *position.rules;
    if (position.stock(seat, rules.stockOf(into)) <= 0) {
        return;
    }
    const PieceId from = *rules.pieces[into].building->growsFrom;
    for (const CornerId corner : position.players[seat].buildings) {
        if (position.sites[corner].piece == from && mayGrow(position, corner, into)) {
            moves.add(rules.builtBy[into], corner);
        }
    }
}

void putPawn(State& state, Seat seat, PieceId piece, CornerId corner) {
    state.sites[corner].owner = seat;
    state.sites[corner].piece = piece;
    state.players[seat].pawns.push_back(corner);
    --state.stock(seat, piece);
    remeasureRoutesAt(state, corner, seat);
}

void liftPawn(State& state, CornerId corner) {
    const Seat seat = std::exchange(state.sites[corner].owner, nobody);
    state.players[seat].pawns.remove(corner);
    ++state.stock(seat, std::exchange(state.sites[corner].piece, {}));
    remeasureRoutesAt(state, corner, seat);
}

void putWall(State& state, Seat seat, CornerId corner) {
    state.sites[corner].wall = true;
    --state.stock(seat, PieceId::Wall);
    state.tell({.what = Happening::Built, .seat = seat, .piece = PieceId::Wall, .at = corner});
}

void removeWall(State& state, CornerId corner) {
    if (Site& site = state.sites[corner]; site.wall) {
        site.wall = false;
        ++state.stock(site.owner, PieceId::Wall);
    }
}

void listWalls(const State& state, Seat seat, Moves& moves) {
    if (state.stock(seat, PieceId::Wall) <= 0) {
        return;
    }
    state.rules->hooks.listWalls(state, seat, moves);
    const bool onCities = state.rules->pieces[PieceId::Wall].place == SpotKind::Corner;
    for (const CornerId corner : state.players[seat].buildings) {
        if (onCities && state.sites[corner].hasCity() && !state.sites[corner].wall) {
            moves.add(Action::Wall, corner);
        }
    }
}

void putRoute(State& state, Seat seat, PieceId piece, EdgeId edge) {
    layRoute(state, seat, piece, edge);
    measureNewRoute(state, seat, edge);
}

void moveRoute(State& state, EdgeId from, EdgeId to) {
    const Lane taken = liftRoute(state, from);
    layRoute(state, taken.owner, taken.piece, to);
    remeasureRoutes(state, taken.owner);
}

void setBroken(State& state, EdgeId edge, bool broken) {
    Lane& lane = state.lanes[edge];
    lane.broken = broken;
    refreshEnds(state, lane.owner, edge, lane.way);
    remeasureRoutes(state, lane.owner);
}

void removeRoute(State& state, EdgeId edge) {
    const Lane& lane = state.lanes[edge];
    state.tell({.what = Happening::Removed, .seat = lane.owner, .piece = lane.piece, .at = edge});
    remeasureRoutes(state, liftRoute(state, edge).owner);
}

void moveFigure(State& state, Seat seat, FigureId figure, HexId to) {
    state.figures[figure] = to;
    state.tell({.what = Happening::FigureMoved, .seat = seat, .figure = figure, .at = to});
}

void refreshRates(State& state, Seat seat) {
    Player& player = state.players[seat];
    Site all;
    for (const CornerId corner : player.buildings) {
        all.harbours = (all.harbours | state.sites[corner].harbours) & 0x3fU;
    }
    player.usualRate = all.hasHarbour(Trade::Any) ? 3 : 4;
    player.rates.values.fill(player.usualRate);
    for (const Resource resource : every<Resource>) {
        if (all.hasHarbour(static_cast<Trade>(resource))) {
            player.rates[goodOf(resource)] = 2;
        }
    }
    state.rules->hooks.lowerRates(state, seat, player.rates);
}

} // namespace tilewright::catan::play
