#pragma once

#include "model/carcassonne/library.h"

#include <set>

namespace tilewright::files {

/// What a scenario needs of the sets that it names by their files.
class UsedPart {
public:
    UsedPart(const carcassonne::Scenario& user, const carcassonne::Library& library);

    /// The set's credits, the tiles and symbols that are in use with their waivers, and the files that it names in
    /// turn.
    carcassonne::Scenario of(const carcassonne::Scenario& set, bool isPack) const;

private:
    bool uses(const carcassonne::Tile& tile) const { return tile.count > 0 || namedTiles_.contains(tile.id); }

    std::set<carcassonne::TileId> namedTiles_;
    std::set<std::string> symbols_;
};

} // namespace tilewright::files
