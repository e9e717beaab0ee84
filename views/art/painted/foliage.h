#pragma once

#include "model/common/random.h"
#include "views/art/painted/painting.h"

namespace tilewright::art::painted {

/// Fills the outline of a crown with clumps of leaves, each lit from the left and above.
void paintLeaves(Painting& painting, const QPainterPath& crown, Paint green, Random& random);

/// Fills one tier of a conifer with drooping boughs.
void paintNeedles(Painting& painting, const QPainterPath& tier, Paint green, Random& random);

} // namespace tilewright::art::painted
