#include "views/print/sheets/packing.h"

#include "views/print/sheets/guides.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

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

/// Every copy, outline by outline, with the tallest first so that smaller pieces can fill what they leave.
std::vector<std::vector<const Cutout*>> byOutline(std::span<const Cutout> cutouts) {
    std::vector<std::vector<const Cutout*>> groups;
    const auto outlineOf = [](const std::vector<const Cutout*>& group) { return group.front()->outline; };
    for (const Cutout& cutout : cutouts) {
        if (cutout.copies > 0) {
            const auto found = std::ranges::find(groups, cutout.outline, outlineOf);
            std::vector<const Cutout*>& group = found == groups.end() ? groups.emplace_back() : *found;
            group.insert(group.end(), static_cast<std::size_t>(cutout.copies), &cutout);
        }
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [&](const auto& group) { return outlineOf(group).bounds().height(); });
    return groups;
}

/// Fills the blank parts of earlier sheets before it takes a new one.
class Packer {
public:
    Packer(const QRectF& area, const Settings& settings) : lowest(area.top()), area_(area), settings_(settings) {}

    /// The pieces have one outline. False if that does not fit on a sheet.
    bool add(std::span<const Cutout* const> pieces) {
        for (const Blank& blank : std::exchange(blanks_, {})) {
            pieces = pieces.subspan(fill(blank, pieces));
        }
        while (!pieces.empty()) {
            sheets.emplace_back();
            const std::size_t placed = fill({sheets.size() - 1, area_}, pieces);
            if (placed == 0) {
                return false;
            }
            pieces = pieces.subspan(placed);
        }
        return true;
    }

    std::vector<Sheet> sheets;
    double lowest;

private:
    struct Blank {
        std::size_t sheet = 0;
        QRectF box;
    };

    /// Returns how many it placed, and keeps what stays blank.
    std::size_t fill(const Blank& blank, std::span<const Cutout* const> pieces) {
        const std::vector<QPointF> spots =
            pieces.empty() ? std::vector<QPointF>() : spotsIn(blank.box, pieces.front()->outline, settings_);
        const std::size_t count = std::min(spots.size(), pieces.size());
        if (count == 0) {
            blanks_.push_back(blank);
            return 0;
        }
        for (std::size_t index = 0; index < count; ++index) {
            sheets[blank.sheet].push_back({pieces[index], spots[index]});
        }
        constexpr double betweenKinds = 3;
        const double gap = std::max(betweenKinds, settings_.gutter);
        const Outline& outline = pieces.front()->outline;
        const QRectF last = outline.grownBy(settings_.bleed).bounds().translated(spots[count - 1]);
        lowest = std::max(lowest, last.bottom());
        // The slanting cuts of hexes run on through whatever lies beside them, as do the cuts between rows of squares.
        if (outline.shape != Shape::Hexagon && settings_.counters != CounterShape::Square) {
            blanks_.push_back(
                {blank.sheet, {last.topRight() + QPointF(gap, 0), QPointF(blank.box.right(), last.bottom())}});
        }
        blanks_.push_back({blank.sheet, {QPointF(blank.box.left(), last.bottom() + gap), blank.box.bottomRight()}});
        return count;
    }

    QRectF area_;
    const Settings& settings_;
    std::vector<Blank> blanks_;
};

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
    QRectF area = areaFor(settings, folded);
    QStringList advice;
    for (const Cutout& cutout : cutouts) {
        advice << cutout.advice;
    }
    advice.removeDuplicates();
    area.setTop(std::max(area.top(), adviceReach(advice.size())));
    Packer packer(area, settings);
    for (const std::vector<const Cutout*>& pieces : byOutline(cutouts)) {
        if (!packer.add(pieces)) {
            return tl::unexpected(whatWouldFit(pieces.front()->outline, settings, folded));
        }
    }
    // All sheets move down alike, which leaves room for the marks above them.
    const double drop = std::min(10.0, (area.bottom() - packer.lowest) / 2);
    for (Sheet& sheet : packer.sheets) {
        for (Placed& piece : sheet) {
            piece.centre.ry() += drop;
        }
    }
    return std::move(packer.sheets);
}

} // namespace tilewright::print
