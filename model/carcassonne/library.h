#pragma once

#include "model/carcassonne/scenario.h"

#include <map>

namespace tilewright::carcassonne {

struct TileSet {
    SetName name;
    std::string title;
    std::vector<Shared<Tile>> tiles;
    /// What lies on the table at the start when the scenario has no layout of its own.
    std::vector<LaidTile> layout;
};

/// What checks, play and views know beyond the scenario itself.
struct Library {
    std::vector<TileSet> sets;
    /// The pictures that the scenario names.
    std::map<PicturePath, PictureFile> pictures;

    const TileSet* find(const SetName& name) const;
};

/// A tile that a scenario has, and the set that brought it: null for the scenario's own.
struct AvailableTile {
    Shared<Tile> tile;
    const TileSet* set = nullptr;
};

/// The scenario's own tiles and then those of its sets, before preparation sets any aside.
std::vector<AvailableTile> availableTiles(const Scenario& scenario, const Library& library);

} // namespace tilewright::carcassonne
