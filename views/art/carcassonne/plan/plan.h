#pragma once

#include "model/carcassonne/props.h"
#include "views/art/carcassonne/plan/survey.h"

namespace tilewright::art::tiles {

/// The lie of the land on one copy of a tile, as it is turned.
struct Plan {
    /// Turned, as are its direction and the fields.
    carcassonne::Tile tile;
    std::vector<carcassonne::Feature> fields;
    std::uint64_t seed = 0;
    Ground ground;
    Survey survey;
    /// The scenery that looks like a symbol in play.
    carcassonne::Props shunned;

    /// A directed tile is composed once, as it lay when it was first directed, and the whole is then turned and
    /// mirrored, so that what the designer has placed keeps its surroundings. This is that composition before any bend,
    /// or null if that is this plan.
    std::shared_ptr<const Plan> original;
    QTransform fromOriginal;
    /// A side of each road or river whose bends are left out, since they would mislead.
    carcassonne::Sides straightened;
};

/// Shapes the features in the usual way. Where that shows other fields than the rules play, it searches for spurs,
/// tongues and road ends that show the right ones.
Plan planOf(const carcassonne::Tile& tile, const TileLook& look);

/// Has the tile and its fields, turned, and no ground yet.
Plan barePlanOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, std::uint64_t seed);

/// What `planOf` makes of a tile if nobody directs it.
Plan usualPlanOf(const carcassonne::Tile& tile, carcassonne::Rotation rotation, std::uint64_t seed);

/// The ground that is plainly this feature's, and no upper city's or shared square. A cloister has none.
Mask groundOfFeature(const Plan& plan, std::size_t feature);

/// Where a field is taken to be when the ground shows none of it.
QPointF spotOfUnseenField(const carcassonne::Feature& field);

/// The open side of one half of a pair.
std::optional<carcassonne::Side> joinOf(const carcassonne::Tile& tile);

/// The same, if the dark tower stands there.
std::optional<carcassonne::Side> towerSideOf(const carcassonne::Tile& tile);

/// Of the court that lies across the seam of a pair of the designer's own.
inline constexpr double courtRadius = 13.5;

} // namespace tilewright::art::tiles
