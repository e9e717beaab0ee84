#pragma once

#include "model/catan/scenario.h"
#include "views/print/page.h"

#include <vector>

/// How the words of a rulebook name the places of a Catan map, and what the map shows so that they can be found.
namespace tilewright::print {

/// "row 3, hex 4", counted from the map's top left as a reader would.
Text placeInWords(const catan::Scenario& scenario, catan::Cell cell);

/// The volcanoes that every game has in the same place, with the same number.
std::vector<const catan::Hex*> fixedVolcanoesOf(const catan::Scenario& scenario);
/// The land that stays where it is when the rest is shuffled.
std::vector<const catan::Hex*> fixedLandOf(const catan::Scenario& scenario);

/// The numbers of a volcano's corners, on discs of this width, so far from its middle on the map.
Drawing lavaNumbers(const catan::Hex& volcano, double size, double reach);

/// Whether a box reaches into a cell.
bool touches(const QRectF& box, catan::Cell cell);

/// Adds a compass, the numbers of the rows if any hex is named by its row, and volcanoes' numbers that can be read.
Illustration withBearings(const Illustration& map, const catan::Scenario& scenario);

} // namespace tilewright::print
