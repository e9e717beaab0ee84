#pragma once

#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <functional>

namespace tilewright::art::painted {

/// Pixels to a millimetre in print, which is about 300 to an inch.
inline constexpr double printScale = 12;

/// A paint device that has a way of its own to hold a painting.
class PaintingKeeper {
public:
    virtual ~PaintingKeeper() = default;
    /// How many times its own size what is now being drawn will be shown, at the most.
    virtual double magnification(const QPainter& painter) const = 0;
    /// The image is opaque, and covers the outline's bounds.
    virtual void hang(QPainter& painter, const QImage& image, const QPolygonF& outline) = 0;
};

/// Shows what lies within the outline of a picture that covers its bounds. `paint` is given as many pixels to a
/// millimetre as the device has a use for.
void show(QPainter& painter, const QPolygonF& outline, const std::function<QImage(double)>& paint);

/// The image with all that lies outside the outline made clear.
QImage cutOut(const QImage& image, const QPolygonF& outline);

} // namespace tilewright::art::painted
