#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/marks.h"
#include "views/art/shapes.h"

namespace tilewright::art::tiles {

using art::Shape;
using art::ShapedMotif;

/// `:/motifs/carcassonne/<name>.svg`. Each thread keeps its own.
const ShapedMotif& figureNamed(std::string_view name);

/// The usual picture of a mark. A designer's own symbol gets a badge with its initials.
const ShapedMotif& figureOf(const carcassonne::AnyMark& mark);

/// One of these figures with its number beside it, such as “×8”. For one, the figure itself.
const ShapedMotif& counted(const ShapedMotif& figure, int count);

/// What goes over a symbol's badge. Null if the mark has no icon or picture.
const Emblem* emblemOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library);
std::optional<carcassonne::Bearing> arrowOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library);

} // namespace tilewright::art::tiles
