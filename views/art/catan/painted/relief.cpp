#include "views/art/catan/painted/relief.h"

#include <cmath>
#include <utility>
#include <vector>

namespace tilewright::art::painted {

Relief::Relief(const Painting& painting, Field heights)
    : heights_(std::move(heights)),
      seen_(QRectF(painting.area().topLeft().transposed(), painting.area().size().transposed()),
            std::max(painting.scale(), 4.0)),
      halfPixel_(0.5F / seen_.density()) {
    // From the front to the back, each strip of ground shows only above all that is before it.
    forRows(seen_.rows(), seen_.columns(), [&](int line) {
        const float x = seen_.yOf(line);
        int pixel = seen_.columns() - 1;
        float y = seen_.xOf(pixel);
        float lastShown = y + 1;
        float lastGround = lastShown;
        for (int strip = heights_.rows() - 1; strip >= 0; --strip) {
            const float ground = heights_.yOf(strip);
            const float shown = ground - heights_.at(x, ground);
            const float stretch = (lastGround - ground) / std::max(lastShown - shown, 1e-4F);
            for (; pixel >= 0 && y > shown; y -= 2 * halfPixel_) {
                seen_(pixel--, line) = ground + (y - shown) * stretch;
            }
            lastShown = shown;
            lastGround = ground;
        }
        for (; pixel >= 0; --pixel) {
            seen_(pixel, line) = lastGround;
        }
    });
}

float Relief::eastwardRise(int column, int row) const {
    return (heights_(std::min(column + 1, heights_.columns() - 1), row) - heights_(std::max(column - 1, 0), row)) *
           heights_.density() / 2;
}

float Relief::southwardRise(int column, int row) const {
    return (heights_(column, std::min(row + 1, heights_.rows() - 1)) - heights_(column, std::max(row - 1, 0))) *
           heights_.density() / 2;
}

float Relief::steepnessAt(int column, int row) const {
    const float east = eastwardRise(column, row);
    const float south = southwardRise(column, row);
    return std::sqrt(east * east + south * south);
}

Field Relief::light() const {
    constexpr float sunSlope = 0.8F;
    Field light = heights_;
    for (int row = 0; row < light.rows(); ++row) {
        float ray = -100;
        for (int column = 0; column < light.columns(); ++column) {
            ray = std::max(ray - sunSlope / light.density(), heights_(column, row));
            light(column, row) = ramp(0, 0.9F, ray - heights_(column, row));
        }
    }
    blur(light, 0.4);
    forRows(light.rows(), light.columns(), [&](int row) {
        for (int column = 0; column < light.columns(); ++column) {
            const float east = eastwardRise(column, row);
            const float south = southwardRise(column, row);
            const float facing =
                (0.74F * east - 0.1F * south + 0.66F) / std::sqrt(1 + east * east + south * south) - 0.66F;
            light(column, row) =
                mixed(facing * (facing > 0 ? 0.95F : 0.42F), -0.3F + 0.14F * facing, 0.8F * light(column, row));
        }
    });
    return light;
}

} // namespace tilewright::art::painted
