#pragma once

#include "views/art/carcassonne/plan/signs.h"

namespace tilewright::art::tiles {

/// A figure that stands on the tile.
struct Standing {
    const ShapedMotif* figure = nullptr;
    QPointF at;
    double scale = 1;

    QRectF placed(const QRectF& part) const { return {at + part.topLeft() * scale, part.size() * scale}; }
    QRectF bounds() const { return placed(figure->bounds); }
    Mask cells() const;
};

struct StagedSign {
    /// With a count above one, the figure has that number beside it.
    Sign sign;
    Standing standing;
    /// A point of its feature, to which a line leads.
    std::optional<QPointF> tether;
};

/// Everything on a tile that has a meaning in play, and where it stands.
struct Staging {
    /// Gates, wall towers and tunnel mouths.
    std::vector<Standing> works;
    /// Cloisters, and other features that have no ground of their own.
    std::vector<Standing> landmarks;
    std::vector<StagedSign> signs;
    /// For each feature, the building that stands for it if it has no ground of its own.
    std::vector<QRectF> buildings;
    /// The centre of the quest arrow.
    std::optional<QPointF> arrow;
    /// What all of these cover.
    Mask taken;
};

inline constexpr double arrowScale = 1.25;
inline constexpr double arrowRadius = 3.9 * arrowScale;

/// Every sign gets a place of its own, however many there are.
Staging stagingOf(const Plan& plan, Backdrop backdrop = Backdrop::Landscape);

/// The places where a figure lies wholly on the given ground.
Mask roomFor(const ShapedMotif& figure, double scale, const Mask& ground);

} // namespace tilewright::art::tiles
