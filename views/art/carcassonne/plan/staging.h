#pragma once

#include "views/art/carcassonne/figure.h"
#include "views/art/carcassonne/plan/plan.h"
#include "views/art/carcassonne/tile_regions.h"

namespace tilewright::art::tiles {

/// A figure that stands on the tile.
struct Standing {
    const Figure* figure = nullptr;
    QPointF at;
    double scale = 1;

    QRectF placed(const QRectF& part) const { return {at + part.topLeft() * scale, part.size() * scale}; }
    QRectF bounds() const { return placed(figure->bounds); }
    Mask cells() const;
};

/// Everything on a tile that has a meaning in play, and where it stands.
struct Staging {
    /// Gates, wall towers and tunnel mouths.
    std::vector<Standing> works;
    /// Cloisters, pennants and marks.
    std::vector<Standing> landmarks;
    std::vector<MarkRegion> marks;
    /// For each feature, the building that stands for it if it has no ground of its own.
    std::vector<QRectF> buildings;
    /// The centre of the quest arrow.
    std::optional<QPointF> arrow;
    /// What all of these cover.
    Mask taken;
};

inline constexpr double arrowScale = 1.25;
inline constexpr double arrowRadius = 3.9 * arrowScale;

Staging stagingOf(const Plan& plan);

/// The places where a figure lies wholly on the given ground.
Mask roomFor(const Figure& figure, double scale, const Mask& ground);

} // namespace tilewright::art::tiles
