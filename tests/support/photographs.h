#pragma once

#include "model/common/random.h"
#include "model/common/styling.h"

#include <QImage>

#include <cmath>
#include <vector>

namespace tilewright::testing {

/// The share of white light that a lamp gives in each channel.
struct Lamp {
    double red = 1;
    double green = 1;
    double blue = 1;
};

inline constexpr Lamp warmLamp{0.85, 0.66, 0.4};

/// 600 by 400 pixels with a camera's noise: upright stripes of these colours, within 50 pixels of `backdrop`.
inline QImage photographOf(const std::vector<QRgb>& stripes, QRgb backdrop, Lamp lamp = {}) {
    QImage image(600, 400, QImage::Format_RGB32);
    Random random(1);
    const auto seen = [&](int channel, double light) {
        const double linear = light * std::pow((channel / 255.0 + 0.055) / 1.055, 2.4);
        return qBound(0, qRound(255 * (1.055 * std::pow(linear, 1 / 2.4) - 0.055) + random.between(-4, 4)), 255);
    };
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb colour = QRect(50, 50, 500, 300).contains(x, y)
                                    ? stripes[static_cast<std::size_t>(x - 50) * stripes.size() / 500]
                                    : backdrop;
            const int red = seen(qRed(colour), lamp.red);
            const int green = seen(qGreen(colour), lamp.green);
            image.setPixel(x, y, qRgb(red, green, seen(qBlue(colour), lamp.blue)));
        }
    }
    return image;
}

inline bool isNear(std::optional<Colour> found, QRgb meant, int tolerance = 4) {
    return found && std::abs(qRed(found->rgb) - qRed(meant)) <= tolerance &&
           std::abs(qGreen(found->rgb) - qGreen(meant)) <= tolerance &&
           std::abs(qBlue(found->rgb) - qBlue(meant)) <= tolerance;
}

} // namespace tilewright::testing
