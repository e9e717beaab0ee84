#pragma once

#include "model/carcassonne/library.h"

#include <span>

/// Edits of a scenario's tiles as a whole. An own tile is named by its place in `Scenario::tiles`, since ids may clash.
/// The layout, the examples, the waivers and the other half of a pair follow each edit.
namespace tilewright::carcassonne {

/// An id made from a name, which no tile of the scenario or of any bundled set has.
TileId freshId(const Scenario& scenario, const Library& library, std::string_view name);

/// The half that a tile names, if it is another of the scenario's own and names the tile back.
std::optional<std::size_t> otherHalfOf(const Scenario& scenario, std::size_t tile);

/// The tile, and its other half if it has one, in the scenario's order.
std::vector<std::size_t> halvesOf(const Scenario& scenario, std::size_t tile);

/// Gives the tile a fresh id from its name. Returns its place.
std::size_t addTile(Scenario& scenario, const Library& library, Tile tile);

/// Adds copies under fresh ids. Halves that are copied together are a new pair. Returns the first one's place.
std::size_t addCopies(Scenario& scenario, const Library& library, std::span<const Tile> originals);

/// Two walled halves that are open toward each other. Returns the western one's place.
std::size_t addPair(Scenario& scenario, const Library& library, const std::string& west, const std::string& east,
                    const std::optional<OwnPair>& own);

/// Makes both halves the designer's own pair, or with nothing Barad Dur. A change of kind switches its module on.
void setOwnPair(Scenario& scenario, std::size_t tile, const std::optional<OwnPair>& own);

/// For a pair of the designer's own. Halves that are named after it follow.
void renamePair(Scenario& scenario, const Library& library, std::size_t tile, const std::string& name);

/// Gives a tile that names no partner, or a missing one, a walled other half.
void completePair(Scenario& scenario, const Library& library, std::size_t tile);

void removeTiles(Scenario& scenario, std::span<const std::size_t> tiles);
void setCount(Scenario& scenario, std::size_t tile, int count);
void changeId(Scenario& scenario, std::size_t tile, const TileId& id);

/// The id follows, as long as it is still the one that was made from the old name.
void rename(Scenario& scenario, const Library& library, std::size_t tile, const std::string& name);

/// Turns the definition, with its picture. Copies on the table are turned back, so that they lie as they did.
void turnTile(Scenario& scenario, std::size_t tile, Rotation rotation);
void mirrorTile(Scenario& scenario, std::size_t tile);

/// Makes the copies of `twin` further copies of `tile`, which `rotation` turns into it.
void mergeTwin(Scenario& scenario, std::size_t twin, std::size_t tile, Rotation rotation);

void mixIn(Scenario& scenario, const SetName& set, bool mixed);

/// Makes a bundled set's tiles the scenario's own, in place of the set. The game starts as it did before.
void adoptSet(Scenario& scenario, const Library& library, const TileSet& set);

} // namespace tilewright::carcassonne
