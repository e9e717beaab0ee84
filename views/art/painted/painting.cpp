#include "views/art/painted/painting.h"

namespace tilewright::art::painted {

Painting::Painting(const QRectF& area, double scale, bool hasAlpha)
    : area_(area), scale_(scale), image_((area.size() * scale).toSize().expandedTo({1, 1}),
                                         hasAlpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32),
      pixels_(reinterpret_cast<QRgb*>(image_.bits())), width_(image_.width()),
      pixelWidth_(static_cast<float>(area.width() / image_.width())),
      pixelHeight_(static_cast<float>(area.height() / image_.height())),
      left_(static_cast<float>(area.left()) + pixelWidth_ / 2),
      top_(static_cast<float>(area.top()) + pixelHeight_ / 2) {
    if (hasAlpha) {
        image_.fill(Qt::transparent);
    }
    painter_.begin(&image_);
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter_.scale(image_.width() / area.width(), image_.height() / area.height());
    painter_.translate(-area.topLeft());
}

QImage Painting::finished() {
    painter_.end();
    return std::move(image_);
}

Painting::Run Painting::nextRun(const Field& field, float least, int row, const Run& last) const {
    const int upper = field.rowAt(yOf(row));
    const auto counts = [&](int column) { return field(column, upper) > least || field(column, upper + 1) > least; };
    const auto pixelAt = [&](int column) {
        return std::clamp(qCeil((field.xOf(column) - left_) / pixelWidth_), last.end, width_);
    };
    Run run = last;
    do {
        while (run.searched < field.columns() && !counts(run.searched)) {
            ++run.searched;
        }
        if (run.searched == field.columns()) {
            return {};
        }
        run.first = pixelAt(run.searched - 1);
        while (run.searched < field.columns() && counts(run.searched)) {
            ++run.searched;
        }
        run.end = pixelAt(run.searched);
    } while (run.first == run.end);
    return run;
}

QImage Painting::coverOf(const QPainterPath& path) const {
    const QPainterPath inPixels = painter_.worldTransform().map(path);
    const QRect box = inPixels.controlPointRect().toAlignedRect() & image_.rect();
    if (box.isEmpty()) {
        return {};
    }
    QImage cover(box.size(), QImage::Format_Alpha8);
    cover.fill(0);
    cover.setOffset(box.topLeft());
    QPainter painter(&cover);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    painter.fillPath(inPixels, Qt::black);
    painter.end();
    return cover;
}

} // namespace tilewright::art::painted
