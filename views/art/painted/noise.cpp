#include "views/art/painted/noise.h"

#include "views/art/painted/paint.h"

#include <cmath>

namespace tilewright::art::painted {
namespace {

/// Enlarges and turns the plane, so that the lattices of two sizes do not line up.
void refine(float& x, float& y) {
    const float turned = 1.66F * x - 1.2F * y + 17;
    y = 1.2F * x + 1.66F * y + 5;
    x = turned;
}

using Quad = std::uint32_t __attribute__((vector_size(16)));
using SignedQuad = std::int32_t __attribute__((vector_size(16)));

template <typename Whole>
Whole hashOf(std::uint32_t seed, Whole column, Whole row) {
    const Whole sum = seed + column * 0x85ebca6bU + row * 0xc2b2ae35U;
    const Whole hash = (sum ^ sum >> 15) * 0x2c1b3c6dU;
    return (hash ^ hash >> 13) * 0x297a2d39U;
}

Paint slopesOf(Quad bytes) {
    return __builtin_convertvector(__builtin_convertvector(bytes & 255, SignedQuad), Paint) - 127.5F;
}

} // namespace

float Noise::lot(int column, int row) const {
    return static_cast<float>(hashOf(seed_, static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(row)) >>
                              16) /
               32768 -
           1;
}

// The four corners of the lattice's cell are worked on together.
float Noise::swells(float x, float y, float size, int period) const {
    const float cells = 1 / size;
    const int column = floored(x * cells);
    const int row = floored(y * cells);
    x = x * cells - static_cast<float>(column);
    y = y * cells - static_cast<float>(row);
    const auto left = static_cast<std::uint32_t>(column);
    const auto top = static_cast<std::uint32_t>(row);
    const std::uint32_t right = period != 0 && column + 1 == period ? 0 : left + 1;
    const std::uint32_t bottom = period != 0 && row + 1 == period ? 0 : top + 1;
    const Quad hashes = hashOf(seed_, Quad{left, right, left, right}, Quad{top, top, bottom, bottom});
    const Paint rises =
        slopesOf(hashes >> 24) * (x - Paint{0, 1, 0, 1}) + slopesOf(hashes >> 16) * (y - Paint{0, 0, 1, 1});
    const float across = x * x * (3 - 2 * x);
    return mixed(mixed(rises[0], rises[1], across), mixed(rises[2], rises[3], across), y * y * (3 - 2 * y)) *
           (1.0F / 58);
}

[[gnu::flatten]] float Noise::clouds(float x, float y, float size, int sizes) const {
    float sum = 0;
    for (float weight = 0.85F; sizes-- > 0; weight *= 0.55F) {
        refine(x, y);
        sum += weight * swells(x, y, 2 * size);
    }
    return sum;
}

[[gnu::flatten]] float Noise::ridges(float x, float y, float size, int sizes) const {
    float sum = 0;
    for (float weight = 0.55F; sizes-- > 0; weight *= 0.47F) {
        refine(x, y);
        sum += weight * (1 - 1.4F * std::abs(swells(x, y, 2 * size)));
    }
    return sum;
}

} // namespace tilewright::art::painted
