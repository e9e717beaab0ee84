#pragma once

#include "views/print/kit.h"
#include "views/print/sheets/cutout.h"

/// The formats that hold pieces, and no sheets of paper.
namespace tilewright::print {

/// A page for each copy, as large as its bleed, and with the part `Backs` one for each kind's back.
void addImages(Kit& kit, const std::vector<Cutout>& cutouts);

/// Sheets of cards for Tabletop Simulator, and the saved object that uses them.
void addDecks(Kit& kit, const std::vector<Cutout>& cutouts);

} // namespace tilewright::print
