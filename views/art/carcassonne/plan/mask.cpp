#include "views/art/carcassonne/plan/mask.h"

#include <QRegion>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tilewright::art::tiles {
namespace {

double centreOfCell(int index) {
    return (index + 0.5) * Mask::cellSize;
}

/// The first cell whose centre is at or past a position, or one past the last cell.
int firstCellFrom(double position) {
    return std::clamp(static_cast<int>(std::ceil(position / Mask::cellSize - 0.5)), 0, Mask::cells);
}

std::uint64_t shiftedDown(std::uint64_t row, int by) {
    if (std::abs(by) >= Mask::cells) {
        return 0;
    }
    return by >= 0 ? row >> by : row << -by;
}

} // namespace

void Mask::addSpan(int y, double left, double right) {
    const int first = firstCellFrom(left);
    const int width = firstCellFrom(right) - first;
    if (width > 0) {
        at(y) |= (~Row{0} >> (cells - width)) << first;
    }
}

void Mask::addDisc(QPointF centre, double radius) {
    for (int y = firstCellFrom(centre.y() - radius), end = firstCellFrom(centre.y() + radius); y < end; ++y) {
        const double rise = centreOfCell(y) - centre.y();
        const double half = std::sqrt(std::max(0.0, radius * radius - rise * rise));
        addSpan(y, centre.x() - half, centre.x() + half);
    }
}

Mask Mask::ofArea(const QPolygonF& area) {
    std::array<std::vector<double>, cells> crossings;
    for (qsizetype index = 0; index < area.size(); ++index) {
        const QPointF a = area[index];
        const QPointF b = area[(index + 1) % area.size()];
        for (int y = firstCellFrom(std::min(a.y(), b.y())), end = firstCellFrom(std::max(a.y(), b.y())); y < end; ++y) {
            crossings[static_cast<std::size_t>(y)].push_back(a.x() + (b.x() - a.x()) * (centreOfCell(y) - a.y()) /
                                                                         (b.y() - a.y()));
        }
    }
    Mask mask;
    for (int y = 0; y < cells; ++y) {
        std::vector<double>& xs = crossings[static_cast<std::size_t>(y)];
        std::ranges::sort(xs);
        for (std::size_t index = 1; index < xs.size(); index += 2) {
            mask.addSpan(y, xs[index - 1], xs[index]);
        }
    }
    return mask;
}

Mask Mask::ofLine(const QPolygonF& line, double width) {
    Mask mask;
    for (const QPolygonF& run : runsWithin(line, withBleed(width / 2))) {
        for (const QPointF point : paced(run, width / 4)) {
            mask.addDisc(point, width / 2);
        }
    }
    return mask;
}

Mask Mask::ofDisc(QPointF centre, double radius) {
    Mask mask;
    mask.addDisc(centre, radius);
    return mask;
}

Mask Mask::ofBox(const QRectF& box) {
    Mask mask;
    for (int y = firstCellFrom(box.top()), end = firstCellFrom(box.bottom()); y < end; ++y) {
        mask.addSpan(y, box.left(), box.right());
    }
    return mask;
}

Mask Mask::ofPoint(QPointF point) {
    const auto cellOf = [](double position) { return std::clamp(static_cast<int>(position / cellSize), 0, cells - 1); };
    Mask mask;
    mask.at(cellOf(point.y())) = Row{1} << cellOf(point.x());
    return mask;
}

int Mask::count() const {
    int total = 0;
    for (const Row each : rows_) {
        total += std::popcount(each);
    }
    return total;
}

// Steps with and without the diagonals alternate, which grows a point into an octagon.
Mask Mask::grown(int steps) const {
    Mask result = *this;
    for (int step = 0; step < steps; ++step) {
        const Mask before = result;
        for (int y = 0; y < cells; ++y) {
            const Row column = before.row(y - 1) | before.row(y) | before.row(y + 1);
            const Row spreading = step % 2 == 0 ? before.row(y) : column;
            result.at(y) = column | spreading << 1 | spreading >> 1;
        }
    }
    return result;
}

Mask Mask::shrunk(int steps) const {
    return ofBox(withBleed(-steps * cellSize)) - (~*this).grown(steps);
}

std::vector<Mask> Mask::components() const {
    std::vector<Mask> parts;
    Mask rest = *this;
    for (int top = 0; top < cells;) {
        if (rest.row(top) == 0) {
            ++top;
            continue;
        }
        Mask part;
        part.at(top) = Row{1} << std::countr_zero(rest.row(top));
        for (Mask before; part != before;) {
            before = part;
            for (int sweep = 0; sweep < 2 * cells; ++sweep) {
                const int y = sweep < cells ? sweep : 2 * cells - 1 - sweep;
                Row reached = (part.row(y - 1) | part.row(y) | part.row(y + 1)) & rest.row(y);
                while (reached != part.row(y)) {
                    part.at(y) = reached;
                    reached = (reached | reached << 1 | reached >> 1) & rest.row(y);
                }
            }
        }
        rest -= part;
        parts.push_back(part);
    }
    return parts;
}

Mask Mask::roomFor(const QRectF& box) const {
    const int left = qRound(box.left() / cellSize);
    const int width = qRound(box.right() / cellSize) - left + 1;
    const int top = qRound(box.top() / cellSize);
    const int bottom = qRound(box.bottom() / cellSize);
    Mask wide = *this;
    for (Row& run : wide.rows_) {
        for (int covered = 1; covered < width && run != 0; covered *= 2) {
            run &= shiftedDown(run, std::min(covered, width - covered));
        }
        run = shiftedDown(run, left);
    }
    Mask room;
    for (int y = 0; y < cells; ++y) {
        Row fits = ~Row{0};
        for (int below = top; below <= bottom && fits != 0; ++below) {
            fits &= wide.row(y + below);
        }
        room.at(y) = fits;
    }
    return room;
}

QPolygonF Mask::points() const {
    QPolygonF all;
    all.reserve(count());
    for (int y = 0; y < cells; ++y) {
        for (Row rest = row(y); rest != 0; rest &= rest - 1) {
            all << QPointF(centreOfCell(std::countr_zero(rest)), centreOfCell(y));
        }
    }
    return all;
}

QPointF Mask::nearest(QPointF to) const {
    const QPolygonF all = points();
    return all[nearestPoint(all, to)];
}

QPointF Mask::deepest() const {
    Mask core = *this;
    for (const int steps : {2, 1}) {
        for (Mask inner = core.shrunk(steps); !inner.empty(); inner = core.shrunk(steps)) {
            core = inner;
        }
    }
    return core.nearest(core.points().boundingRect().center());
}

QPointF Mask::pick(Random& random) const {
    int skipped = random.below(count());
    int y = 0;
    for (; skipped >= std::popcount(row(y)); ++y) {
        skipped -= std::popcount(row(y));
    }
    Row rest = row(y);
    for (; skipped > 0; --skipped) {
        rest &= rest - 1;
    }
    return {centreOfCell(std::countr_zero(rest)), centreOfCell(y)};
}

QPainterPath Mask::outline() const {
    QRegion region;
    for (int y = 0; y < cells; ++y) {
        for (Row rest = row(y); rest != 0;) {
            const int first = std::countr_zero(rest);
            const int width = std::countr_one(rest >> first);
            region += QRect(first, y, width, 1);
            rest &= shiftedDown(~Row{0}, -(first + width));
        }
    }
    QPainterPath path;
    path.addRegion(region);
    return QTransform::fromScale(cellSize, cellSize).map(path.simplified());
}

Mask Mask::operator~() const {
    Mask result = *this;
    for (Row& each : result.rows_) {
        each = ~each;
    }
    return result;
}

Mask& Mask::operator|=(const Mask& other) {
    std::ranges::transform(rows_, other.rows_, rows_.begin(), std::bit_or());
    return *this;
}

Mask& Mask::operator&=(const Mask& other) {
    std::ranges::transform(rows_, other.rows_, rows_.begin(), std::bit_and());
    return *this;
}

} // namespace tilewright::art::tiles
