#include "views/print/sheets/packing.h"

#include "views/print/sheets/guides.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tilewright::print {
namespace {

constexpr double tolerance = 1e-6;

/// How many things of a size fit in a length when each starts `pitch` after the last.
int timesIn(double length, double size, double pitch) {
    return length + tolerance < size ? 0 : static_cast<int>((length - size + tolerance) / pitch) + 1;
}

/// The room that one piece takes with its bleed, and the distance from one to the next.
struct Footprint {
    QSizeF size;
    QSizeF pitch;
};

Footprint footprintOf(const Outline& outline, const Settings& settings) {
    // Round pieces are cut one at a time, so they need room for scissors.
    const double gap = std::max(settings.gutter, outline.shape == Shape::Circle ? 1.0 : 0.0);
    return {outline.grownBy(settings.bleed).bounds().size(), outline.grownBy(settings.bleed + gap / 2).bounds().size()};
}

/// Centres, from the area's top left corner. Every other row is moved right by `slide`.
std::vector<QPointF> inRows(QSizeF area, const Footprint& piece, double slide = 0) {
    const int columns = timesIn(area.width(), piece.size.width(), piece.pitch.width());
    // A row of hexes that slides sideways can drop between the points of the row above.
    const double rowPitch = piece.pitch.height() - slide / std::numbers::sqrt3;
    const double left = (area.width() - (columns - 1) * piece.pitch.width() - slide) / 2;
    std::vector<QPointF> spots;
    for (int row = 0; row < timesIn(area.height(), piece.size.height(), rowPitch); ++row) {
        for (int column = 0; column < columns; ++column) {
            spots.emplace_back(left + column * piece.pitch.width() + row % 2 * slide,
                               piece.size.height() / 2 + row * rowPitch);
        }
    }
    return spots;
}

/// Hexes stand point to point in columns, every other one half a hex lower, so that all cuts run straight through.
std::vector<QPointF> staggered(QSizeF area, const Footprint& piece) {
    const int columns = timesIn(area.width(), piece.size.width(), piece.pitch.width());
    const double left = (area.width() - (columns - 1) * piece.pitch.width()) / 2;
    const double step = piece.pitch.height() / 2;
    std::vector<QPointF> spots;
    for (int row = 0; row < timesIn(area.height(), piece.size.height(), step); ++row) {
        for (int column = row % 2; column < columns; column += 2) {
            spots.emplace_back(left + column * piece.pitch.width(), piece.size.height() / 2 + row * step);
        }
    }
    return spots;
}

std::vector<QPointF> spotsIn(const QRectF& area, const Outline& outline, const Settings& settings) {
    const Footprint piece = footprintOf(outline, settings);
    std::vector<QPointF> spots = inRows(area.size(), piece);
    if (outline.shape == Shape::Hexagon && settings.hexLayout == HexLayout::Straight) {
        // Where there is room for only one row, a first cut between its hexes frees them all.
        if (timesIn(area.height(), piece.size.height(), piece.pitch.height() / 2) > 1) {
            spots = staggered(area.size(), piece);
        }
    } else if (outline.shape == Shape::Hexagon && !spots.empty()) {
        const double spare = 2 * spots.front().x() - piece.size.width();
        std::vector<QPointF> nested = inRows(area.size(), piece, std::min(spare, piece.pitch.width() / 2));
        spots = nested.size() > spots.size() ? nested : spots;
    }
    for (QPointF& spot : spots) {
        spot += area.topLeft();
    }
    return spots;
}

Text whatWouldFit(const Outline& outline, const Settings& settings, bool folded) {
    const auto fits = [&](const Outline& piece, const Settings& with) {
        return !spotsIn(areaFor(with, folded), piece, with).empty();
    };
    double largest = std::floor(outline.width);
    while (largest > 1 && !fits(outline.scaled(largest / outline.width), settings)) {
        --largest;
    }
    Text advice("the largest that fits is {} mm", shortNumber(largest));
    for (const Paper paper : every<Paper>) {
        Settings other = settings;
        other.paper = paper;
        if (fits(outline, other)) {
            advice = Text("{}, and {} paper would take this one", advice, paper);
            break;
        }
    }
    return Text("a piece {} mm wide with {} mm of bleed does not fit inside the margins of {}; {}",
                shortNumber(outline.width), shortNumber(settings.bleed),
                folded ? Text("a folded {} sheet", settings.paper) : Text("{} paper", settings.paper), advice);
}

} // namespace

QRectF areaFor(const Settings& settings, bool folded) {
    constexpr double fromFold = 2;
    const QSizeF paper = sizeOf(settings.paper);
    const double margin = std::max(settings.margin, settings.cutterMarks ? cutterMarkReach : 0);
    const double pastRuler = std::max(margin, rulerReach);
    return {QPointF(pastRuler, folded ? pastRuler : margin),
            QPointF(paper.width() - margin, folded ? paper.height() / 2 - fromFold : paper.height() - pastRuler)};
}

tl::expected<std::vector<Sheet>, Text> pack(std::span<const Cutout> cutouts, const Settings& settings, bool folded) {
    constexpr double betweenKinds = 3;
    const QRectF area = areaFor(settings, folded);
    std::vector<Sheet> sheets(1);
    std::vector<QPointF> spots;
    std::size_t used = 0;
    double bottom = area.top();
    double lowest = bottom;
    std::optional<Outline> previous;
    for (const Cutout& cutout : cutouts) {
        if (std::exchange(previous, cutout.outline) != cutout.outline) {
            const double top = sheets.back().empty() ? area.top() : bottom + std::max(betweenKinds, settings.gutter);
            spots = spotsIn({QPointF(area.left(), top), area.bottomRight()}, cutout.outline, settings);
            used = 0;
        }
        for (int copy = 0; copy < cutout.copies; ++copy) {
            if (used == spots.size()) {
                sheets.emplace_back();
                spots = spotsIn(area, cutout.outline, settings);
                used = 0;
            }
            if (spots.empty()) {
                return tl::unexpected(whatWouldFit(cutout.outline, settings, folded));
            }
            sheets.back().push_back({&cutout, spots[used++]});
            bottom = sheets.back().back().centre.y() + cutout.outline.grownBy(settings.bleed).bounds().bottom();
            lowest = std::max(lowest, bottom);
        }
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.empty(); });

    // All sheets move down alike, which leaves room for the marks above them.
    const double drop = std::min(10.0, (area.bottom() - lowest) / 2);
    for (Sheet& sheet : sheets) {
        for (Placed& piece : sheet) {
            piece.centre.ry() += drop;
        }
    }
    return sheets;
}

} // namespace tilewright::print
