#pragma once

#include "model/carcassonne/scenario.h"

/// Where a mark may go, and putting it there. The checks, the designer and the property panel all ask here.
namespace tilewright::carcassonne {

/// What holds a mark: one of `Tile::features` or, if none, the tile as a whole.
using Holder = std::optional<std::size_t>;

/// The kinds of feature that may carry it. None for a mark of the whole tile, or one that nobody has defined.
EnumSet<FeatureKind> homesOf(const Scenario& scenario, const AnyMark& mark);

/// "a city or a road", or "the tile as a whole" for none.
Text homesIn(EnumSet<FeatureKind> homes);

/// `kind` is that of the feature, or none for the whole tile. A mark that nobody has defined may be anywhere.
bool maySit(const Scenario& scenario, const AnyMark& mark, std::optional<FeatureKind> kind);

Text titleOf(const Scenario& scenario, const AnyMark& mark);

/// The module that has to be switched on before the mark does anything, if it is off.
std::optional<Module> moduleWantedBy(const Scenario& scenario, const AnyMark& mark);

Marks& marksOf(Tile& tile, Holder holder);
const Marks& marksOf(const Tile& tile, Holder holder);

/// Takes one such mark away.
void removeMark(Tile& tile, Holder holder, const AnyMark& mark);

/// The tile's own marks and those of its features, each once.
Marks allMarksOf(const Tile& tile);

} // namespace tilewright::carcassonne
