#pragma once

#include "views/art/catan/geometry.h"
#include "views/art/catan/sprite.h"
#include "views/art/painted/painting.h"
#include "views/art/pigments.h"

#include <cmath>

namespace tilewright::art::painted {

/// Of the rim of a land hex, and of the beach that meets it.
inline constexpr QRgb rimSand = 0xd9c79c;

/// How far a place is within a hex round the origin.
inline float depthInHex(float x, float y) {
    return static_cast<float>(hexWidth / 2) - std::max(std::abs(x), 0.5F * std::abs(x) + 0.8660254F * std::abs(y));
}

/// The depth below which a painting of a hex and its bleed will be cut away.
inline float outermostOf(const Painting& painting) {
    return static_cast<float>((hexWidth - painting.area().width()) / 2 - 2 / painting.scale());
}

void paintSea(Painting& painting, const QColor& water, std::uint64_t seed);
void paintLake(Painting& painting, const QColor& water, std::uint64_t seed);
/// These two go on a clear ground.
void paintCoast(Painting& painting, Coast coast, const QColor& water, double bleed);
void paintFog(Painting& painting, FogBank fog);

} // namespace tilewright::art::painted
