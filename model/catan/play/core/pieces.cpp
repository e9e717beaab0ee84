#include "model/catan/play/core/pieces.h"

#include "model/catan/play/core/fog.h"
#include "model/catan/play/core/hands.h"
#include "model/catan/play/core/routes.h"
#include "model/catan/play/module.h"

namespace tilewright::catan::play {
namespace {

/// Counts a building's piece and points in, or with -1 out.
void countBuilding(State& state, Seat seat, PieceKind kind, int sign) {
    const Score source = kind == PieceKind::Settlement ? Score::Settlements
                         : kind == PieceKind::Town     ? Score::Towns
                                                       : Score::Cities;
    state.players[seat].stock[stockKindOf(kind)] -= sign;
    addPoints(state, seat, source, sign * state.tables->pointsFor[kind]);
}

/// Works out again whether the seat's routes or building reach a corner.
void refreshReach(State& state, Seat seat, CornerId corner) {
    Site& site = state.sites[corner];
    site.roads.set(seat, false);
    site.ships.set(seat, false);
    for (const Link link : state.tables->corners[corner].links) {
        if (const Lane& lane = state.lanes[link.edge]; lane.serves(seat)) {
            (lane.isShip() ? site.ships : site.roads).insert(seat);
        }
    }
    List<CornerId>& reach = state.players[seat].reach;
    if (!site.isReachedBy(seat) && !(site.owner == seat && site.hasBuilding())) {
        reach.remove(corner);
    } else if (!reach.contains(corner)) {
        reach.push_back(corner);
    }
}

void refreshEnds(State& state, Seat seat, EdgeId edge, Route route) {
    for (const CornerId end : state.tables->edges[edge].ends) {
        refreshReach(state, seat, end);
    }
    if (route == Route::Ship && liesBetweenShips(state, seat, edge)) {
        markShipLoops(state, seat);
    }
}

void afterBuildingChange(State& state, Seat seat, CornerId corner, int sign) {
    const Tables& tables = *state.tables;
    const CornerFacts& facts = tables.corners[corner];
    for (const Link link : facts.links) {
        std::uint8_t& crowding = state.sites[link.to].crowding;
        crowding = static_cast<std::uint8_t>(crowding + sign);
    }
    for (const HexId hex : facts.hexes) {
        state.grounds[hex].settlers.set(seat, std::ranges::any_of(tables.hexes[hex].corners, [&](CornerId other) {
                                            return state.sites[other].owner == seat && state.sites[other].hasBuilding();
                                        }));
    }
    refreshReach(state, seat, corner);
    if (!facts.harbours.empty()) {
        refreshRates(state, seat);
    }
    if (state.sites[corner].ships.contains(seat)) {
        markShipLoops(state, seat);
    }
    remeasureRoutesAt(state, corner, seat);
}

void landOnIsland(State& state, Seat seat, Board::Index island) {
    Player& player = state.players[seat];
    if (island == Board::none || player.islands.contains(island)) {
        return;
    }
    player.islands.push_back(island);
    const std::vector<int>& bonus = state.tables->scenario.islandBonus;
    if (state.turn > 0 && !bonus.empty()) {
        const auto earlier = static_cast<std::size_t>(player.discoveries++);
        addPoints(state, seat, Score::Islands, bonus[std::min(earlier, bonus.size() - 1)]);
    }
}

void enterRegions(State& state, Seat seat, CornerId corner) {
    List<std::size_t>& entered = state.players[seat].regions;
    for (std::size_t index = 0; const BonusRegion& region : state.tables->bonusRegions) {
        if (region.contains(corner) && !entered.contains(index)) {
            entered.push_back(index);
            addPoints(state, seat, Score::Regions, state.turn > 0 ? region.points : 0);
        }
        ++index;
    }
}

int& stockFor(Player& player, Route route) {
    return route == Route::Bridge ? player.bridges : player.stock[pieceOf(route)];
}

/// The owner's longest route is left to be measured.
Lane liftRoute(State& state, EdgeId edge) {
    const Lane taken = state.lanes[edge];
    state.lanes[edge] = {.barred = taken.barred, .rider = taken.rider};
    ++stockFor(state.players[taken.owner], taken.route);
    state.players[taken.owner].routes.remove(edge);
    refreshEnds(state, taken.owner, edge, taken.route);
    return taken;
}

} // namespace

void putBuilding(State& state, Seat seat, PieceKind kind, CornerId corner) {
    state.sites[corner].owner = seat;
    state.sites[corner].kind = kind;
    state.players[seat].buildings.push_back(corner);
    countBuilding(state, seat, kind, 1);
    state.tell({.what = Happening::Built, .seat = seat, .piece = kind, .at = corner});
    landOnIsland(state, seat, state.tables->corners[corner].island);
    enterRegions(state, seat, corner);
    afterBuildingChange(state, seat, corner, 1);
}

void replaceBuilding(State& state, CornerId corner, PieceKind kind) {
    Site& site = state.sites[corner];
    countBuilding(state, site.owner, std::exchange(site.kind, kind), -1);
    countBuilding(state, site.owner, kind, 1);
    site.onItsSide = false;
}

void upgradeBuilding(State& state, CornerId corner, PieceKind kind) {
    replaceBuilding(state, corner, kind);
    state.tell({.what = Happening::Built, .seat = state.sites[corner].owner, .piece = kind, .at = corner});
}

void removeBuilding(State& state, CornerId corner) {
    Site& site = state.sites[corner];
    const Seat seat = std::exchange(site.owner, nobody);
    const bool freesSettlement = site.kind == PieceKind::Settlement && !site.onItsSide;
    site.onItsSide = false;
    countBuilding(state, seat, std::exchange(site.kind, {}), -1);
    state.players[seat].buildings.remove(corner);
    // The settlement that has come free takes the place of a city on its side.
    if (const CornerId lying = cityOnItsSide(state, seat); freesSettlement && lying != noCorner) {
        state.sites[lying].onItsSide = false;
    }
    afterBuildingChange(state, seat, corner, -1);
}

CornerId cityOnItsSide(const OpenState& position, Seat seat) {
    const List<CornerId>& buildings = position.players[seat].buildings;
    const auto found =
        std::ranges::find_if(buildings, [&](CornerId corner) { return position.sites[corner].onItsSide; });
    return found == buildings.end() ? noCorner : *found;
}

void listUpgrades(const OpenState& position, Seat seat, PieceKind from, PieceKind to, Moves& moves) {
    const Player& player = position.players[seat];
    if (player.stock[stockKindOf(to)] <= 0) {
        return;
    }
    for (const CornerId corner : player.buildings) {
        const Site& site = position.sites[corner];
        if (site.kind == from && mayGrow(position, corner) && !(site.tower && to == PieceKind::Citadel)) {
            moves.add(actionOf(to), corner);
        }
    }
}

void putWall(State& state, Seat seat, Spot at) {
    (at.kind() == Spot::Kind::Corner ? state.sites[at.corner()].wall : districtAt(state, seat, at.hex())->wall) = true;
    --state.players[seat].stock[PieceKind::Wall];
    state.tell({.what = Happening::Built, .seat = seat, .piece = PieceKind::Wall, .at = at});
}

void removeWall(State& state, CornerId corner) {
    if (Site& site = state.sites[corner]; std::exchange(site.wall, false)) {
        ++state.players[site.owner].stock[PieceKind::Wall];
    }
}

void listWalls(const OpenState& position, Seat seat, Moves& moves) {
    const Player& player = position.players[seat];
    if (player.stock[PieceKind::Wall] <= 0) {
        return;
    }
    for (const District& district : player.districts) {
        if (!district.wall) {
            moves.add(Action::DistrictWall, district.at);
        }
    }
    for (const CornerId corner : player.buildings) {
        if (position.tables->wallsOnCities && position.sites[corner].hasCity() && !position.sites[corner].wall) {
            moves.add(Action::Wall, corner);
        }
    }
}

void putRoute(State& state, Seat seat, Route route, EdgeId edge) {
    Lane& lane = state.lanes[edge];
    lane.owner = seat;
    lane.route = route;
    lane.builtOn = state.turn;
    --stockFor(state.players[seat], route);
    state.players[seat].routes.push_back(edge);
    refreshEnds(state, seat, edge, route);
    remeasureRoutes(state, seat);
    if (state.fog > 0) {
        explore(state, seat, edge);
    }
}

void moveRoute(State& state, EdgeId from, EdgeId to) {
    const Lane taken = liftRoute(state, from);
    putRoute(state, taken.owner, taken.route, to);
}

void buildRoute(State& state, Seat seat, const Move& move) {
    const Route route = routeOf(move.action);
    state.tell({.what = Happening::Built, .seat = seat, .piece = pieceOf(route), .at = move.at});
    putRoute(state, seat, route, move.at.edge());
}

void removeRoute(State& state, EdgeId edge) {
    const Lane& lane = state.lanes[edge];
    state.tell({.what = Happening::Removed, .seat = lane.owner, .piece = pieceOf(lane.route), .at = edge});
    remeasureRoutes(state, liftRoute(state, edge).owner);
}

void setPillaged(State& state, EdgeId edge, bool pillaged) {
    Lane& lane = state.lanes[edge];
    lane.pillaged = pillaged;
    state.tell({.what = pillaged ? Happening::Pillaged : Happening::Repaired,
                .seat = lane.owner,
                .piece = pieceOf(lane.route),
                .at = edge});
    refreshEnds(state, lane.owner, edge, lane.route);
    remeasureRoutes(state, lane.owner);
}

void refreshRates(State& state, Seat seat) {
    EnumSet<Trade> harbours;
    for (const CornerId corner : state.players[seat].buildings) {
        harbours = harbours | state.tables->corners[corner].harbours;
    }
    Goods rates;
    rates.values.fill(harbours.contains(Trade::Any) ? 3 : 4);
    for (const Trade trade : harbours) {
        if (const auto resource = resourceOf(trade)) {
            rates[goodOf(*resource)] = 2;
        }
    }
    runHooks(*state.tables, &PlayModule::lowerRates, state, seat, rates);
    state.players[seat].rates = rates;
}

const District* districtAt(const OpenState& position, Seat seat, HexId hex) {
    const List<District>& districts = position.players[seat].districts;
    const auto found = std::ranges::find(districts, hex, &District::at);
    return found == districts.end() ? nullptr : &*found;
}

District* districtAt(OpenState& position, Seat seat, HexId hex) {
    return const_cast<District*>(districtAt(std::as_const(position), seat, hex));
}

} // namespace tilewright::catan::play
