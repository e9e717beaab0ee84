#pragma once

#include "views/print/kit.h"
#include "views/print/sheets/cutout.h"

namespace tilewright::print {

/// A page for each copy, as large as its bleed, and with the part `Backs` one for each kind's back.
void addImages(Kit& kit, const std::vector<Cutout>& cutouts);

} // namespace tilewright::print
