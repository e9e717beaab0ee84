#pragma once

#include "views/art/stamp.h"
#include "views/print/settings.h"

#include <QPainterPath>

#include <vector>

/// A printed kit is a list of pages, laid out in millimetres and independent of the format that they are written in.
namespace tilewright::print {

using art::Drawing;

inline constexpr double inch = 25.4;

struct Item {
    Drawing drawing;
    QPointF at;
    double scale = 1;
    /// Clockwise.
    double degrees = 0;
    /// On the first line of a paragraph, all of its text.
    QString words;
};

/// A drawing, and the part of the plane that it covers.
struct Illustration {
    Drawing drawing;
    QRectF bounds;
};

/// Which side of a sheet of paper a page goes on.
enum class Face : std::uint8_t {
    /// Reading matter, which may go on either side.
    Either,
    Front,
    Back,
    /// Keeps the pages after it on the right sides when the kit is printed on both.
    Blank
};

struct Page {
    Part part = Part::Map;
    QSizeF size;
    Face face = Face::Either;
    std::vector<Item> items;
    /// Marks, rulers and captions, drawn over the items.
    std::vector<Item> guides;
    /// The outline of each piece that is printed on it.
    std::vector<QPainterPath> cuts;
    /// What follows the kit's name in the name of its file. Without one, pages are numbered.
    QString suffix;
    /// Pixels to a millimetre, where the page's purpose and not the user sets them.
    std::optional<double> resolution;
    /// What its drawings speak. Without one, whatever is spoken when they are drawn.
    std::shared_ptr<const Language> language;

    const Language& speaks() const { return language ? *language : spoken(); }
};

using Pages = tl::expected<std::vector<Page>, Text>;

/// The painter must work in millimetres.
void drawItems(QPainter& painter, const std::vector<Item>& items);
void drawPage(QPainter& painter, const Page& page);

/// The page at so many pixels to a millimetre: on white, or its items alone on a clear ground.
QImage imageOf(const Page& page, double scale, bool clear = false);

/// The same picture, which a PDF holds only once however often it is shown.
Illustration shared(Illustration picture);

/// Several items as one drawing.
Drawing grouped(std::vector<Item> items);

/// Centred in the frame and as large as fits, up to `largest` times its own size.
Item fitted(const Illustration& picture, const QRectF& frame, double largest = 1);

inline QRectF centred(QSizeF size) {
    return {QPointF(-size.width(), -size.height()) / 2, size};
}

inline QRectF grown(const QRectF& box, double by) {
    return box.adjusted(-by, -by, by, by);
}

} // namespace tilewright::print
