#include "views/art/painted/texture.h"

#include "model/common/random.h"
#include "views/art/painted/grid.h"
#include "views/art/painted/noise.h"

#include <array>
#include <cmath>
#include <mutex>
#include <numeric>
#include <vector>

namespace tilewright::art::painted {
namespace {

constexpr int swatchPoints = 512;
/// In millimetres.
constexpr float swatchSize = 40;
constexpr float swatchDensity = swatchPoints / swatchSize;
constexpr std::size_t swatchLevels = 7;

/// Strokes of one kind. Lengths are in millimetres, and angles in radians clockwise from the right.
struct Strokes {
    int count;
    float length;
    float width;
    float angle;
    float spread;
    float opacity = 1;
    /// The mean of their tones, how far those stray, and how much lighter each ends than it starts.
    float tone = 0;
    float variety = 1;
    float glint = 0;
};

/// A square of texture that joins itself on every side.
class Swatch {
public:
    void addSwells(float size, float strength) {
        const int period = qRound(swatchSize / size);
        const Noise noise(random_.next());
        forRows(swatchPoints, swatchPoints, [&](int row) {
            for (int column = 0; column < swatchPoints; ++column) {
                at(column, row) += strength * noise.swells(static_cast<float>(column), static_cast<float>(row),
                                                           swatchPoints / static_cast<float>(period), period);
            }
        });
    }

    void add(const Strokes& strokes) {
        for (int done = 0; done < strokes.count; ++done) {
            const float size = 1 + 0.45F * chance();
            dab(strokes, size * strokes.length * swatchDensity / 2, size * strokes.width * swatchDensity / 2);
        }
    }

    /// Each from the finest down, in the form that `Texture` reads.
    std::array<std::vector<float>, swatchLevels> levels() && {
        const auto count = static_cast<double>(values_.size());
        const double mean = std::accumulate(values_.begin(), values_.end(), 0.0) / count;
        const double deviation =
            std::sqrt(std::inner_product(values_.begin(), values_.end(), values_.begin(), 0.0) / count - mean * mean);
        std::array<std::vector<float>, swatchLevels> all;
        for (int side = swatchPoints; std::vector<float> & level : all) {
            for (int row = 0; row <= side; ++row) {
                for (int column = 0; column <= side; ++column) {
                    level.push_back(static_cast<float>((at(column & (side - 1), row & (side - 1)) - mean) / deviation));
                }
            }
            side /= 2;
            for (int row = 0; row < side; ++row) {
                for (int column = 0; column < side; ++column) {
                    at(column, row) = (at(2 * column, 2 * row) + at(2 * column + 1, 2 * row) +
                                       at(2 * column, 2 * row + 1) + at(2 * column + 1, 2 * row + 1)) /
                                      4;
                }
            }
        }
        return all;
    }

private:
    float chance() { return static_cast<float>(random_.between(-1, 1)); }

    float& at(int column, int row) {
        return values_[static_cast<std::size_t>((row & (swatchPoints - 1)) * swatchPoints +
                                                (column & (swatchPoints - 1)))];
    }

    void dab(const Strokes& strokes, float halfLength, float halfWidth) {
        const int centreColumn = random_.below(swatchPoints);
        const int centreRow = random_.below(swatchPoints);
        const float angle = strokes.angle + strokes.spread * chance();
        const float tone = strokes.tone + strokes.variety * chance();
        const float cosine = std::cos(angle);
        const float sine = std::sin(angle);
        const int wide = qCeil(std::abs(cosine) * halfLength + halfWidth);
        const int high = qCeil(std::abs(sine) * halfLength + halfWidth);
        for (int row = -high; row <= high; ++row) {
            for (int column = -wide; column <= wide; ++column) {
                const float along = (static_cast<float>(column) * cosine + static_cast<float>(row) * sine) / halfLength;
                const float aside = (static_cast<float>(row) * cosine - static_cast<float>(column) * sine) / halfWidth;
                const float cover = clamped((1 - along * along - aside * aside) * std::max(1.0F, 0.4F * halfWidth));
                float& value = at(centreColumn + column, centreRow + row);
                value = mixed(value, tone + strokes.glint * along, cover * strokes.opacity);
            }
        }
    }

    Random random_{7};
    std::vector<float> values_ = std::vector<float>(std::size_t{swatchPoints} * swatchPoints);
};

Swatch swatchOf(Grain grain) {
    constexpr float up = -1.5F;
    constexpr float sunward = -2.4F;
    Swatch swatch;
    switch (grain) {
    case Grain::Dabs:
        swatch.add({900, 3.4F, 1.2F, -0.25F, 0.45F, 0.7F, 0, 1, 0.3F});
        swatch.add({2600, 1.4F, 0.45F, -0.25F, 0.6F, 0.6F});
        break;
    case Grain::Blades:
        swatch.add({1400, 2.2F, 0.9F, 0, 0.35F, 0.7F, 0, 0.7F});
        swatch.add({13000, 0.8F, 0.2F, up, 0.5F, 0.75F, 0, 0.7F, 0.7F});
        break;
    case Grain::Grit:
        swatch.addSwells(0.8F, 0.5F);
        swatch.addSwells(0.25F, 0.6F);
        swatch.add({1100, 0.36F, 0.32F, sunward, 0.3F, 1, -0.2F, 0.7F, 1.5F});
        break;
    case Grain::Cobbles:
        swatch.add({7000, 0.62F, 0.7F, up - 0.3F, 0.4F, 1, 0.3F, 0.6F, 0.8F});
        break;
    case Grain::Ripples:
        swatch.add({700, 6, 1.1F, 0, 0.1F, 0.6F, 0, 0.7F});
        swatch.add({2400, 2.4F, 0.34F, 0, 0.16F, 0.6F});
        swatch.add({420, 1.5F, 0.17F, 0, 0.14F, 0.9F, 1.3F, 0.5F});
        break;
    case Grain::Mottle:
        swatch.addSwells(2.2F, 1);
        swatch.addSwells(0.8F, 0.55F);
        break;
    }
    return swatch;
}

const std::array<std::vector<float>, swatchLevels>& levelsOf(Grain grain) {
    constexpr auto grains = static_cast<std::size_t>(Grain::Mottle) + 1;
    static std::array<std::once_flag, grains> made;
    static std::array<std::array<std::vector<float>, swatchLevels>, grains> all;
    const auto index = static_cast<std::size_t>(grain);
    std::call_once(made[index], [&] { all[index] = swatchOf(grain).levels(); });
    return all[index];
}

} // namespace

Texture::Texture(Grain grain, double scale, std::uint64_t seed) {
    const int level = std::clamp(qFloor(std::log2(swatchDensity / scale) + 0.3), 0, static_cast<int>(swatchLevels) - 1);
    const int side = swatchPoints >> level;
    values_ = levelsOf(grain)[static_cast<std::size_t>(level)].data();
    mask_ = side - 1;
    density_ = static_cast<float>(side) / swatchSize;
    Random random(seed);
    left_ = density_ * static_cast<float>(1000 + random.between(0, swatchSize));
    top_ = density_ * static_cast<float>(1000 + random.between(0, swatchSize));
}

} // namespace tilewright::art::painted
