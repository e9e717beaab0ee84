#include "views/art/carcassonne/painted/ground.h"

#include "views/art/painted/noise.h"
#include "views/art/painted/painting.h"
#include "views/art/painted/texture.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace tilewright::art::tiles {
namespace {

using namespace painted;

constexpr auto halfTile = static_cast<float>(tileSize / 2);

/// Chance that is the tile's own in its middle, and along its sides that of every side of every tile, whichever way
/// round. So no seam shows, however tiles are turned.
class SeamlessNoise {
public:
    SeamlessNoise(const Plan& plan, std::uint32_t which) : own_(Noise(plan.seed).other(which)), common_(which) {}

    float clouds(float x, float y, float size, int sizes = 3) const {
        const float own = ramp(0, 0.6F * size, fromRim(x, y));
        float value = own * own_.clouds(x, y, size, sizes);
        if (own < 1) {
            const float across = std::abs(halfTile - std::abs(x - halfTile));
            const float down = std::abs(halfTile - std::abs(y - halfTile));
            value += 0.6F * (1 - own) * common_.clouds(std::min(across, down), std::max(across, down), size, sizes);
        }
        return value;
    }

private:
    Noise own_;
    Noise common_;
};

double coarseScale(const Painting& painting) {
    return std::clamp(painting.scale() / 4, 0.8, 1.6);
}

/// Noise is the dearest part of a tile, and none of it is finer than this.
double noiseScale(const Painting& painting) {
    return std::clamp(painting.scale() / 8, 0.5, 1.0);
}

/// A colour with patches of light and of dryness in it.
Grid<Paint> patchy(const Painting& painting, const Plan& plan, const QColor& colour, float light, float dryness) {
    const SeamlessNoise lights(plan, 1);
    const SeamlessNoise drought(plan, 2);
    Grid<Paint> patches(painting.area(), 0.7 * noiseScale(painting));
    patches.fill([&, base = paintOf(colour)](float x, float y) {
        return parched(lit(base, light * lights.clouds(x, y, 7, 2)), dryness * drought.clouds(x, y, 9, 2));
    });
    return patches;
}

/// How far within the roads, or the rivers, each place lies.
std::optional<Field> depthsOfCourses(const Painting& painting, const Ground& ground, bool water, double reach) {
    std::optional<Field> depths;
    const auto add = [&](const QPolygonF& line, double width) {
        if (!depths) {
            depths.emplace(painting.area(), std::clamp(painting.scale() / 3, 1.5, 2.5), static_cast<float>(-reach));
        }
        addBand(*depths, line, width, reach);
    };
    for (const Course& course : ground.courses) {
        if (course.water == water) {
            add(course.line, course.width());
        }
    }
    for (const Hub& hub : ground.hubs) {
        if (hub.water == water) {
            add(QPolygonF({hub.at}), 2.06 * std::max(hub.radius, roadWidth * 0.56));
        }
    }
    return depths;
}

/// How much an edge may wander. It does so less at the rim, where it has to meet another tile's.
float leewayAt(float x, float y) {
    return 0.2F + 0.8F * clamped(fromRim(x, y) / 2);
}

void sowTufts(const Brushwork& brush, Mask grass, Random& random) {
    const Paint green = paintOf(brush.pigments().of(Surface::Grass));
    std::vector<QPolygonF> dark;
    std::vector<QPolygonF> light;
    std::vector<QPolygonF> flowers;
    grass = grass.shrunk(2);
    for (int clump = 0; clump < 16 && !grass.empty(); ++clump) {
        const QPointF centre = grass.pick(random);
        grass -= Mask::ofDisc(centre, 4.5);
        for (int blade = 0; blade < 9; ++blade) {
            const QPointF spread{random.between(-1, 1), random.between(-1, 1)};
            const QPointF foot = centre + QPointF(spread.x() * 0.9, spread.y() * 0.3);
            if (clump % 4 == 3) {
                flowers.push_back(QPolygonF({centre + spread * 1.3, centre + spread * 1.3 + QPointF(0.03, 0)}));
            } else {
                (spread.x() + spread.y() < -0.5 ? light : dark)
                    .push_back(QPolygonF({foot, foot + QPointF(0.3 * spread.x(), -random.between(0.35, 0.8))}));
            }
        }
    }
    brush.stroke(dark, colourOf(thinned(lit(green, -0.34F), 0.6F)), 0.15);
    brush.stroke(light, colourOf(thinned(lit(green, 0.34F), 0.7F)), 0.13);
    brush.stroke(flowers, random.below(2) == 0 ? QColor(0xf0, 0xec, 0xd8, 200) : QColor(0xe8, 0xd0, 0x68, 210), 0.22);
}

} // namespace

float fromRim(float x, float y) {
    return std::min(std::abs(halfTile - std::abs(x - halfTile)), std::abs(halfTile - std::abs(y - halfTile)));
}

void weather(const Brushwork& brush, const QPolygonF& area) {
    if (Painting* painting = brush.painting()) {
        const Texture cobbles(Grain::Cobbles, painting->scale());
        const Texture mottle(Grain::Mottle, painting->scale());
        painting->coat(closedPath(area), [&](float x, float y) {
            return thinned(paintOf(0x50402c), 0.08F - 0.06F * cobbles.at(x, y) + 0.03F * mottle.at(x, y));
        });
    }
}

void paintMeadow(const Brushwork& brush, const Plan& plan, const Scenery& scenery) {
    Painting& painting = *brush.painting();
    const SeamlessNoise swell(plan, 3);
    const SeamlessNoise drought(plan, 4);
    const Noise hills(plan.seed);
    // The grass is lusher and darker round all that stands on it.
    Field shelter(painting.area(), noiseScale(painting), -2.5F);
    for (const Standing& prop : scenery.props) {
        addBand(shelter, QPolygonF({prop.at}), prop.bounds().width() / 2, 2.5);
    }
    Grid<Paint> ground(painting.area(), noiseScale(painting));
    ground.fill([&, green = paintOf(brush.pigments().of(Surface::Grass))](float x, float y) {
        const float inland = ramp(0, 6, fromRim(x, y));
        const float slope = hills.swells(x + 0.8F, 1.5F * y + 1, 15) - hills.swells(x - 0.8F, 1.5F * y - 1, 15);
        const float dry = drought.clouds(x, y, 9);
        const float sheltered = ramp(-2.5F, 1, shelter.at(x, y)) * ramp(0, 2, fromRim(x, y));
        return parched(lit(green, 0.02F + 0.36F * inland * slope + 0.085F * swell.clouds(x, y, 4, 2) + 0.055F * dry -
                                      0.13F * sheltered),
                       0.115F * dry - 0.05F * sheltered);
    });
    const Texture blades(Grain::Blades, painting.scale(), plan.seed);
    painting.coat([&](float x, float y) { return lit(ground.at(x, y), 0.062F * blades.at(x, y)); });
    Random random(mixedSeed(plan.seed, -3));
    sowTufts(brush, scenery.grass, random);
}

void paintAsh(const Brushwork& brush, const Plan& plan, const QColor& colour, double radius) {
    Painting& painting = *brush.painting();
    const Grid<Paint> ground = patchy(painting, plan, colour, 0.24F, 0.1F);
    const Texture grit(Grain::Grit, painting.scale(), plan.seed);
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    painting.coat([&, reach = static_cast<float>(radius)](float x, float y) {
        const float blotch = mottle.at(x, y);
        const float out = std::sqrt((x - halfTile) * (x - halfTile) + (y - halfTile) * (y - halfTile));
        return thinned(lit(ground.at(x, y), 0.06F * grit.at(x, y) + 0.04F * blotch),
                       ramp(reach, reach - 4, out + 0.7F * blotch));
    });
}

void paintCliff(const Brushwork& brush, const Plan& plan, const QPolygonF& top, const QPolygonF& foot) {
    Painting& painting = *brush.painting();
    Field shade(painting.area(), coarseScale(painting), -2);
    addBand(shade, foot.translated(0.4, 0.5), 0, 2);
    painting.coat(shade, -2, [](float, float, float depth) { return thinned(shadowGlaze, 0.4F * ramp(-2, 0, depth)); });
    const Field depths = depthsIn(between(top, foot), painting.area(), 2.5, 1);
    Field fall(painting.area(), coarseScale(painting), -6);
    addBand(fall, top, 0, 6);
    const Noise clefts(plan.seed);
    const Texture grit(Grain::Grit, painting.scale(), plan.seed);
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    painting.coat(depths, -0.8F, [&](float x, float y, float depth) {
        const float facet = clefts.ridges(x + 0.15F, 0.35F * y, 2.2F) - clefts.ridges(x - 0.15F, 0.35F * y, 2.2F);
        return thinned(lit(paintOf(0xa8977f), 0.2F + 0.1F * fall.at(x, y) + 1.1F * facet + 0.04F * grit.at(x, y)),
                       ramp(-0.15F, 0.05F, depth + 0.2F * mottle.at(x, y)));
    });
}

void paintRivers(const Brushwork& brush, const Plan& plan) {
    Painting& painting = *brush.painting();
    constexpr float reach = 2.6F;
    const std::optional<Field> depths = depthsOfCourses(painting, plan.ground, true, reach);
    if (!depths) {
        return;
    }
    const Paint deep = paintOf(brush.pigments().of(Surface::Water));
    const Paint shallow = mixed(lit(deep, 0.3F), paintOf(0xb9c8ae), 0.45F);
    const Paint rushes = parched(lit(paintOf(brush.pigments().of(Surface::Grass)), -0.3F), -0.1F);
    const Texture ripples(Grain::Ripples, painting.scale() / 1.5, plan.seed);
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    const Texture grit(Grain::Grit, painting.scale(), plan.seed);
    painting.coat(*depths, -reach, [&](float x, float y, float even) {
        const float blotch = mottle.at(x, y) * leewayAt(x, y);
        const float depth = even + 0.14F * blotch;
        if (depth > 0.1F) {
            // The bank that is towards the sun shades the water.
            const float shaded = ramp(0.7F, -0.1F, depths->at(x - 0.45F, y - 0.5F) + 0.14F * blotch);
            const Paint water = mixed(shallow, lit(deep, -0.04F), ramp(-0.2F, 2.3F, depth + 0.2F * blotch));
            return lit(water, 0.06F * ripples.at(1.5F * x, 1.5F * y) - 0.26F * shaded);
        }
        const float stones = grit.at(x, y);
        const Paint bank = lit(paintOf(0xb5a67c), 0.07F * stones - 0.34F * ramp(-0.35F, 0, depth));
        const float bare = ramp(-0.75F, -0.45F, depth - 0.24F * blotch + 0.06F * stones);
        return mixed(thinned(rushes, 0.55F * ramp(-reach, -0.5F, even)),
                     mixed(bank, lit(shallow, -0.15F), ramp(-0.03F, 0.1F, depth)), bare);
    });
}

void paintRoads(const Brushwork& brush, const Plan& plan) {
    Painting& painting = *brush.painting();
    constexpr float reach = 1.7F;
    const std::optional<Field> depths = depthsOfCourses(painting, plan.ground, false, reach);
    if (!depths) {
        return;
    }
    const Paint dust = paintOf(brush.pigments().of(Surface::Road));
    const Paint earth = dust * Paint{0.67F, 0.635F, 0.5F, 1};
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    const Texture grit(Grain::Grit, painting.scale(), plan.seed);
    const Texture blades(Grain::Blades, painting.scale(), plan.seed);
    painting.coat(*depths, -reach, [&](float x, float y, float even) {
        const float blotch = mottle.at(x, y);
        const float depth = even + 0.13F * blotch * leewayAt(x, y) - 0.06F * blades.at(x, y);
        const float rut = ramp(0.32F, 0, std::abs(even - 0.9F + 0.05F * blotch)) * clamped(0.7F + 0.35F * blotch);
        const Paint track = lit(dust, 0.04F + 0.024F * grit.at(x, y) + 0.012F * blotch - 0.12F * rut);
        const float verge = 0.5F * ramp(-reach, -0.1F, even + 0.2F * blotch) * ramp(-reach, 0.5F - reach, even) +
                            0.5F * ramp(-0.35F, -0.1F, depth);
        return thinned(mixed(earth, track, ramp(-0.22F, 0.36F, depth)), verge);
    });
}

void paintStreets(const Brushwork& brush, const Plan& plan, const Town& town) {
    Painting& painting = *brush.painting();
    constexpr float reach = 4.5F;
    const Field depths = depthsIn(town.area, painting.area(), coarseScale(painting), reach);
    const Grid<Paint> ground = patchy(painting, plan, brush.pigments().of(Surface::Street), 0.13F, 0.04F);
    const Texture cobbles(Grain::Cobbles, painting.scale(), plan.seed);
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    painting.coat(depths, 0, [&](float x, float y, float depth) {
        const float blotch = mottle.at(x, y);
        return lit(ground.at(x, y), 0.03F + (0.05F + 0.018F * blotch) * cobbles.at(x, y) + 0.014F * blotch -
                                        0.16F * ramp(reach, 0, depth) * ramp(0, 3, fromRim(x, y)));
    });
}

void paintWild(const Brushwork& brush, const Plan& plan, const Town& town, const QColor& colour) {
    using enum carcassonne::EdgeLook;
    Painting& painting = *brush.painting();
    const bool isWet = town.wild == Water || town.wild == Marsh;
    const Field depths = depthsIn(town.area, painting.area(), coarseScale(painting), 3);
    const Grid<Paint> ground = patchy(painting, plan, colour, 0.16F, 0.08F);
    const Texture grain(isWet                 ? Grain::Ripples
                        : town.wild == Forest ? Grain::Blades
                                              : Grain::Grit,
                        painting.scale(), plan.seed);
    const Texture mottle(Grain::Mottle, painting.scale(), plan.seed);
    const Paint border = isWet ? paintOf(0xcbbd90) : lit(paintOf(colour), -0.35F);
    painting.coat(depths, -2.4F, [&](float x, float y, float even) {
        const float depth = even + 0.22F * mottle.at(x, y) * leewayAt(x, y);
        const Paint within = lit(ground.at(x, y), 0.055F * grain.at(x, y) + (isWet ? 0.3F * ramp(3, 0, depth) : 0));
        return thinned(mixed(border, within, ramp(-0.2F, isWet ? 0.1F : 1, depth)), ramp(-1.6F, -0.5F, depth));
    });
}

} // namespace tilewright::art::tiles
