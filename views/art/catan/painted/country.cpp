#include "views/art/catan/painted/country.h"

#include "model/common/random.h"
#include "views/art/catan/landscape.h"
#include "views/art/motif.h"
#include "views/art/painted/noise.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace tilewright::art::painted {
namespace {

using catan::Terrain;

Paint grained(Paint paint, float grain) {
    paint[3] = grain;
    return paint;
}

/// The hills that stand where storybook has motifs of them.
class Landforms {
public:
    /// `spread` is the radius of each for the width of its motif, and `rise` its height for the motif's.
    Landforms(const std::vector<Prop>& props, float spread, float rise) {
        for (const Prop& prop : props) {
            if (isLandform(prop)) {
                const QSizeF size = motifBounds(prop.motif).size() * prop.scale;
                hills_.push_back({static_cast<float>(prop.foot.x()),
                                  static_cast<float>(prop.foot.y() - 0.12 * size.width()),
                                  spread * static_cast<float>(size.width()), rise * static_cast<float>(size.height())});
            }
        }
    }

    /// `profile` takes 0 at the foot of a hill and 1 at its top to its share of the height.
    float heightAt(float x, float y, const auto& profile) const {
        float height = 0;
        for (const Hill& hill : hills_) {
            const float right = (x - hill.x) / hill.radius;
            const float down = 1.2F * (y - hill.y) / hill.radius;
            if (const float out = right * right + down * down; out < 1) {
                height = std::max(height, hill.height * profile(1 - std::sqrt(out)));
            }
        }
        return height;
    }

private:
    struct Hill {
        float x;
        float y;
        float radius;
        float height;
    };

    std::vector<Hill> hills_;
};

std::function<float(float, float)> rolling(Noise noise, float height) {
    return [=](float x, float y) { return height * noise.clouds(x, 1.5F * y, 24, 2); };
}

Country meadowland(Noise noise, Paint green) {
    return {.height = rolling(noise, 1.7F), .colour = [=](const Spot& at) {
                const float dry = noise.other(1).clouds(at.x, 1.4F * at.y, 14, 4);
                return grained(
                    parched(lit(green, 0.07F * dry + 0.06F * noise.other(2).clouds(at.x, 1.5F * at.y, 4)), 0.1F * dry),
                    1);
            }};
}

/// Strips of standing corn and of stubble, with grassy balks between them.
Country farmland(Noise noise, Paint corn) {
    const float turn = (noise.lot(1, 0) < 0 ? -1.0F : 1.0F) * (0.32F + 0.12F * noise.lot(0, 0));
    const auto colour = [=](const Spot& at) {
        constexpr float depth = 21;
        const float across = 1.2F * at.y - turn * at.x + 5 * noise.other(1).swells(at.x, at.y, 44);
        const int strip = floored(across / depth);
        const float length = 36 + 10 * noise.lot(strip, 97);
        const float along = at.x + (1.3F * turn + 0.45F * noise.lot(strip, 98)) * at.y +
                            3 * noise.swells(at.x, at.y, 36) + length * noise.lot(strip, 99);
        const int parcel = floored(along / length);
        const float inX = along - length * static_cast<float>(parcel);
        const float inY = across - depth * static_cast<float>(strip);
        const float rough = noise.other(4).clouds(at.x, at.y, 2.4F, 2);
        const float inside = std::min({inX, length - inX, inY, depth - inY}) + 0.35F * rough;
        const float wind = noise.other(2).clouds(at.x, 2 * at.y, 11, 2);
        const bool isReaped = (parcel + 2 * strip + 300) % 3 == 0;
        Paint crop =
            parched(lit(corn, 0.07F * noise.lot(parcel, strip) + 0.075F * wind), 0.03F * noise.lot(strip, parcel));
        if (isReaped) {
            crop = lit(mixed(crop, paintOf(0xeadcae), 0.36F), std::sin(3.3F * along) * (0.075F + 0.04F * rough));
        } else {
            // Rows of ears in the sun, each over the shade of its stalks.
            const float rows = across / 2.6F + 0.12F * rough;
            const float row = rows - static_cast<float>(floored(rows));
            crop = lit(crop, 0.09F - 0.27F * ramp(0.3F, 0.85F, row) * ramp(1, 0.88F, row) -
                                 0.14F * ramp(depth - 2.2F, depth - 0.8F, inY));
        }
        return grained(
            mixed(crop, corn * Paint{0.64F, 0.74F, 0.72F, 1}, ramp(0.85F, 0.1F, inside) * clamped(0.75F + 0.5F * wind)),
            isReaped ? 0.7F : 1.5F);
    };
    return {.detail = 4.5, .height = rolling(noise, 2), .colour = colour};
}

Country clayland(Noise noise, Paint clay, const Landforms& mounds) {
    const auto height = [=](float x, float y) {
        const float mound = mounds.heightAt(x + 1.6F * noise.swells(x, y, 9), y + 1.6F * noise.other(1).swells(x, y, 9),
                                            [](float up) { return ramp(0, 0.85F, up); });
        const float bare = mound + (0.3F + 0.9F * clamped(mound / 2)) * (noise.other(2).ridges(x, y, 6) - 0.5F);
        return bare + 0.2F * std::sin(3.3F * bare);
    };
    const auto colour = [=](const Spot& at) {
        const float patch = noise.other(3).clouds(at.x, at.y, 7, 4);
        const float bed = noise.other(4).swells(at.height + 0.03F * at.x, 0.5F, 0.9F);
        const Paint earth = parched(lit(clay, 0.03F + 0.06F * patch + 0.2F * bed * clamped(at.steepness)),
                                    0.07F * clamped(at.steepness) - 0.04F);
        const float scrub =
            ramp(0.75F, 0.25F, at.steepness) * ramp(0.1F, 0.7F, patch + 0.5F * ramp(3, 5.5F, at.height) - 0.1F);
        return grained(mixed(earth, paintOf(0x87894a), 0.8F * scrub), 0.65F + 0.5F * scrub);
    };
    return {.detail = 4, .height = height, .colour = colour, .grain = Grain::Grit};
}

std::function<float(float, float)> craggy(Noise noise, const Landforms& peaks) {
    return [=](float x, float y) {
        const float peak = peaks.heightAt(x + 1.5F * noise.swells(x, y, 7), y + 1.5F * noise.other(1).swells(x, y, 7),
                                          [](float up) { return up * (0.55F + 0.45F * up); });
        return peak + (1 + 3.1F * ramp(0, 6, peak)) * (noise.other(2).ridges(x, 0.8F * y, 9, 4) - 0.5F);
    };
}

Country highland(Noise noise, Paint rock, const Landforms& peaks) {
    const auto colour = [=](const Spot& at) {
        const float patch = noise.other(3).clouds(at.x, at.y, 5);
        const Paint stone = parched(lit(rock, 0.03F + 0.07F * patch + 0.012F * at.height), 0.02F * patch + 0.015F);
        const float turf = ramp(2.2F, -0.4F, at.height + 1.6F * patch + at.steepness);
        const float snow = ramp(9.6F, 10.4F, at.height + 2 * patch - 0.9F * at.steepness + 1.2F);
        return grained(mixed(mixed(stone, rock * Paint{0.86F, 0.93F, 0.7F, 1}, 0.8F * turf), paintOf(0xdde2e6), snow),
                       0.8F - 0.6F * snow);
    };
    return {.detail = 5, .height = craggy(noise, peaks), .colour = colour, .grain = Grain::Grit};
}

Country goldland(Noise noise, Paint ochre, const Landforms& crags) {
    const auto colour = [=](const Spot& at) {
        const float patch = noise.other(3).clouds(at.x, at.y, 6);
        const Paint stone =
            mixed(lit(ochre, 0.1F * patch), ochre * Paint{0.8F, 0.76F, 0.95F, 1}, ramp(0.3F, 2, at.height));
        // Seams run across the faces as they are seen, and break up into flecks.
        const float up = at.y - at.height;
        const float seam =
            ramp(0.2F, 0.03F, std::abs(noise.other(4).swells(0.6F * at.x + 0.4F * up, up - 0.5F * at.x, 10)));
        const float gold = ramp(0.45F, 0.85F, seam * (0.75F + 0.6F * noise.other(5).swells(at.x, up, 1.1F))) *
                           ramp(0.2F, 1.5F, at.height);
        return grained(mixed(stone, paintOf(0xeec558), gold), 0.9F);
    };
    return {.detail = 5, .height = craggy(noise, crags), .colour = colour, .grain = Grain::Grit};
}

Country duneland(Noise noise, Paint sand) {
    const auto phaseAt = [=](float x, float y) { return (0.62F * x + 0.78F * y + 7 * noise.clouds(x, y, 24, 2)) / 15; };
    const auto height = [=](float x, float y) {
        const float phase = phaseAt(x, y);
        const float part = phase - static_cast<float>(floored(phase));
        // A long slope up to the crest, and a short one down.
        const float dune = part < 0.7F ? part / 0.7F : (1 - part) / 0.3F;
        return dune * dune * (2.1F + 1.7F * noise.other(1).swells(x, y, 22));
    };
    const auto colour = [=](const Spot& at) {
        const float ripple = std::sin(4.6F * (0.45F * at.x + at.y) + 5 * noise.other(2).clouds(at.x, at.y, 8, 2));
        const float patch = noise.other(3).clouds(at.x, at.y, 14, 2);
        return grained(parched(lit(sand, 0.03F * patch + 0.03F * ripple * clamped(0.6F + patch) - 0.02F),
                               0.025F * clamped(at.steepness)),
                       0.3F);
    };
    return {.detail = 4.5, .height = height, .colour = colour, .grain = Grain::Grit};
}

Country volcanic(Noise noise, Paint ash) {
    constexpr float centre = 3;
    constexpr float crater = 6;
    const auto outOf = [](float x, float y) { return std::sqrt(x * x + 1.3F * (y - centre) * (y - centre)); };
    const auto height = [=](float x, float y) {
        const float out = outOf(x, y) + 0.5F * noise.swells(x, y, 5);
        const float up = clamped((38 - std::max(out, crater)) / (38 - crater));
        const float gullies = noise.other(1).ridges(18 * x / (out + 5), 18 * (y - centre) / (out + 5), 5) - 0.5F;
        return 23 * up * (0.25F + 0.75F * up) - 2.2F * ramp(crater, crater - 2, out) +
               (2.6F * gullies * ramp(0, 0.3F, up) + 0.9F * (noise.other(2).ridges(x, y, 5) - 0.5F)) * ramp(2, 10, out);
    };
    const auto colour = [=](const Spot& at) {
        const float out = outOf(at.x, at.y);
        const float patch = noise.other(3).clouds(at.x, at.y, 4);
        const float bearing = std::atan2(at.x, at.y - centre) + 0.2F * noise.other(4).clouds(at.x, at.y, 8, 2);
        const float aside = out * std::min({std::abs(bearing + 0.95F), std::abs(bearing - 0.85F),
                                            std::abs(bearing + 0.2F) + 0.02F * std::max(out - 9, 0.0F)});
        const float from = std::min(aside + 0.4F * patch + 2 * ramp(25, 34, out), out - crater + 2);
        const Paint rock = mixed(lit(ash, 0.1F * patch), paintOf(0xa8401e), 0.6F * ramp(3.6F, 0, from));
        return grained(mixed(rock,
                             mixed(Paint{0.95F, 0.33F, 0.12F, 1}, Paint{1.1F, 0.72F, 0.28F, 1},
                                   ramp(0.6F, -0.4F, std::max(from, -0.1F) + 0.6F * patch)),
                             ramp(1.1F, 0.7F, from)),
                       1);
    };
    return {.detail = 5, .height = height, .colour = colour, .grain = Grain::Grit};
}

Paint groundColourOf(const TerrainFace& face, const Pigments& pigments) {
    if (face.own && (*face.own)->colour) {
        return paintOf(pigments.showing({}).local(QColor::fromRgb(*(*face.own)->colour)));
    }
    if (const std::optional<Surface> surface = surfaceOf(face.terrain)) {
        return paintOf(pigments.of(*surface));
    }
    return paintOf(face.terrain == Terrain::Gold ? 0x9c8650 : 0x6d5f58);
}

} // namespace

bool isLandform(const Prop& prop) {
    static const QStringList motifs{"peak", "peak-broad", "crag", "gold-crag", "mound", "mound-low"};
    return motifs.contains(prop.motif);
}

Country countryOf(const TerrainFace& face, const std::vector<Prop>& props, const Pigments& pigments) {
    const Noise noise(mixedSeed(seedFrom(keyOf(face.terrain)), face.variety));
    const Paint colour = groundColourOf(face, pigments);
    switch (face.terrain) {
    case Terrain::Forest:
        return meadowland(noise, parched(lit(colour, 0.22F), 0.1F));
    case Terrain::Fields:
        return farmland(noise, colour);
    case Terrain::Hills:
        return clayland(noise, colour, Landforms(props, 0.52F, 0.58F));
    case Terrain::Mountains:
        return highland(noise, colour, Landforms(props, 0.58F, 0.62F));
    case Terrain::Gold:
        return goldland(noise, colour, Landforms(props, 0.56F, 0.58F));
    case Terrain::Desert:
        return duneland(noise, colour);
    case Terrain::Volcano:
        return volcanic(noise, colour);
    default:
        return meadowland(noise, colour);
    }
}

} // namespace tilewright::art::painted
