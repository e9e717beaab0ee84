#include "model/catan/play/state.h"

#include "model/catan/modules/base.h"
#include "model/catan/placement.h"
#include "model/catan/play/core/pieces.h"
#include "model/catan/play/module.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"

namespace tilewright::catan::play {
namespace {

void layOutMap(State& state) {
    const Tables& tables = *state.tables;
    state.sites.values.resize(tables.corners.size());
    state.lanes.values.resize(tables.edges.size());
    for (const HexId hex : tables.hexes.ids()) {
        state.grounds.values.push_back({.number = workingNumber(tables.hexes[hex].hex).value_or(Number{}).value,
                                        .tokenAt = hex,
                                        .hidden = tables.hexes[hex].fog.has_value()});
        state.fog += state.grounds[hex].hidden ? 1 : 0;
    }
    state.scratch = Scratch(tables);
    if (const auto cell = robberStart(tables.scenario); cell && tables.hasRobber) {
        state.robber = tables.scenario.hexes.isLand(*cell) ? tables.spotOf(*cell).hex() : noHex;
    }
}

Player newPlayer(const Tables& tables) {
    Player player;
    for (const PieceKind kind : every<PieceKind>) {
        player.stock[kind] = stockOf(tables.scenario, kind);
    }
    player.bridges = tables[base::bridges];
    const auto roomFor = [&](std::initializer_list<PieceKind> kinds) {
        std::size_t room = tables.scenario.pieces.size();
        for (const PieceKind kind : kinds) {
            room += static_cast<std::size_t>(player.stock[kind]);
        }
        return room;
    };
    const std::size_t routes = roomFor({PieceKind::Road, PieceKind::Ship}) + static_cast<std::size_t>(player.bridges);
    const std::size_t buildings = roomFor({PieceKind::Settlement, PieceKind::Town, PieceKind::City});
    player.buildings.reserve(buildings);
    player.routes.reserve(routes);
    player.reach.reserve(buildings + 2 * routes);
    player.islands.reserve(tables.board.islands().size());
    player.regions.reserve(tables.bonusRegions.size());
    player.knights.reserve(roomFor({PieceKind::Knight}));
    player.riders.reserve(roomFor({PieceKind::Knight}));
    player.districts.reserve(roomFor({PieceKind::District}));
    return player;
}

void fillBank(State& state) {
    for (const Good good : resources) {
        state.bank[good] = state.option(base::bank);
    }
    state.piles[Card::Knight] = state.option(base::knightCards);
    state.piles[Card::RoadBuilding] = state.option(base::roadCards);
    state.piles[Card::YearOfPlenty] = state.option(base::plentyCards);
    state.piles[Card::Monopoly] = state.option(base::monopolyCards);
    state.piles[Card::VictoryPoint] = base::pointCards(state.tables->scenario.options);
    state.diceCards.fill(state.tables->diceCards ? state.option(base::diceDecks) : 0);
}

// A piece that a waived check left where none can stand stays in the box.
void placeStartingPieces(State& state) {
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        if (isBuilding(kind) && at.kind() == Spot::Kind::Corner && state.sites[at.corner()].owner == nobody) {
            putBuilding(state, seat, kind, at.corner());
        } else if ((kind == PieceKind::Road || kind == PieceKind::Ship) && at.kind() == Spot::Kind::Edge &&
                   state.lanes[at.edge()].owner == nobody) {
            putRoute(state, seat, kind == PieceKind::Road ? Route::Road : Route::Ship, at.edge());
        }
    });
    forStartingPieces(state, [&](PieceKind kind, Seat seat, Spot at) {
        if (kind == PieceKind::Wall && at.kind() == Spot::Kind::Corner) {
            if (const Site& site = state.sites[at.corner()]; site.owner == seat && site.hasCity() && !site.wall) {
                putWall(state, seat, at);
            }
        }
    });
}

/// One round of the draft for one seat: whatever the scenario has not given it.
void scheduleDraft(State& state, Seat seat, std::size_t round) {
    const Player& player = state.players[seat];
    if (player.buildings.size() <= round) {
        state.schedule({.step = round == 0 ? Step::FirstBuilding : Step::SecondBuilding, .seat = seat});
        return;
    }
    const CornerId corner = player.buildings[round];
    if (!state.sites[corner].isReachedBy(seat) && std::ssize(player.routes) < base::startingBuildings) {
        state.schedule({.step = Step::StartRoute, .seat = seat, .at = corner});
    }
    if (round == 1) {
        state.schedule({.step = Step::StartGoods, .seat = seat, .at = corner});
    }
}

} // namespace

Scratch::Scratch(const Tables& tables) {
    hexes.values.resize(tables.hexes.size());
    edges.values.resize(tables.edges.size());
    corners.values.resize(tables.corners.size());
    junctions.reserve(2 * edges.size());
    queue.reserve(tables.edges.size() + 1);
}

State startingState(const Scenario& scenario, Seating seating) {
    // Enough for every seat to have several tasks waiting, and for the most camps that the options allow.
    constexpr std::size_t agendaRoom = 256;
    seating.players = std::clamp(seating.players, limits::players.lowest, limits::players.highest);
    const auto seats = static_cast<Seat>(seating.players);

    State state;
    const Scenario& plain = scenario.setUps.empty() ? scenario : forPlayers(scenario, seating.players);
    state.tables = std::make_shared<const Tables>(dealt(plain, static_cast<std::uint64_t>(seating.deal)), seating);
    state.players.assign(seats, newPlayer(*state.tables));
    state.hands.resize(seats);
    state.agenda.reserve(agendaRoom);
    layOutMap(state);
    fillBank(state);
    placeStartingPieces(state);
    runHooks(*state.tables, &PlayModule::setUp, state);

    for (Seat seat = 0; seat < seats; ++seat) {
        refreshRates(state, seat);
        scheduleDraft(state, seat, 0);
    }
    for (Seat seat = seats; seat-- > 0;) {
        scheduleDraft(state, seat, 1);
    }
    state.schedule({.step = Step::BeginTurn, .seat = 0});
    return state;
}

} // namespace tilewright::catan::play
