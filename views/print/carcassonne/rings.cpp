#include "views/print/carcassonne/rings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

namespace tilewright::print {
namespace {

/// Each step along the border, by where it starts, with the colour on its right.
using Border = std::multimap<std::pair<int, int>, QPoint>;

Border borderOf(const QImage& image, QRgb colour) {
    const auto has = [&](QPoint at) { return image.valid(at) && image.pixel(at) == colour; };
    constexpr std::array<QPoint, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    constexpr std::array<QPoint, 4> beyond{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    Border border;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPoint pixel(x, y);
            for (std::size_t side = has(pixel) ? 0 : corners.size(); side < corners.size(); ++side) {
                if (const QPoint from = pixel + corners[side]; !has(pixel + beyond[side])) {
                    border.insert({{from.x(), from.y()}, pixel + corners[(side + 1) % corners.size()]});
                }
            }
        }
    }
    return border;
}

/// Douglas and Peucker's way. Adds all that it keeps of the line but its last point.
void addStraightened(Ring& kept, std::span<const QPoint> line) {
    constexpr double tolerance = 1;
    const QPoint along = line.back() - line.front();
    const double length = std::hypot(along.x(), along.y());
    const auto strayOf = [&](QPoint point) {
        const QPoint off = point - line.front();
        return length == 0 ? std::hypot(off.x(), off.y())
                           : std::abs(off.x() * along.y() - off.y() * along.x()) / length;
    };
    const auto furthest = std::ranges::max_element(line, {}, strayOf);
    if (strayOf(*furthest) <= tolerance) {
        kept.push_back(line.front());
        return;
    }
    addStraightened(kept, {line.begin(), furthest + 1});
    addStraightened(kept, {furthest, line.end()});
}

} // namespace

std::vector<Ring> ringsAround(const QImage& image, QRgb colour) {
    std::vector<Ring> rings;
    for (Border border = borderOf(image, colour); !border.empty();) {
        Ring stairs{{border.begin()->first.first, border.begin()->first.second}};
        do {
            stairs.push_back(border.extract({stairs.back().x(), stairs.back().y()}).mapped());
        } while (stairs.back() != stairs.front());
        Ring ring;
        addStraightened(ring, stairs);
        if (ring.size() > 2) {
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

} // namespace tilewright::print
