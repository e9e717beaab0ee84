#pragma once

#include "views/art/painted/paint.h"

#include <cstdint>

namespace tilewright::art::painted {

enum class Grain : std::uint8_t {
    /// The marks of a broad brush.
    Dabs,
    Blades,
    /// Sand and small stones.
    Grit,
    Cobbles,
    Ripples,
    /// Soft blotches of a millimetre or two, for wearing an edge.
    Mottle
};

/// Fine light and dark, with a mean of 0 and a deviation of 1. It is alike everywhere, so no seam shows in it.
class Texture {
public:
    /// With no detail finer than a picture of so many pixels to a millimetre can show.
    Texture(Grain grain, double scale, std::uint64_t seed = 0);

    /// In millimetres, within a metre of the origin.
    float at(float x, float y) const {
        const float across = x * density_ + left_;
        const float down = y * density_ + top_;
        const auto column = static_cast<int>(across);
        const auto row = static_cast<int>(down);
        const float* upper = values_ + (row & mask_) * (mask_ + 2) + (column & mask_);
        const float* lower = upper + mask_ + 2;
        const float part = across - static_cast<float>(column);
        return mixed(mixed(upper[0], upper[1], part), mixed(lower[0], lower[1], part), down - static_cast<float>(row));
    }

private:
    /// A square whose side is a power of two, with its first row and column repeated at the end.
    const float* values_;
    int mask_;
    float density_;
    float left_;
    float top_;
};

} // namespace tilewright::art::painted
