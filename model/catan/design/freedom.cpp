#include "model/catan/design/freedom.h"

#include "model/catan/placement.h"

#include <set>

namespace tilewright::catan {
namespace {

/// A faulty hex stays as it is, so that its error does not wander over the map.
bool isFaulty(const Hex& hex) {
    return hex.fish || (takesNumber(hex.terrain) ? !workingNumber(hex) : hex.number.has_value());
}

} // namespace

Freedom::Freedom(const Scenario& scenario, const Board& board) : terrainIsFree(board.tiles().size()) {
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
            waived.contains(hex.at) || isPooled(hex.at)) {
            continue;
        }
        numbers.push_back(tile);
        // Camps and districts were put on their terrain on purpose.
        if (!hex.camp && !builtOn.contains(hex.at)) {
            terrains.push_back(tile);
            terrainIsFree[tile] = true;
        }
    }
    const auto isLocked = [&](Cell cell) {
        const Hex* hex = scenario.hexes.find(cell);
        return hex != nullptr && hex->locked;
    };
    for (std::size_t harbour = 0; harbour < scenario.harbours.size(); ++harbour) {
        if (std::ranges::none_of(cellsOf(scenario.harbours[harbour].edge), isLocked)) {
            harbours.push_back(harbour);
        }
    }
}

} // namespace tilewright::catan
