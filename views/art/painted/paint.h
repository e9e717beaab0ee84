#pragma once

#include <QColor>

#include <algorithm>

/// The arithmetic of colour in the painted style.
namespace tilewright::art::painted {

/// Red, green, blue and opacity, each from 0 to 1, which the processor works on together.
using Paint = float __attribute__((vector_size(16)));

inline Paint paintOf(const QColor& colour) {
    return Paint{colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
}

inline Paint paintOf(QRgb colour) {
    return Paint{static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                 static_cast<float>(qBlue(colour)), 255} *
           (1.0F / 255);
}

inline float clamped(float value) {
    return std::min(std::max(value, 0.0F), 1.0F);
}

inline QColor colourOf(Paint paint) {
    return QColor::fromRgbF(clamped(paint[0]), clamped(paint[1]), clamped(paint[2]), clamped(paint[3]));
}

template <typename Value>
Value mixed(Value from, Value to, float share) {
    return from + (to - from) * share;
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller.
inline float ramp(float from, float to, float value) {
    const float part = clamped((value - from) * (1 / (to - from)));
    return part * part * (3 - 2 * part);
}

/// In more light, or in less if it is negative. Sunlight is warm and shade is cool.
inline Paint lit(Paint paint, float light) {
    return paint + paint * Paint{1, 0.9F, 0.68F, 0} * light;
}

/// Drier and yellower, or lusher and bluer if it is negative, and about as light.
inline Paint parched(Paint paint, float dryness) {
    return paint + paint * Paint{1, 0.12F, -0.1F, 0} * dryness;
}

inline Paint thinned(Paint paint, float opacity) {
    return paint * Paint{1, 1, 1, opacity};
}

/// What every cast shadow is glazed with.
inline constexpr Paint shadowGlaze{0.09F, 0.12F, 0.14F, 1};

} // namespace tilewright::art::painted
