#pragma once

#include "views/art/painted/painting.h"

namespace tilewright::art::painted {

/// Ground that rises and falls, seen from the south and above, with the sun in the west. Its heights are how far up
/// the picture each place is moved.
class Relief {
public:
    Relief(const Painting& painting, Field heights);

    const Field& heights() const { return heights_; }
    /// From 0 on the flat, and 1 at 45 degrees.
    float steepnessAt(int column, int row) const;
    /// The light on each point of the heights, with the shadows that they cast. Flat ground in the sun has 0.
    Field light() const;
    /// The y of the ground that shows at a place in the picture.
    float groundAt(float x, float y) const {
        return seen_(seen_.columnAt(y + halfPixel_), seen_.rowAt(x + halfPixel_));
    }

private:
    float eastwardRise(int column, int row) const;
    float southwardRise(int column, int row) const;

    Field heights_;
    /// With x and y swapped, since it is worked out from the bottom of the picture to the top.
    Field seen_;
    float halfPixel_;
};

} // namespace tilewright::art::painted
