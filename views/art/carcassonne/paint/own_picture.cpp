#include "views/art/carcassonne/paint/own_picture.h"

#include "model/common/per_thread.h"
#include "model/pixels/pixels.h"
#include "views/art/carcassonne/plan/curves.h"
#include "views/art/strokes.h"

#include <QCache>
#include <QPaintEngine>

namespace tilewright::art {

QImage imageOf(const carcassonne::PictureFile& file) {
    return pixelsOf(*file.bytes);
}

QTransform orientationOf(const carcassonne::Picture& picture) {
    return QTransform::fromTranslate(tileSize / 2, tileSize / 2)
        .rotate(90 * static_cast<int>(picture.rotation))
        .scale(picture.mirrored ? -1 : 1, 1)
        .translate(-tileSize / 2, -tileSize / 2);
}

namespace tiles {
namespace {

/// 600 dots an inch.
constexpr int finestFace = 1063;

struct Face {
    /// Keeps the address in the key from being used again.
    Shared<std::string> bytes;
    QImage image;
};

QImage withMargin(const QImage& image, int margin) {
    QImage wider(image.size() + QSize(2 * margin, 2 * margin), image.format());
    for (int y = 0; y < wider.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(image.scanLine(std::clamp(y - margin, 0, image.height() - 1)));
        auto* to = reinterpret_cast<QRgb*>(wider.scanLine(y));
        for (int x = 0; x < wider.width(); ++x) {
            to[x] = from[std::clamp(x - margin, 0, image.width() - 1)];
        }
    }
    return wider;
}

QImage decodedFace(const carcassonne::PictureFile& file, const carcassonne::Crop& crop, double bleed) {
    const QImage whole = imageOf(file);
    if (whole.isNull()) {
        return {};
    }
    // With a bleed of whole pixels, at least 10 a millimetre keep the face at its size.
    const int size = std::clamp(crop.size, 450, finestFace);
    QImage face(size, size, QImage::Format_RGB32);
    face.fill(Qt::white);
    QPainter(&face).drawImage(0, 0,
                              whole.copy(crop.left, crop.top, crop.size, crop.size)
                                  .scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return withMargin(face, qRound(bleed * size / tileSize));
}

} // namespace

const carcassonne::PictureFile* fileToShow(const std::optional<carcassonne::Picture>& picture, const TileLook& look) {
    if (!picture || look.library == nullptr || look.lowInk) {
        return nullptr;
    }
    const auto found = look.library->pictures.find(picture->file);
    return found != look.library->pictures.end() && found->second.usable() ? &found->second : nullptr;
}

bool drawOwnPicture(QPainter& painter, const std::optional<carcassonne::Picture>& picture, const TileLook& look) {
    const carcassonne::PictureFile* file = fileToShow(picture, look);
    if (file == nullptr) {
        return false;
    }
    // Copies share one QImage, which a PDF then holds once.
    constexpr qsizetype keptBytes = 96 << 20;
    auto& faces = perThread([] { return QCache<QString, Face>(keptBytes); });
    const carcassonne::Crop crop = cropOf(*picture, *file);
    const QString key = QString::asprintf("%p %d %d %d %g", static_cast<const void*>(&*file->bytes), crop.left,
                                          crop.top, crop.size, look.bleed);
    const QImage image = faces.contains(key) ? faces[key]->image : decodedFace(*file, crop, look.bleed);
    faces.insert(key, new Face{file->bytes, image}, image.sizeInBytes() + std::ssize(*file->bytes));
    if (image.isNull()) {
        return false;
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(tileCentre);
    painter.rotate(90 * static_cast<int>(look.rotation));
    painter.translate(-tileCentre);
    painter.setWorldTransform(orientationOf(*picture), true);
    const QRectF box = withBleed(look.bleed);
    // Qt's own filter looks at four pixels only, which makes a thumbnail grainy.
    const int shown = qRound(painter.deviceTransform().mapRect(box).width());
    const bool thumbnail = painter.paintEngine()->type() == QPaintEngine::Raster && shown > 0 && shown < image.width();
    painter.drawImage(box, thumbnail ? image.scaledToWidth(shown, Qt::SmoothTransformation) : image);
    return true;
}

} // namespace tiles
} // namespace tilewright::art
