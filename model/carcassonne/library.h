#pragma once

#include "model/carcassonne/scenario.h"
#include "model/common/problem.h"

#include <map>
#include <span>

namespace tilewright::carcassonne {

/// Where something stands in another designer's file.
struct Origin {
    std::string file;
    int line = 0;
};

inline std::string nameOf(const Origin& origin) {
    return origin.line > 0 ? origin.file + ':' + std::to_string(origin.line) : origin.file;
}

/// What was noticed in reading another designer's file, such as a key that is not known.
struct SetRemark {
    Rule rule;
    Text message;
    Origin origin;
};

struct TileSet {
    SetName name;
    std::string title;
    std::vector<Shared<Tile>> tiles;
    /// What lies on the table at the start when the scenario has no layout of its own.
    std::vector<LaidTile> layout;
    /// Of a set from a file: the symbols that its tiles carry, and what it says of itself.
    std::vector<Symbol> symbols;
    About about;
    /// Of such a set too: what its tiles are checked against, and where each of them stands.
    std::vector<Shared<EdgeKind>> edgeKinds;
    std::vector<Waiver<Place>> waivers;
    std::vector<Origin> origins;
    std::vector<SetRemark> remarks;
    /// Of a pack: its rules, the modules that they need, and the bundled sets and the packs that come with it.
    rules::OwnRules own;
    EnumSet<Module> modules;
    std::vector<rules::Setting> settings;
    std::vector<SetName> brings;
    /// The lines of its things and rules.
    std::map<ItemPath, int> lines;
};

/// Why a set that a scenario names by its file could not be had.
struct SetFault {
    Text cause;
    /// It leads back to a file that names it.
    bool circular = false;
};

/// What checks, play and views know beyond the scenario itself.
struct Library {
    std::vector<TileSet> sets;
    /// The pictures that the scenario names.
    std::map<PicturePath, PictureFile> pictures;

    std::map<SetName, SetFault> faults;
    /// What is drawn for each symbol of the scenario and its sets.
    std::map<SymbolId, Emblem> emblems;
    std::map<SymbolId, Bearing> arrows;
    /// The ids of all bundled packs. `sets` holds only those that the scenario uses.
    std::vector<std::string> packIds;

    const TileSet* find(const SetName& name) const;
};

/// A tile that a scenario has, and the set that brought it: null for the scenario's own.
struct AvailableTile {
    Shared<Tile> tile;
    const TileSet* set = nullptr;
    /// Null unless that set is a file.
    const Origin* origin = nullptr;
};

/// Those that the scenario names, and once each those that its packs bring. A pack comes after what it brings.
std::vector<const TileSet*> setsOf(const Scenario& scenario, const Library& library);

/// The scenario's own symbols, and then those of its sets that have other ids. A declared feature that is no river is
/// a symbol too.
std::vector<Symbol> availableSymbols(const Scenario& scenario, const Library& library);

/// The edge kinds that these tiles show, one for each id.
std::vector<Shared<EdgeKind>> edgeKindsOn(std::span<const AvailableTile> tiles);

/// The scenario's own tiles and then those of its sets, before preparation sets any aside.
std::vector<AvailableTile> availableTiles(const Scenario& scenario, const Library& library);

} // namespace tilewright::carcassonne
