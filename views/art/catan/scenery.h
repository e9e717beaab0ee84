#pragma once

#include "views/art/catan/sprite.h"
#include "views/art/shapes.h"

#include <vector>

namespace tilewright::art {

/// A motif that stands on a hex.
struct Prop {
    QString motif;
    QPointF foot;
    double scale = 1;
};

/// What stands on a hex, from back to front. All of it lies inside the hex, so nothing needs clipping.
std::vector<Prop> sceneryOf(const TerrainFace& face, ArtStyle style = ArtStyle::Storybook);

/// Each thread keeps its own.
const ShapedMotif& figureOf(const Prop& prop);

} // namespace tilewright::art
