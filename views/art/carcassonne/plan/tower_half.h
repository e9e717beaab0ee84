#pragma once

#include "views/art/carcassonne/plan/mask.h"
#include "views/art/carcassonne/tile_regions.h"

namespace tilewright::art::tiles {

/// How one half of a pair holds its half of the dark tower, which stands on the join.
class TowerHalf {
public:
    /// A half that is open to the east or south is the left one, unless `swapped`.
    explicit TowerHalf(carcassonne::Side join, bool swapped = false);

    /// Where the section that is not on the join stands, from the foot of the left half.
    static constexpr QPointF sectionFoot{-24.5, -1};

    bool isLeft() const { return left_; }
    /// From the foot of the tower, with the tower upright, to the tile.
    const QTransform& toTile() const { return toTile_; }

    Mask cells() const;
    std::vector<SectionSpot> sections() const;

private:
    bool left_;
    QTransform toTile_;
};

} // namespace tilewright::art::tiles
