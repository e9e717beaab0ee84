#include "views/art/carcassonne/paint/rasteriser.h"

#include "model/common/per_thread.h"
#include "views/art/strokes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>

namespace tilewright::art::tiles {
namespace {

constexpr std::size_t cellsInWord = 64;
/// How far a chord may lie from its arc, in pixels.
constexpr double arcTolerance = 0.04;

/// Lays a colour over a run of pixels. `cover` is from 0 to 1, or more where shapes overlap.
void blendRun(QRgb* first, QRgb* last, QRgb colour, float cover) {
    const float opacity = std::min(std::abs(cover), 1.0F) * static_cast<float>(qAlpha(colour)) / 255;
    // In 256ths, to the nearest.
    const std::uint32_t weight = (static_cast<std::uint32_t>(opacity * 512) + 1) / 2;
    if (weight == 256) {
        std::fill(first, last, colour);
    } else if (weight != 0) {
        // Red and blue share one multiplication.
        const std::uint32_t redAndBlue = (colour & 0xff00ff) * weight + 0x800080;
        const std::uint32_t green = (colour & 0xff00) * weight + 0x8000;
        for (; first != last; ++first) {
            *first = 0xff000000 | ((redAndBlue + (*first & 0xff00ff) * (256 - weight)) >> 8 & 0xff00ff) |
                     ((green + (*first & 0xff00) * (256 - weight)) >> 8 & 0xff00);
        }
    }
}

/// At right angles to the way from one point to another, and as long as `radius`.
QPointF asideOf(QPointF from, QPointF to, double radius) {
    const QPointF way = to - from;
    return QPointF(way.y(), -way.x()) * (radius / std::sqrt(QPointF::dotProduct(way, way)));
}

double keptWithin(double position, int most) {
    return position > 0 ? std::min<double>(position, most) : 0;
}

} // namespace

Rasteriser::Grid& Rasteriser::threadsGrid() {
    return perThread([] { return Grid(); });
}

Rasteriser::Rasteriser(QImage& image, const QTransform& toPixels)
    : image_(image), toPixels_(toPixels), size_(image.size()),
      words_(static_cast<std::size_t>(size_.width() + 1) / cellsInWord + 1), top_(size_.height()) {
    if (const std::size_t words = words_ * static_cast<std::size_t>(size_.height()); grid_.touched.size() < words) {
        grid_.touched.resize(words);
        grid_.changes.resize(words * cellsInWord);
    }
}

void Rasteriser::addChange(int row, int column, float change) {
    const std::size_t cell = static_cast<std::size_t>(row) * words_ * cellsInWord + static_cast<std::size_t>(column);
    grid_.changes[cell] += change;
    grid_.touched[cell / cellsInWord] |= std::uint64_t{1} << cell % cellsInWord;
}

// Each cell that the edge crosses is covered to the right of it, and the cells after it by all of its rise there.
void Rasteriser::addCrossing(int row, float from, float to, float rise) {
    const float right = std::max(from, to);
    float left = std::min(from, to);
    auto column = static_cast<int>(left);
    const float slope = right > static_cast<float>(column + 1) ? rise / (right - left) : 0;
    float carried = 0;
    for (bool isLast = false; !isLast; ++column) {
        const float end = std::min(right, static_cast<float>(column + 1));
        isLast = end == right;
        const float part = isLast ? rise : slope * (end - left);
        const float passed = part * ((left + end) / 2 - static_cast<float>(column));
        addChange(row, column, carried + part - passed);
        carried = passed;
        rise -= part;
        left = end;
    }
    addChange(row, column, carried);
}

void Rasteriser::moveTo(QPointF pixel) {
    at_ = {keptWithin(pixel.x(), size_.width()), keptWithin(pixel.y(), size_.height())};
}

void Rasteriser::lineTo(QPointF pixel) {
    QPointF lower(keptWithin(pixel.x(), size_.width()), keptWithin(pixel.y(), size_.height()));
    QPointF upper = std::exchange(at_, lower);
    const double sign = upper.y() < lower.y() ? 1 : -1;
    if (sign < 0) {
        std::swap(upper, lower);
    }
    if (lower.y() - upper.y() < 1e-9) {
        return;
    }
    const double slope = (lower.x() - upper.x()) / (lower.y() - upper.y());
    auto row = static_cast<int>(upper.y());
    top_ = std::min(top_, row);
    for (QPointF from = upper; from.y() < lower.y(); ++row) {
        const double y = std::min<double>(row + 1, lower.y());
        const QPointF to(keptWithin(upper.x() + slope * (y - upper.y()), size_.width()), y);
        addCrossing(row, static_cast<float>(from.x()), static_cast<float>(to.x()),
                    static_cast<float>(sign * (y - from.y())));
        from = to;
    }
    bottom_ = std::max(bottom_, row);
}

void Rasteriser::addArea(const QPolygonF& area) {
    if (!area.empty()) {
        moveTo(toPixels_.map(area.back()));
        for (const QPointF corner : area) {
            lineTo(toPixels_.map(corner));
        }
    }
}

// Clockwise. `from` and `to` are measured from the centre.
void Rasteriser::arcTo(QPointF centre, QPointF from, QPointF to, double angle) {
    const double radius = std::sqrt(QPointF::dotProduct(from, from));
    const auto chords = static_cast<int>(angle * std::sqrt(radius / (8 * arcTolerance))) + 1;
    const double cosine = chords > 1 ? std::cos(angle / chords) : 1;
    const double sine = chords > 1 ? std::sin(angle / chords) : 0;
    for (int chord = 1; chord < chords; ++chord) {
        from = {from.x() * cosine - from.y() * sine, from.x() * sine + from.y() * cosine};
        lineTo(centre + from);
    }
    lineTo(centre + to);
}

// The left side of a line, and the cap at its end. The same line backwards gives the other side.
void Rasteriser::addSideOf(const QPolygonF& pixels, double radius, bool isLoop) {
    const QPointF first = asideOf(pixels[0], pixels[1], radius);
    QPointF aside = first;
    moveTo(pixels[0] + first);
    for (qsizetype index = 1; index < pixels.size(); ++index) {
        const QPointF corner = pixels[index];
        const bool isLast = index + 1 == pixels.size();
        lineTo(corner + aside);
        if (isLast && !isLoop) {
            arcTo(corner, aside, -aside, std::numbers::pi);
            return;
        }
        const QPointF next = isLast ? first : asideOf(corner, pixels[index + 1], radius);
        const double turn = aside.x() * next.y() - aside.y() * next.x();
        if (turn >= 0 && 2 * radius >= thinLinePixels) {
            arcTo(corner, aside, next, std::atan2(turn, QPointF::dotProduct(aside, next)));
        } else {
            // Inside a bend the side goes by way of the corner, or a short stretch would leave a hole.
            lineTo(turn < 0 ? corner : corner + next);
            lineTo(corner + next);
        }
        aside = next;
    }
}

void Rasteriser::addLine(const QPolygonF& line, double width) {
    QPolygonF pixels = toPixels_.map(line);
    const auto coincide = [](QPointF a, QPointF b) { return (a - b).manhattanLength() < 1e-6; };
    pixels.erase(std::unique(pixels.begin(), pixels.end(), coincide), pixels.end());
    if (pixels.size() < 2) {
        return;
    }
    const double radius = width * std::sqrt(std::abs(toPixels_.determinant())) / 2;
    const bool isLoop = coincide(pixels.front(), pixels.back());
    addSideOf(pixels, radius, isLoop);
    std::ranges::reverse(pixels);
    addSideOf(pixels, radius, isLoop);
}

void Rasteriser::paintRow(int row, QRgb colour) {
    auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(row));
    const std::size_t firstWord = static_cast<std::size_t>(row) * words_;
    const auto width = static_cast<std::size_t>(size_.width());
    float cover = 0;
    std::size_t painted = 0;
    for (std::size_t word = 0; word < words_; ++word) {
        for (std::uint64_t rest = std::exchange(grid_.touched[firstWord + word], 0); rest != 0; rest &= rest - 1) {
            const std::size_t column = word * cellsInWord + static_cast<std::size_t>(std::countr_zero(rest));
            const std::size_t end = std::min(column, width);
            blendRun(pixels + std::exchange(painted, end), pixels + end, colour, cover);
            cover += std::exchange(grid_.changes[firstWord * cellsInWord + column], 0);
        }
    }
}

void Rasteriser::paint(const QColor& colour) {
    const QRgb rgba = colour.rgba();
    for (int row = top_; row < bottom_; ++row) {
        paintRow(row, rgba);
    }
    top_ = size_.height();
    bottom_ = 0;
}

} // namespace tilewright::art::tiles
