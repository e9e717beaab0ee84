#include "views/art/catan/painted/waters.h"

#include "views/art/catan/geometry.h"
#include "views/art/painted/noise.h"
#include "views/art/painted/texture.h"

#include <cmath>

namespace tilewright::art::painted {
namespace {

constexpr Paint seaFoam{0.93F, 0.96F, 0.94F, 1};

Paint shallowsOf(Paint water) {
    return mixed(lit(water, 0.25F), paintOf(0xa9cfbd), 0.6F);
}

/// 1 within the hex and its bleed, with a smooth edge.
float coverOfHex(const Painting& painting, float x, float y, double bleed) {
    return clamped(0.5F + (depthInHex(x, y) + static_cast<float>(bleed)) * static_cast<float>(painting.scale()));
}

} // namespace

void paintSea(Painting& painting, const QColor& water, std::uint64_t seed) {
    const Noise noise(seed);
    Grid<Paint> sea(painting.area(), std::min(painting.scale(), 3.0));
    sea.fill([&, blue = paintOf(water)](float x, float y) {
        // All that is large dies away at the rim, where it would not meet the next hex's.
        const float inside = ramp(0, 10, depthInHex(x, y));
        const float deep = inside * noise.clouds(x, 1.8F * y, 24, 2);
        const float waves = noise.other(1).ridges(0.36F * x, y + 1.2F * noise.other(2).swells(x, y, 9), 4.2F) - 0.56F;
        Paint paint = parched(lit(blue, 0.05F * deep + 0.3F * waves * ramp(-1, 3, depthInHex(x, y))), -0.08F * deep);
        paint[3] = waves * inside + 0.06F * noise.other(3).swells(x, y, 9) * inside;
        return paint;
    });
    const auto line = static_cast<float>(std::max(0.5, 2.4 / painting.scale()));
    const Texture ripples(Grain::Ripples, painting.scale(), seed);
    painting.coat([&, outermost = outermostOf(painting), blue = paintOf(water)](float x, float y) {
        if (depthInHex(x, y) < outermost) {
            return blue;
        }
        Paint paint = sea.at(x, y);
        const float ripple = ripples.at(x, y);
        const float crest = ramp(0.23F, 0.4F, paint[3] + 0.04F * ripple);
        paint[3] = 1;
        // Ships lie along the edges, which therefore show.
        const float edge = ramp(line, 0.2F * line, std::abs(depthInHex(x, y)));
        return mixed(lit(paint, 0.042F * ripple), seaFoam, std::max(0.5F * crest, 0.2F * edge));
    });
}

void paintLake(Painting& painting, const QColor& water, std::uint64_t seed) {
    const Noise noise(seed);
    Field depths(painting.area(), 1.5);
    depths.fill([&](float x, float y) { return 28.5F - std::sqrt(x * x + y * y) + 1.9F * noise.clouds(x, y, 15); });
    const Paint deep = paintOf(water);
    const Paint shallow = shallowsOf(deep);
    const Texture ripples(Grain::Ripples, painting.scale(), seed);
    const Texture mottle(Grain::Mottle, painting.scale(), seed);
    painting.coat(depths, -3, [&](float x, float y, float even) {
        const float blotch = mottle.at(x, y);
        const float depth = even + 0.15F * blotch;
        const Paint shore = lit(paintOf(rimSand), -0.08F - 0.25F * ramp(-0.7F, 0, depth));
        const Paint lake = lit(mixed(shallow, deep, ramp(-1, 8, depth + 0.3F * blotch)), 0.04F * ripples.at(x, y));
        return thinned(mixed(shore, lake, ramp(-0.1F, 0.15F, depth)), ramp(-1.7F, -0.9F, even - 0.3F * blotch));
    });
}

void paintCoast(Painting& painting, Coast coast, const QColor& water, double bleed) {
    constexpr float reach = 17;
    const QPolygonF corners = hexagon();
    Field nearness(painting.area(), 1, -reach);
    Field toOpenSide(painting.area(), 1, -reach);
    for (int side = 0; side < 6; ++side) {
        addBand((coast.landSides >> side & 1U) != 0 ? nearness : toOpenSide,
                QPolygonF({corners[side], corners[(side + 1) % 6]}), 0, reach);
    }
    // The shore wanders, but not where it crosses into the next cell.
    const Noise noise(coast.landSides);
    Field out(painting.area(), std::min(painting.scale(), 2.0));
    out.fill([&](float x, float y) {
        const float even = depthInHex(x, y) < 0 && nearness.at(x, y) > toOpenSide.at(x, y) ? 0 : -nearness.at(x, y);
        const float wander = ramp(0, 6, -toOpenSide.at(x, y)) * ramp(0, 3.5F, even) * ramp(reach, reach - 5, even);
        return -even + wander * (0.3F + (1.2F + 0.1F * even) * noise.clouds(x, y, 11));
    });
    const Paint shallow = shallowsOf(paintOf(water));
    const Texture mottle(Grain::Mottle, painting.scale(), coast.landSides);
    const Texture grit(Grain::Grit, painting.scale(), coast.landSides);
    painting.coat(out, 0.5F - reach, [&](float x, float y, float near) {
        const float blotch = mottle.at(x, y);
        const float stones = grit.at(x, y);
        const float from = -near + 0.1F * blotch;
        const Paint beach = lit(paintOf(rimSand), 0.025F * stones - 0.17F * ramp(2, 3.1F, from));
        const float surf = ramp(0.75F, 0.1F, std::abs(from - 3.7F - 0.12F * blotch) + 0.1F * stones) +
                           0.55F * ramp(0.4F, 0, std::abs(from - 5.7F + 0.14F * blotch) + 0.08F * stones) *
                               clamped(0.6F + 0.6F * blotch);
        const Paint wash = mixed(lit(shallow, 0.025F * blotch), seaFoam, 0.85F * clamped(surf));
        const float clear = ramp(reach - 1, 1, from);
        // Only what is opaque may overlap the next cell's.
        const float wet = coverOfHex(painting, x, y, 0) * std::max(clear * clear * 0.9F, 0.8F * clamped(surf));
        return thinned(mixed(beach, wash, ramp(3, 3.5F, from)),
                       std::max(wet, coverOfHex(painting, x, y, bleed) * ramp(4.2F, 3.2F, from)));
    });
}

void paintFog(Painting& painting, FogBank fog) {
    const Noise noise(static_cast<std::uint64_t>(fog.variety));
    Field billows(painting.area().adjusted(-2, -2, 2, 2), std::min(painting.scale(), 2.0));
    billows.fill(
        [&](float x, float y) { return (0.5F - noise.ridges(x, 1.4F * y, 22, 4)) * ramp(-3, 7, depthInHex(x, y)); });
    painting.coat([&](float x, float y) {
        const float billow = billows.at(x, y);
        const Paint cloud = lit(paintOf(0xd8dde0), 0.1F * billow + 0.42F * (billows.at(x + 0.9F, y + 0.9F) - billow) -
                                                       0.14F * ramp(0.6F, 0, depthInHex(x, y)));
        return thinned(cloud, coverOfHex(painting, x, y, 0) * clamped(0.88F + 0.3F * billow));
    });
}

} // namespace tilewright::art::painted
