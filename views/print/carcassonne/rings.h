#pragma once

#include <QImage>

#include <vector>

namespace tilewright::print {

using Ring = std::vector<QPoint>;

/// The outlines of the pixels that have this colour, without their stairs and specks. Holes wind the other way.
std::vector<Ring> ringsAround(const QImage& image, QRgb colour);

} // namespace tilewright::print
