#include "views/print/page.h"

#include "views/art/strokes.h"

#include <QImage>

namespace tilewright::print {

void drawItems(QPainter& painter, const std::vector<Item>& items) {
    for (const Item& item : items) {
        const art::PainterScope scope(painter);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(item.at);
        painter.scale(item.scale, item.scale);
        painter.rotate(item.degrees);
        item.drawing(painter);
    }
}

void drawPage(QPainter& painter, const Page& page) {
    const Speaking speaking(page.speaks());
    drawItems(painter, page.items);
    drawItems(painter, page.guides);
}

QImage imageOf(const Page& page, double scale, bool clear) {
    QImage image((page.size * scale).toSize().expandedTo({1, 1}),
                 clear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(clear ? Qt::transparent : Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    const Speaking speaking(page.speaks());
    clear ? drawItems(painter, page.items) : drawPage(painter, page);
    return image;
}

Illustration shared(Illustration picture) {
    const auto stamp = std::make_shared<art::Stamp>(nullptr, grown(picture.bounds, 1), std::move(picture.drawing));
    stamp->identity = stamp.get();
    return {[stamp](QPainter& painter) { art::drawStamp(painter, *stamp); }, picture.bounds};
}

Drawing grouped(std::vector<Item> items) {
    return [all = std::make_shared<const std::vector<Item>>(std::move(items))](QPainter& painter) {
        drawItems(painter, *all);
    };
}

Item fitted(const Illustration& picture, const QRectF& frame, double largest) {
    const double scale =
        std::min({largest, frame.width() / picture.bounds.width(), frame.height() / picture.bounds.height()});
    return {picture.drawing, frame.center() - picture.bounds.center() * scale, scale};
}

} // namespace tilewright::print
