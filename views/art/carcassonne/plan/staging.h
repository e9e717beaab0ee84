#pragma once

#include "views/art/carcassonne/plan/signs.h"

namespace tilewright::art::tiles {

/// A figure that stands on the tile.
struct Standing {
    const ShapedMotif* figure = nullptr;
    QPointF at;
    double scale = 1;
    /// Degrees clockwise about its middle, after it is mirrored.
    int turn = 0;
    bool mirrored = false;
    /// What it is, if it is scenery that says nothing about the tile.
    std::optional<carcassonne::Prop> prop;
    /// The designer's own, which the plan's tile holds. The figure is then only its shadow and its extent.
    const Artwork* picture = nullptr;

    /// Where a part of the figure is, before the pose.
    QRectF placed(const QRectF& part) const { return {at + part.topLeft() * scale, part.size() * scale}; }
    QPointF middle() const { return placed(figure->bounds).center(); }
    bool isPosed() const { return turn != 0 || mirrored; }
    /// Mirrors and turns it where it stands.
    QTransform pose() const;
    QRectF bounds() const { return isPosed() ? pose().mapRect(placed(figure->bounds)) : placed(figure->bounds); }
    Mask cells() const;
};

struct StagedSign {
    /// With a count above one, the figure has that number beside it.
    Sign sign;
    Standing standing;
    /// A point of its feature, to which a line leads.
    std::optional<QPointF> tether;
    /// Among its like on its feature, from 1.
    int number = 1;
};

/// One of `Direction::props`.
struct StagedProp {
    std::size_t index = 0;
    Standing standing;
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
    /// Of its usual size.
    double arrowShare = 1;
    /// What the designer has placed.
    std::vector<StagedProp> props;
    /// What all of these cover, but for the designer's scenery.
    Mask taken;
    /// What they would cover if nobody directed them.
    Mask usuallyTaken;
};

inline constexpr double cloisterScale = 1.55;
inline constexpr double arrowScale = 1.25;
inline constexpr double arrowRadius = 3.9 * arrowScale;

/// Every sign gets a place of its own, however many there are.
Staging stagingOf(const Plan& plan, Backdrop backdrop = Backdrop::Landscape);

/// The same, but with no regard to the tile's direction.
Staging usualStagingOf(const Plan& plan, Backdrop backdrop = Backdrop::Landscape);

/// The places where a figure lies wholly on the given ground.
Mask roomFor(const ShapedMotif& figure, double scale, const Mask& ground);

} // namespace tilewright::art::tiles
