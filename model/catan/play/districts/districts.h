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
bool hasRoomForDistrict(const OpenState& position, Seat seat, HexId hex);

/// Visits, once each, the hexes where the seat may found a district.
template <typename Visit>
void forDistrictSites(const OpenState& position, Scratch& scratch, Seat seat, const Visit& visit) {
    const std::uint64_t stamp = ++scratch.stamp;
    const auto consider = [&](const auto& hexes) {
        for (const HexId hex : hexes) {
            if (std::exchange(scratch.hexes[hex].stamp, stamp) != stamp && hasRoomForDistrict(position, seat, hex)) {
                visit(hex);
            }
        }
    };
    for (const CornerId corner : position.players[seat].buildings) {
        if (districts::foundsDistricts(position.sites[corner].kind)) {
            consider(position.tables->corners[corner].hexes);
        }
    }
    for (const District& district : position.players[seat].districts) {
        if (district.active) {
            consider(position.tables->hexes[district.at].neighbours);
        }
    }
}

/// Works out again what the seat's active districts give.
void refreshDistricts(State& state, Seat seat);

/// Changes a hex's barbarians and camp, and pillages whatever they now overwhelm.
void setBarbarians(State& state, HexId hex, int barbarians, bool camp);

inline Price knightCardPrice(const Tables& tables) {
    const int each = tables[districts::knightCardCost];
    return {0, 0, each, each, each};
}

inline bool hasWay(const Lane& lane) {
    return lane.owner != nobody && !lane.pillaged;
}

inline bool bearsKnight(const OpenState& position, EdgeId edge) {
    return position.tables->edges[edge].takesRoad || hasWay(position.lanes[edge]);
}

/// How many knights it takes to win the hex, or 0 where there is nothing to fight.
int knightsToWin(const OpenState& position, HexId hex);
int knightsAround(const OpenState& position, HexId hex);
/// The movement points that a knight has in this turn, spent ones included.
int movementOf(const OpenState& position, Seat seat, const Rider& rider);

} // namespace tilewright::catan::play
