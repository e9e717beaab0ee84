#include "views/art/carcassonne/plan/curves.h"

#include <QtMath>

#include <algorithm>
#include <numbers>

namespace tilewright::art::tiles {
namespace {

using carcassonne::Side;

/// How far a point lies inside one side of a box.
double depthIn(const QRectF& box, Side side, QPointF point) {
    const bool first = side == Side::N || side == Side::W;
    return QPointF::dotProduct(point - (first ? box.topLeft() : box.bottomRight()), inward(side));
}

} // namespace

QPointF inward(Side side) {
    constexpr std::array<QPointF, 4> directions{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    return directions[indexOf(side)];
}

QPointF middleOf(Side side) {
    return tileCentre - inward(side) * tileSize / 2;
}

QPointF cornerBefore(Side side) {
    return middleOf(side) - inward(stepped(side, -1)) * tileSize / 2;
}

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF unit(QPointF vector) {
    const double length = lengthOf(vector);
    return length > 1e-9 ? vector / length : QPointF();
}

QPointF rotated(QPointF vector, double degrees) {
    const double angle = qDegreesToRadians(degrees);
    return vector * std::cos(angle) + QPointF(-vector.y(), vector.x()) * std::sin(angle);
}

QPolygonF cubic(QPointF from, QPointF firstHandle, QPointF secondHandle, QPointF to, int steps) {
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const double rest = 1 - t;
        line << from * (rest * rest * rest) + firstHandle * (3 * rest * rest * t) + secondHandle * (3 * rest * t * t) +
                    to * (t * t * t);
    }
    return line;
}

QPointF normalAt(const QPolygonF& line, qsizetype index) {
    const QPointF before = unit(line[index] - line[std::max<qsizetype>(index - 1, 0)]);
    const QPointF after = unit(line[std::min(index + 1, line.size() - 1)] - line[index]);
    const QPointF along = unit(before + after);
    return {-along.y(), along.x()};
}

QPolygonF winding(const QPolygonF& line, double amplitude, double waves, double phase) {
    QPolygonF result = line;
    for (qsizetype index = 2; index + 2 < line.size(); ++index) {
        const double angle = std::numbers::pi * static_cast<double>(index - 1) / static_cast<double>(line.size() - 3);
        const double envelope = std::sin(angle) * std::sin(angle);
        result[index] += normalAt(line, index) * amplitude * envelope * std::sin(2 * waves * angle + phase);
    }
    return result;
}

QPolygonF offset(const QPolygonF& line, double distance) {
    QPolygonF result = line;
    for (qsizetype index = 0; index < line.size(); ++index) {
        result[index] += normalAt(line, index) * distance;
    }
    return result;
}

QPolygonF between(const QPolygonF& left, const QPolygonF& right) {
    QPolygonF area = left;
    std::copy(right.rbegin(), right.rend(), std::back_inserter(area));
    return area;
}

QPolygonF ribbon(const QPolygonF& line, double width) {
    return between(offset(line, -width / 2), offset(line, width / 2));
}

QPolygonF blob(QPointF centre, QSizeF radii, double phase, int steps) {
    QPolygonF rim;
    for (int step = 0; step < steps; ++step) {
        const double angle = 2 * std::numbers::pi * step / steps;
        const double swell = 0.92 + 0.05 * std::sin(3 * angle + phase) + 0.03 * std::sin(2 * angle + 3 * phase);
        rim << centre + QPointF(radii.width() * std::cos(angle), radii.height() * std::sin(angle)) * swell;
    }
    return rim;
}

QPolygonF paced(const QPolygonF& line, double step) {
    std::vector<double> reached{0};
    for (qsizetype index = 1; index < line.size(); ++index) {
        reached.push_back(reached.back() + lengthOf(line[index] - line[index - 1]));
    }
    if (reached.back() < 1e-6) {
        return line;
    }
    const int paces = std::max(1, qRound(reached.back() / step));
    QPolygonF points;
    std::size_t next = 1;
    for (int pace = 0; pace < paces; ++pace) {
        const double wanted = reached.back() * pace / paces;
        while (reached[next] <= wanted) {
            ++next;
        }
        const QPointF* end = line.data() + next;
        points << end[0] + (end[-1] - end[0]) * (reached[next] - wanted) / (reached[next] - reached[next - 1]);
    }
    return points << line.back();
}

qsizetype nearestPoint(const QPolygonF& line, QPointF to) {
    const auto nearer = [&](QPointF a, QPointF b) { return lengthOf(a - to) < lengthOf(b - to); };
    return std::min_element(line.begin(), line.end(), nearer) - line.begin();
}

double distanceTo(const QPolygonF& line, QPointF from) {
    return lengthOf(line[nearestPoint(line, from)] - from);
}

// Sutherland and Hodgman's method.
QPolygonF areaWithin(const QPolygonF& area, const QRectF& box) {
    QPolygonF kept = area;
    for (const Side side : every<Side>) {
        if (std::ranges::all_of(std::as_const(kept), [&](QPointF point) { return depthIn(box, side, point) >= 0; })) {
            continue;
        }
        const QPolygonF before = std::exchange(kept, {});
        kept.reserve(before.size() + 2);
        for (qsizetype index = 0; index < before.size(); ++index) {
            const QPointF from = before[index];
            const QPointF to = before[(index + 1) % before.size()];
            const double fromDepth = depthIn(box, side, from);
            const double toDepth = depthIn(box, side, to);
            if (fromDepth >= 0) {
                kept << from;
            }
            if ((fromDepth >= 0) != (toDepth >= 0)) {
                kept << from + (to - from) * fromDepth / (fromDepth - toDepth);
            }
        }
    }
    return kept;
}

// Liang and Barsky's method.
std::vector<QPolygonF> runsWithin(const QPolygonF& line, const QRectF& box) {
    std::vector<QPolygonF> runs;
    bool running = false;
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF from = line[index - 1];
        double enters = 0;
        double leaves = 1;
        for (const Side side : every<Side>) {
            const double fromDepth = depthIn(box, side, from);
            const double toDepth = depthIn(box, side, line[index]);
            if (fromDepth < 0) {
                enters = std::max(enters, toDepth < 0 ? 2 : fromDepth / (fromDepth - toDepth));
            } else if (toDepth < 0) {
                leaves = std::min(leaves, fromDepth / (fromDepth - toDepth));
            }
        }
        if (enters < leaves) {
            if (!running) {
                runs.emplace_back().reserve(line.size() - index + 1);
                runs.back() << from + (line[index] - from) * enters;
            }
            runs.back() << from + (line[index] - from) * leaves;
        }
        running = enters < leaves && leaves == 1;
    }
    return runs;
}

} // namespace tilewright::art::tiles
