#include "views/art/sprite_image.h"

#include "views/art/strokes.h"

#include <QCache>

#include <cmath>

namespace tilewright::art {
namespace {

constexpr qsizetype keptSpriteBytes = 24 << 20;
/// In millimetres. A larger stamp may have to meet its other half exactly.
constexpr double largestSprite = 24;

struct KeptSprite {
    QImage image;
    /// What the image covers, in the stamp's millimetres.
    QRectF area;
};

KeptSprite spriteOf(const Stamp& stamp, double scale) {
    const QTransform toPixels = QTransform::fromScale(scale, scale);
    const QRect pixels = toPixels.mapRect(stamp.bounds).toAlignedRect().adjusted(-1, -1, 1, 1);
    KeptSprite sprite{QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied),
                      toPixels.inverted().mapRect(QRectF(pixels))};
    sprite.image.fill(Qt::transparent);
    QPainter painter(&sprite.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pixels.topLeft());
    painter.scale(scale, scale);
    stamp.drawing(painter);
    painter.end();
    return sprite;
}

} // namespace

void SpriteImage::place(QPainter& painter, const Stamp& stamp) {
    if (std::max(stamp.bounds.width(), stamp.bounds.height()) > largestSprite) {
        stamp.drawing(painter);
        return;
    }
    // From 1.3 to 2.6 times as fine as it is shown, so that smoothing does not blur it.
    const double shown = std::sqrt(std::abs(painter.worldTransform().determinant()));
    const std::pair key(stamp.identity, qCeil(std::log2(std::max(1.3 * shown, 1.0))));
    static QCache<std::pair<const void*, int>, KeptSprite> sprites(keptSpriteBytes);
    const KeptSprite* kept = sprites.object(key);
    const KeptSprite sprite = kept != nullptr ? *kept : spriteOf(stamp, std::exp2(key.second));
    if (kept == nullptr) {
        sprites.insert(key, new KeptSprite(sprite), sprite.image.sizeInBytes());
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(sprite.area, sprite.image);
}

} // namespace tilewright::art
