#include "model/carcassonne/library.h"

#include <algorithm>

namespace tilewright::carcassonne {

const TileSet* Library::find(const SetName& name) const {
    const auto found = std::ranges::find(sets, name, &TileSet::name);
    return found == sets.end() ? nullptr : &*found;
}

std::vector<AvailableTile> availableTiles(const Scenario& scenario, const Library& library) {
    std::vector<AvailableTile> tiles;
    for (const Shared<Tile>& tile : scenario.tiles) {
        tiles.push_back({tile});
    }
    for (const SetName& name : scenario.sets) {
        if (const TileSet* set = library.find(name)) {
            for (const Shared<Tile>& tile : set->tiles) {
                tiles.push_back({tile, set});
            }
        }
    }
    return tiles;
}

} // namespace tilewright::carcassonne
