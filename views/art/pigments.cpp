#include "views/art/pigments.h"

#include "model/common/per_thread.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace tilewright::art {
namespace {

struct Band {
    float least = 0;
    float most = 0;

    bool holds(float value) const { return least <= value && value <= most; }
};

struct SurfaceColours {
    EnumMap<ArtStyle, QRgb> own;
    /// Of its shades in the motifs. No motif shows a road or a street.
    Band hue;
    Band saturation;
    Band lightness;
};

constexpr EnumMap<Surface, SurfaceColours> surfaceColours{{{
    {{{0x9dbf5a, 0x829852}}, {62, 88}, {0.25F, 1}, {0.5F, 0.8F}},
    {{{0xf3e4bb, 0xdfd1ab}}},
    {{{0xd8b47c, 0xb39b74}}},
    {{{0xc25b38, 0xa96143}}, {8, 24}, {0.38F, 0.8F}, {0.25F, 0.68F}},
    {{{0xd2c8b0, 0xc5b89b}}, {30, 52}, {0.08F, 0.42F}, {0.6F, 0.9F}},
    {{{0x4f9cbf, 0x4f8295}}, {188, 205}, {0.3F, 1}, {0.3F, 0.8F}},
    {{{0x4a7c42, 0x4a6339}}, {70, 165}, {0.2F, 1}, {0.15F, 0.58F}},
    {{{0xa8c864, 0x95ab62}}, {62, 88}, {0.25F, 1}, {0.5F, 0.8F}},
    {{{0xecbc4a, 0xdab45a}}, {33, 52}, {0.55F, 1}, {0.25F, 0.85F}},
    {{{0xcf7f50, 0xa4704d}}, {10, 28}, {0.35F, 0.8F}, {0.3F, 0.75F}},
    {{{0x92999e, 0x797d80}}, {0, 360}, {0, 0.13F}, {0.35F, 0.85F}},
    {{{0xead097, 0xe0cda3}}, {30, 48}, {0.35F, 1}, {0.4F, 0.9F}},
}}};

/// Towards the greyer, warmer colours of earth pigments, with neither white nor black.
QColor earthy(const QColor& shade) {
    const float grey = 0.3F * shade.redF() + 0.59F * shade.greenF() + 0.11F * shade.blueF();
    const auto channel = [&](float value, float lightest) {
        return std::lerp(0.04F, lightest, std::lerp(grey, value, 0.88F));
    };
    return QColor::fromRgbF(channel(shade.redF(), 0.945F), channel(shade.greenF(), 0.915F),
                            channel(shade.blueF(), 0.84F), shade.alphaF());
}

} // namespace

bool isShadeOf(Surface surface, const QColor& shade) {
    const SurfaceColours& colours = surfaceColours[surface];
    return colours.hue.most > 0 && colours.hue.holds(360 * std::max(shade.hslHueF(), 0.0F)) &&
           colours.saturation.holds(shade.hslSaturationF()) && colours.lightness.holds(shade.lightnessF());
}

QColor Pigments::of(Surface surface) const {
    return QColor::fromRgb(styling_.palette[surface].value_or(Colour{surfaceColours[surface].own[styling_.style]}).rgb);
}

QColor Pigments::as(Surface surface, const QColor& shade) const {
    const QColor from = QColor::fromRgb(surfaceColours[surface].own[ArtStyle::Storybook]);
    const QColor to = of(surface);
    // A shade keeps its share of the way to black, or to white.
    const auto shifted = [](int value, int was, int is) {
        return value <= was ? value * is / was : 255 - (255 - value) * (255 - is) / (255 - was);
    };
    return {shifted(shade.red(), from.red(), to.red()), shifted(shade.green(), from.green(), to.green()),
            shifted(shade.blue(), from.blue(), to.blue()), shade.alpha()};
}

QColor Pigments::local(const QColor& shade) const {
    if (!shade.isValid()) {
        return shade;
    }
    for (const Surface surface : shown_) {
        if (isShadeOf(surface, shade)) {
            return as(surface, shade);
        }
    }
    return isPainted() ? earthy(shade) : shade;
}

bool Pigments::recolours() const {
    return std::ranges::any_of(shown_, [&](Surface surface) { return styling_.palette[surface].has_value(); });
}

const ShapedMotif& Pigments::recoloured(const ShapedMotif& figure) const {
    if (!recolours()) {
        return figure;
    }
    auto& figures = perThread([] { return std::map<std::pair<const ShapedMotif*, Pigments>, ShapedMotif>(); });
    const auto [entry, isNew] = figures.try_emplace({&figure, *this}, figure);
    for (Shape& shape : isNew ? std::span(entry->second.shapes) : std::span<Shape>()) {
        shape.fill = local(shape.fill);
        shape.line = local(shape.line);
    }
    return entry->second;
}

} // namespace tilewright::art
