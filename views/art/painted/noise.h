#pragma once

#include <cstdint>

namespace tilewright::art::painted {

/// Smooth chance over the plane, from about -1 to 1. A seed gives the same on every machine.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : seed_(static_cast<std::uint32_t>(seed ^ seed >> 32)) {}

    /// Swells about `size` across. With a `period`, a square of so many from the origin joins itself on every side.
    float swells(float x, float y, float size, int period = 0) const;
    /// With ever smaller swells on them, to so many `sizes` in all.
    float clouds(float x, float y, float size, int sizes = 3) const;
    /// Sharp crests that branch, from 0 to about 1.
    float ridges(float x, float y, float size, int sizes = 3) const;
    /// Unrelated for each pair of whole numbers.
    float lot(int column, int row) const;

    /// Unrelated to this one.
    Noise other(std::uint32_t which) const { return Noise(seed_ + which * 0x9e3779b9U); }

private:
    std::uint32_t seed_;
};

/// As `std::floor`, which is a call on processors that the build allows for.
inline int floored(float value) {
    const auto whole = static_cast<int>(value);
    return whole - (static_cast<float>(whole) > value ? 1 : 0);
}

} // namespace tilewright::art::painted
