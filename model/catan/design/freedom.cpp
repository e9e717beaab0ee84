#include "model/catan/design/freedom.h"

#include "model/catan/placement.h"
#include "model/catan/regions.h"

#include <set>

namespace tilewright::catan {
namespace {

/// A faulty hex stays as it is, so that its error does not wander over the map.
bool isFaulty(const Hex& hex) {
    return hex.fish || (takesNumber(hex.terrain) ? !workingNumber(hex) : hex.number.has_value());
}

std::set<Place> markedPlaces(const Scenario& scenario) {
    std::set<Place> places;
    const auto add = [&](const std::vector<Marker>& markers) {
        std::ranges::transform(markers, std::inserter(places, places.end()), &Marker::place);
    };
    add(scenario.markers);
    for (const SetUp& setUp : scenario.setUps) {
        add(setUp.markers.value_or(std::vector<Marker>()));
    }
    return places;
}

bool sharesItsNumber(const Scenario& scenario, const Hex& volcano) {
    return std::ranges::any_of(scenario.hexes, [&](const Hex& other) {
        return other.terrain == Terrain::Volcano && other.number == volcano.number && other.at != volcano.at;
    });
}

bool hasOpenCorner(const Scenario& scenario, auto place) {
    return std::ranges::any_of(cornersOf(place), [&](Corner corner) { return regionsAllowBuilding(scenario, corner); });
}

} // namespace

bool canPayAnyone(const Scenario& scenario, Cell cell) {
    return regionsLetPay(scenario, cell) && hasOpenCorner(scenario, cell);
}

bool canBeUsed(const Scenario& scenario, const Harbour& harbour) {
    return hasOpenCorner(scenario, harbour.edge);
}

Freedom::Freedom(const Scenario& scenario, const Board& board, Movables movable) : terrainIsFree(board.tiles().size()) {
    const std::set<Place> marked = movable.contains(Movable::Marked) ? std::set<Place>() : markedPlaces(scenario);
    std::set<Place> waived;
    for (const Waiver<Place>& waiver : scenario.waivers) {
        waived.insert(waiver.at.begin(), waiver.at.end());
    }
    // What a pool is dealt over is only an example.
    const auto isPooled = [&](Cell cell) {
        return std::ranges::any_of(scenario.regions, [&](const Shared<Region>& region) {
            return (!region->pool.hexes.empty() || !region->pool.numbers.empty()) && region->contains(cell);
        });
    };
    std::set<Place> builtOn;
    for (const Piece& piece : scenario.pieces) {
        builtOn.insert(piece.place);
    }
    for (Board::Index tile = 0; tile < board.tiles().size(); ++tile) {
        const Hex& hex = board.tiles()[tile].hex;
        if (!isLand(hex.terrain) || hex.terrain == Terrain::Lake || hex.locked || isFaulty(hex) ||
            waived.contains(hex.at) || isPooled(hex.at) || marked.contains(hex.at) || !canPayAnyone(scenario, hex.at)) {
            continue;
        }
        // A volcano that stays keeps its number too, unless that is an error.
        const bool stays = hex.terrain == Terrain::Volcano && !movable.contains(Movable::Volcanoes);
        if (movable.contains(Movable::Numbers) && (!stays || sharesItsNumber(scenario, hex))) {
            numbers.push_back(tile);
        }
        // Camps and districts were put on their terrain on purpose.
        if (movable.contains(Movable::Terrain) && !stays && !hex.camp && !builtOn.contains(hex.at)) {
            terrains.push_back(tile);
            terrainIsFree[tile] = true;
        }
    }
    const auto isLocked = [&](Cell cell) {
        const Hex* hex = scenario.hexes.find(cell);
        return hex != nullptr && hex->locked;
    };
    for (std::size_t harbour = 0; harbour < scenario.harbours.size(); ++harbour) {
        const Edge edge = scenario.harbours[harbour].edge;
        if (movable.contains(Movable::Harbours) && std::ranges::none_of(cellsOf(edge), isLocked) &&
            !marked.contains(edge) && canBeUsed(scenario, scenario.harbours[harbour])) {
            harbours.push_back(harbour);
        }
    }
}

} // namespace tilewright::catan
