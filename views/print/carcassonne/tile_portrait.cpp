#include "views/print/carcassonne/tile_portrait.h"

#include "views/art/carcassonne/tile_regions.h"
#include "views/art/strokes.h"
#include "views/print/carcassonne/rings.h"
#include "views/print/page.h"

#include <QBuffer>

#include <algorithm>
#include <ranges>

namespace tilewright::print {
namespace {

using files::FeatureArea;

constexpr int chartPixels = 450;
constexpr double unitsToMillimetre = FeatureArea::side / art::tileSize;

/// How far the point is from leaving the shape, in steps of half a millimetre and up to a figure's half width.
int roomAround(QPointF point, const QPainterPath& shape) {
    constexpr int mostSteps = 8;
    const auto fits = [&](int steps) {
        return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7}, [&](int eighth) {
            return shape.contains(point + QLineF::fromPolar(steps * unitsToMillimetre / 2, 45 * eighth).p2());
        });
    };
    int steps = 0;
    while (steps <= mostSteps && fits(steps)) {
        ++steps;
    }
    return steps;
}

/// The wanted spot if it is well inside, or else the roomiest near it.
QPoint spotWithin(const QPainterPath& shape, QPoint wanted) {
    if (roomAround(wanted, shape) > 1) {
        return wanted;
    }
    constexpr int pitch = 15;
    const QRect box = shape.boundingRect().toRect();
    std::pair best(0, 0);
    QPoint spot = wanted;
    for (int y = box.top() + 1; y < box.bottom(); y += pitch) {
        for (int x = box.left() + 1; x < box.right(); x += pitch) {
            const std::pair merit(roomAround(QPoint(x, y), shape), -(QPoint(x, y) - wanted).manhattanLength());
            if (merit > best) {
                best = merit;
                spot = {x, y};
            }
        }
    }
    return spot;
}

FeatureArea areaOf(const std::vector<Ring>& rings, QPointF spot) {
    FeatureArea area;
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Ring& ring : rings) {
        Ring& scaled = area.rings.emplace_back();
        std::ranges::transform(ring, std::back_inserter(scaled),
                               [](QPoint at) { return at * (FeatureArea::side / chartPixels); });
        shape.addPolygon(QList<QPointF>(scaled.begin(), scaled.end()));
    }
    area.spot = spotWithin(shape, (spot * unitsToMillimetre).toPoint());
    return area;
}

/// Says for each pixel which region is uppermost there. Cutting paths out of each other fails where their edges meet.
class Chart {
public:
    Chart() { pixels_.fill(Qt::black); }

    /// The region must outlive the chart.
    void cover(const art::TileRegion& region) {
        regions_.push_back(&region);
        QPainter painter(&pixels_);
        painter.scale(chartPixels / art::tileSize, chartPixels / art::tileSize);
        painter.fillPath(region.outline, QColor(colourOf(region)));
    }

    FeatureArea areaShowing(const art::TileRegion& region) const {
        const std::vector<Ring> rings = ringsAround(pixels_, colourOf(region));
        return rings.empty() ? discAt(region.spot, 2) : areaOf(rings, region.spot);
    }

    static FeatureArea discAt(QPointF middle, double radius) {
        const art::TileRegion disc{art::disc(radius, middle), middle};
        Chart chart;
        chart.cover(disc);
        return areaOf(ringsAround(chart.pixels_, chart.colourOf(disc)), middle);
    }

private:
    QRgb colourOf(const art::TileRegion& region) const {
        return qRgb(0, 0, 1) + static_cast<QRgb>(std::ranges::find(regions_, &region) - regions_.begin());
    }

    QImage pixels_{chartPixels, chartPixels, QImage::Format_RGB32};
    std::vector<const art::TileRegion*> regions_;
};

QByteArray pictureFileOf(const carcassonne::Tile& tile, const art::TileLook& look, int pixels) {
    const Page page{.size = {art::tileSize, art::tileSize},
                    .items = {{[&](QPainter& painter) { drawTile(painter, tile, look); }}}};
    // As PNG, a photograph or a painting would be five times as large.
    const bool isFlat = !tile.picture && look.art.style == ArtStyle::Storybook;
    constexpr int jpegQuality = 91;
    QBuffer file;
    imageOf(page, pixels / art::tileSize).save(&file, isFlat ? "png" : "jpeg", isFlat ? -1 : jpegQuality);
    return file.data();
}

} // namespace

files::TilePortrait portraitOf(const carcassonne::Tile& tile, const carcassonne::Library& library,
                               const Styling& styling, int pixels) {
    const art::TileLook look{.bleed = 0.5, .library = &library, .art = styling};
    const art::TileRegions regions = art::regionsOf(tile, look);
    files::TilePortrait portrait{pictureFileOf(tile, look, pixels)};
    Chart chart;
    for (const art::TileRegion& field : regions.fields) {
        chart.cover(field);
    }
    for (const std::size_t index : std::views::reverse(regions.stack)) {
        chart.cover(regions.features[index]);
    }
    for (std::size_t index = 0; index < tile.features.size(); ++index) {
        if (tile.features[index].kind != carcassonne::FeatureKind::Field) {
            portrait.segments.push_back(chart.areaShowing(regions.features[index]));
        }
    }
    for (const art::TileRegion& field : regions.fields) {
        portrait.segments.push_back(chart.areaShowing(field));
    }
    for (const carcassonne::AnyMark& mark : tile.marks) {
        const auto drawn = std::ranges::find(regions.marks, mark, &art::MarkRegion::mark);
        const QPointF middle =
            drawn == regions.marks.end() ? QPointF(art::tileSize, art::tileSize) / 2 : drawn->bounds.center();
        portrait.marks.push_back(Chart::discAt(middle, 5));
    }
    return portrait;
}

} // namespace tilewright::print
