#include "views/art/catan/painted/hexes.h"

#include "model/common/per_thread.h"
#include "model/common/random.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/painted/country.h"
#include "views/art/catan/painted/relief.h"
#include "views/art/catan/painted/waters.h"
#include "views/art/painted/figures.h"
#include "views/art/painted/showing.h"

#include <map>
#include <tuple>

namespace tilewright::art::painted {
namespace {

constexpr qsizetype keptGroundBytes = 64 << 20;

Relief reliefOf(const Painting& painting, const Country& country) {
    Field heights(painting.area(), std::clamp(painting.scale(), 1.0, country.detail));
    heights.fill([&](float x, float y) {
        const float depth = depthInHex(x, y);
        if (depth <= 1) {
            return 0.0F;
        }
        // It sinks to the rim, and no top shows beyond it.
        const float height = country.height(x, y) * ramp(1, 6, depth);
        return height * (1 - 0.6F * ramp(5, -3, depthInHex(x, y - height)));
    });
    return {painting, std::move(heights)};
}

void paintCountry(Painting& painting, const Country& country, const Relief& relief, std::uint64_t seed) {
    const Field light = relief.light();
    Grid<Paint> ground(painting.area(), light.density());
    forRows(light.rows(), 4 * light.columns(), [&](int row) {
        for (int column = 0; column < light.columns(); ++column) {
            const Spot spot{light.xOf(column), light.yOf(row), relief.heights()(column, row),
                            relief.steepnessAt(column, row)};
            if (depthInHex(spot.x, spot.y) > -2) {
                ground(column, row) = lit(country.colour(spot), light(column, row));
            }
        }
    });
    const Texture grain(country.grain, painting.scale() * 1.2, seed);
    const Texture dabs(Grain::Dabs, painting.scale(), seed);
    const Texture mottle(Grain::Mottle, painting.scale(), seed);
    const Texture grit(Grain::Grit, painting.scale(), seed);
    painting.coat([&, outermost = outermostOf(painting)](float x, float y) {
        const float depth = depthInHex(x, y);
        if (depth < outermost) {
            return paintOf(rimSand);
        }
        Paint paint{};
        float fine = 0;
        if (depth > 0.5F) {
            // Each dab of the brush takes its colour from a little to one side.
            const float dab = dabs.at(x, y);
            paint = ground.at(x + 0.09F * dab, relief.groundAt(x, y));
            fine = grain.at(x / 1.2F, y / 1.2F);
            paint = lit(paint, 0.055F * paint[3] * fine + 0.018F * dab);
            paint[3] = 1;
        }
        if (depth > 6) {
            return paint;
        }
        const float worn = depth + 0.17F * mottle.at(x, y) + 0.07F * fine;
        const Paint sand = lit(paintOf(rimSand), 0.025F * grit.at(x, y) - 0.16F * ramp(0.9F, 2, worn));
        return mixed(sand, lit(paint, -0.13F * ramp(6, 1.5F, depth)), ramp(1.6F, 2.15F, worn) * ramp(0.5F, 1, depth));
    });
}

void paintProps(Painting& painting, const std::vector<Prop>& props, const Relief& relief, const Pigments& pigments) {
    for (const Prop& prop : props) {
        const auto x = static_cast<float>(prop.foot.x());
        const auto y = static_cast<float>(prop.foot.y());
        const float height = relief.heights().at(x, y);
        const bool isHidden = relief.groundAt(x, y - height) > y + 1.5F;
        if (!isLandform(prop) && !isHidden) {
            paintFigure(painting.painter(), figureOf(prop), prop.foot - QPointF(0, height > 2.5F ? height : 0),
                        prop.scale, pigments);
        }
    }
}

QImage paintedFace(const TerrainFace& face, const QRectF& area, double scale, const Styling& styling) {
    const Pigments pigments = pigmentsOf(face, styling);
    const std::uint64_t seed = mixedSeed(indexOf(face.terrain), face.variety);
    Painting painting(area, scale);
    if (!isLand(face.terrain)) {
        const auto tint = face.own ? (*face.own)->colour : std::nullopt;
        paintSea(painting, tint ? QColor::fromRgb(*tint) : pigments.of(Surface::Water), seed);
        return painting.finished();
    }
    const std::vector<Prop> props = sceneryOf(face, ArtStyle::Painted);
    const Country country = countryOf(face, props, pigments);
    const Relief relief = reliefOf(painting, country);
    paintCountry(painting, country, relief, seed);
    if (face.terrain == catan::Terrain::Lake) {
        paintLake(painting, pigments.of(Surface::Water), seed);
    }
    paintProps(painting, props, relief, pigments);
    return painting.finished();
}

QImage paintedGround(const Sprite& sprite, double bleed, double scale, const Styling& styling) {
    const QRectF area = hexagon(bleed).boundingRect();
    if (const auto* face = std::get_if<TerrainFace>(&sprite)) {
        return paintedFace(*face, area, scale, styling);
    }
    // These are soft, and a file has to hold their clear parts too.
    Painting painting(area, std::min(scale, 7.0), true);
    if (const auto* coast = std::get_if<Coast>(&sprite)) {
        paintCoast(painting, *coast, Pigments(styling).of(Surface::Water), bleed);
    } else {
        paintFog(painting, std::get<FogBank>(sprite));
    }
    return painting.finished();
}

} // namespace

bool isGround(const Sprite& sprite) {
    return std::holds_alternative<TerrainFace>(sprite) || std::holds_alternative<Coast>(sprite) ||
           std::holds_alternative<FogBank>(sprite);
}

void drawGround(QPainter& painter, const Sprite& sprite, double bleed, const Styling& styling) {
    show(painter, hexagon(bleed), [&](double scale) {
        // A map shows each picture many times.
        auto& kept = perThread([] { return std::map<std::tuple<Sprite, double, double, Styling>, QImage>(); });
        thread_local qsizetype keptBytes = 0;
        if (keptBytes > keptGroundBytes) {
            kept.clear();
            keptBytes = 0;
        }
        const auto [entry, isNew] = kept.try_emplace({sprite, bleed, scale, styling});
        if (isNew) {
            entry->second = paintedGround(sprite, bleed, scale, styling);
            keptBytes += entry->second.sizeInBytes();
        }
        return entry->second;
    });
}

} // namespace tilewright::art::painted
