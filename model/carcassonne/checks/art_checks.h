#pragma once

#include "model/carcassonne/direction.h"

/// Whether a tile's direction makes its picture mislead. The rules, words and fixes are here, but only the painter
/// knows where a feature lies, so the program lends the checks its measurements.
namespace tilewright::carcassonne {

/// What the painter finds wrong with one tile.
struct ArtFlaws {
    /// Those of `Direction::marks` that do not stand on or by their features.
    std::vector<std::size_t> strays;
    /// A side of each road or river whose bends would show other fields or crossings, and so are not drawn.
    Sides straightened;
};

using ArtInspector = ArtFlaws(const Tile& tile);

/// Call once, before anything is checked. Without an inspector, the checks that need one find nothing.
void enlistArtInspector(ArtInspector* inspector);

} // namespace tilewright::carcassonne
