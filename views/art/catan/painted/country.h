#pragma once

#include "views/art/catan/scenery.h"
#include "views/art/painted/texture.h"
#include "views/art/pigments.h"

#include <functional>

namespace tilewright::art::painted {

/// A point of a hex's ground.
struct Spot {
    float x;
    float y;
    float height;
    float steepness;
};

/// What the ground of one land hex is like. Its functions may run on several threads.
struct Country {
    /// How many points to a millimetre its shape and colour need.
    double detail = 2.5;
    std::function<float(float, float)> height;
    /// Before any light falls on it. In place of opacity it has how much of the grain shows.
    std::function<Paint(const Spot&)> colour;
    Grain grain = Grain::Blades;
};

/// Whether a prop is a hill or the like, which is then part of the ground.
bool isLandform(const Prop& prop);

Country countryOf(const TerrainFace& face, const std::vector<Prop>& props, const Pigments& pigments);

} // namespace tilewright::art::painted
