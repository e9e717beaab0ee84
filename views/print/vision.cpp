#include "views/print/vision.h"

#include <QColorSpace>

#include <algorithm>

namespace tilewright::print {

QImage asSeenWith(Vision vision, QImage image) {
    // For linear light, row by row. The last three are those of Machado, Oliveira and Fernandes (2009).
    static constexpr std::array<std::array<double, 9>, countOf<Vision>> mixes{
        {{},
         {0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072},
         {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
         {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
         {1.256, -0.077, -0.179, -0.078, 0.931, 0.147, 0.005, 0.691, 0.304}}};
    if (vision == Vision::Usual) {
        return image;
    }
    const auto& mix = mixes[indexOf(vision)];
    image.convertTo(QImage::Format_RGBX64);
    image.setColorSpace(QColorSpace::SRgb);
    image.convertToColorSpace(QColorSpace::SRgbLinear);
    for (QRgba64& pixel :
         std::span(reinterpret_cast<QRgba64*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes()) / 8)) {
        const auto channel = [&](std::size_t row) {
            const double light = mix[row] * pixel.red() + mix[row + 1] * pixel.green() + mix[row + 2] * pixel.blue();
            return static_cast<quint16>(std::clamp(light, 0.0, 65535.0));
        };
        pixel = qRgba64(channel(0), channel(3), channel(6), 65535);
    }
    image.convertToColorSpace(QColorSpace::SRgb);
    return image.convertedTo(QImage::Format_RGB32);
}

} // namespace tilewright::print
