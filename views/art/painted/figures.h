#pragma once

#include "views/art/pigments.h"
#include "views/art/shapes.h"

#include <QPainter>

namespace tilewright::art::painted {

enum class Role : std::uint8_t {
    Scenery,
    /// It counts in play, so it keeps its colours and a firm edge.
    Sign
};

/// Repaints any motif from its shapes, with a shadow, on a painter of pixels. What a shape is made of, such as leaves
/// or roof tiles, is told from its colour. The figure must last as long as its thread.
void paintFigure(QPainter& painter, const ShapedMotif& figure, QPointF at, double scale, const Pigments& pigments,
                 Role role = Role::Scenery);

} // namespace tilewright::art::painted
