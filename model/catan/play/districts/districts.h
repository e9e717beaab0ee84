#pragma once

#include "model/catan/modules/districts.h"
#include "model/catan/play/base/base.h"

/// What the parts of the districts variant share with each other and with bots.
namespace tilewright::catan::play {

inline bool isHarbourDistrict(const Tables& tables, HexId hex) {
    return tables.hexes[hex].hex.terrain == Terrain::Sea;
}

/// The cards for a district on this hex. One at sea costs fish as well.
Price districtPrice(const Tables& tables, HexId hex);
/// Whether the seat may found a district here, given a city or an active district within reach.
bool hasRoomForDistrict(const Position& position, Seat seat, HexId hex);
/// Works out again what the seat's active districts give.
void refreshDistricts(State& state, Seat seat);

/// Changes a hex's barbarians and camp, and pillages whatever they now overwhelm.
void setBarbarians(State& state, HexId hex, int barbarians, bool camp);
/// How many knights it takes to win the hex, or 0 where there is nothing to fight.
int knightsToWin(const Position& position, HexId hex);
int knightsAround(const Position& position, HexId hex);
/// The movement points that a knight has in this turn, spent ones included.
int movementOf(const Position& position, Seat seat, const Rider& rider);

} // namespace tilewright::catan::play
