#include "views/carcassonne/art/own_building.h"

#include "views/art/emblem.h"
#include "views/panels/messages.h"
#include "views/panels/own/choose_artwork.h"

#include <QBuffer>
#include <QImage>

#include <algorithm>

namespace tilewright::views {
namespace {

/// 300 dots an inch for one that fills the tile, and twice that and more for most.
constexpr int buildingPixels = 540;

QImage noLargerThan(const QImage& image, int pixels) {
    const QSize size = image.size().scaled(image.size().boundedTo({pixels, pixels}), Qt::KeepAspectRatio);
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Only what can be reached from the corners, so that a white wall within an outline stays.
void clearPaper(QImage& image) {
    const auto isPaper = [&](QPoint at) {
        constexpr int palest = 225;
        const QRgb pixel = image.valid(at) ? image.pixel(at) : 0;
        return std::min({qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)}) >= palest;
    };
    const QRect all = image.rect();
    std::vector<QPoint> open{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()};
    if (!isPaper(all.topLeft()) || !isPaper(all.topRight())) {
        return;
    }
    while (!open.empty()) {
        const QPoint at = open.back();
        open.pop_back();
        if (isPaper(at)) {
            image.setPixel(at, 0);
            open.insert(open.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
        }
    }
}

QRect opaquePartOf(const QImage& image) {
    constexpr int faintest = 16;
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            part |= qAlpha(image.pixel(x, y)) >= faintest ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return part;
}

} // namespace

std::optional<Artwork> buildingFrom(const QImage& picture) {
    QImage image = noLargerThan(picture, 3 * buildingPixels).convertToFormat(QImage::Format_ARGB32);
    clearPaper(image);
    const QRect part = opaquePartOf(image);
    if (part.isEmpty()) {
        return std::nullopt;
    }
    QBuffer file;
    noLargerThan(image.copy(part), buildingPixels).save(&file, "PNG");
    return Artwork{file.data().toStdString()};
}

std::optional<Artwork> chooseBuilding(QWidget* parent) {
    const QImage picture = chooseImage(parent);
    if (picture.isNull()) {
        return std::nullopt;
    }
    std::optional<Artwork> building = buildingFrom(picture);
    if (!building || art::imageOf(*building).isNull()) {
        PlainMessage(parent, QObject::tr("The picture cannot be used."),
                     building ? QObject::tr("It is too narrow to be seen on a tile.") : QObject::tr("It is blank."),
                     QMessageBox::Ok)
            .exec();
        return std::nullopt;
    }
    return building;
}

} // namespace tilewright::views
