#pragma once

#include "model/carcassonne/tile.h"

namespace tilewright::carcassonne {

/// The fields that the tile lists or, if it lists none, those that its other features leave between them.
/// Each names every side of every city that it touches. Field marks on the tile itself are added to the largest.
std::vector<Feature> fieldsOf(const Tile& tile);

/// Whether one runs north to south and the other west to east, whatever their marks.
bool cross(const Feature& a, const Feature& b);

/// Whether either has a mark that lets them cross.
bool mayCross(const Feature& a, const Feature& b);

/// The city that a road or river with one side runs to: it must be the only such on a tile with no cloister.
/// Of several cities it takes the largest, and then the one opposite. Null if it runs to none.
const Feature* cityAtEndOf(const Tile& tile, const Feature& line);

/// Whether a wagon can drive from one of the tile's roads, cities and cloisters to another.
bool meet(const Tile& tile, const Feature& a, const Feature& b);

} // namespace tilewright::carcassonne
