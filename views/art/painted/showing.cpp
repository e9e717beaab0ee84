#include "views/art/painted/showing.h"

#include "views/art/sprite_image.h"
#include "views/art/strokes.h"

#include <algorithm>
#include <cmath>

namespace tilewright::art::painted {
namespace {

double scaleFor(const QPainter& painter) {
    if (const auto* keeper = dynamic_cast<const PaintingKeeper*>(painter.device())) {
        return printScale * std::clamp(keeper->magnification(painter), 0.2, 2.0);
    }
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        return printScale;
    }
    // A screen shows no more than would be printed, which keeps an edit quick at any zoom.
    const bool isForFile = dynamic_cast<const QImage*>(painter.device()) != nullptr &&
                           dynamic_cast<const SpriteImage*>(painter.device()) == nullptr;
    const double shown = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    // A small picture would be a blur if it were painted at its own size.
    constexpr double smallScale = 2.5;
    return std::clamp(shown < smallScale ? 2 * shown : shown, 0.1, isForFile ? 2 * printScale : printScale);
}

bool isOutOfSight(const QPainter& painter, const QRectF& area) {
    const auto* image = dynamic_cast<const QImage*>(painter.device());
    return (image != nullptr && !painter.deviceTransform().mapRect(area).intersects(image->rect())) ||
           (painter.hasClipping() && !painter.clipBoundingRect().intersects(area));
}

} // namespace

QImage cutOut(const QImage& image, const QPolygonF& outline) {
    const QRectF area = outline.boundingRect();
    if (outline == QPolygonF(area)) {
        return image;
    }
    QImage cut(image.size(), QImage::Format_ARGB32_Premultiplied);
    cut.fill(Qt::transparent);
    QPainter painter(&cut);
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform toPixels = QTransform::fromScale(image.width() / area.width(), image.height() / area.height());
    painter.fillPath(closedPath(toPixels.map(outline.translated(-area.topLeft()))), image);
    painter.end();
    return cut;
}

void show(QPainter& painter, const QPolygonF& outline, const std::function<QImage(double)>& paint) {
    const QRectF area = outline.boundingRect();
    if (isOutOfSight(painter, area)) {
        return;
    }
    const QImage image = paint(scaleFor(painter));
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (auto* keeper = dynamic_cast<PaintingKeeper*>(painter.device()); keeper != nullptr && !image.hasAlphaChannel()) {
        keeper->hang(painter, image, outline);
    } else {
        // At its own size, smoothing would only blur it.
        const QTransform toPixels = painter.deviceTransform();
        const bool isAtSize = !toPixels.isRotating() && std::abs(toPixels.mapRect(area).width() - image.width()) < 1;
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isAtSize);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(area, image.hasAlphaChannel() ? image : cutOut(image, outline));
    }
}

} // namespace tilewright::art::painted
