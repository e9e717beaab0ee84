#include "views/art/painted/grid.h"

#include <atomic>
#include <cmath>
#include <thread>

namespace tilewright::art::painted {
namespace {

/// Replaces each of `count` values with the mean of those within `reach` of it.
void smear(float* values, int count, std::ptrdiff_t stride, int reach, std::vector<float>& sums) {
    sums.assign(1, 0);
    for (int index = -reach; index < count + reach; ++index) {
        sums.push_back(sums.back() + values[std::clamp(index, 0, count - 1) * stride]);
    }
    const float* before = sums.data();
    const float share = 1 / static_cast<float>(2 * reach + 1);
    for (int index = 0; index < count; ++index) {
        values[index * stride] = (before[index + 2 * reach + 1] - before[index]) * share;
    }
}

} // namespace

void forRows(int rows, int columns, const std::function<void(int)>& work) {
    constexpr int pixelsWorthAThread = 30'000;
    constexpr int rowsAtATime = 8;
    static const int mostThreads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    std::atomic<int> next = 0;
    const auto share = [&] {
        for (int first = 0; (first = next.fetch_add(rowsAtATime)) < rows;) {
            for (int row = first; row < std::min(first + rowsAtATime, rows); ++row) {
                work(row);
            }
        }
    };
    std::vector<std::jthread> helpers;
    while (std::ssize(helpers) + 1 < std::min(mostThreads, rows * columns / pixelsWorthAThread)) {
        helpers.emplace_back(share);
    }
    share();
}

void blur(Field& field, double radius) {
    const int reach = qRound(radius * field.density() / 2);
    std::vector<float> sums;
    for (int pass = 0; pass < 2 && reach > 0; ++pass) {
        for (int row = 0; row < field.rows(); ++row) {
            smear(&field(0, row), field.columns(), 1, reach, sums);
        }
        for (int column = 0; column < field.columns(); ++column) {
            smear(&field(column, 0), field.rows(), field.columns(), reach, sums);
        }
    }
}

void addBand(Field& depths, const QPolygonF& line, double width, double reach) {
    const auto half = static_cast<float>(width / 2);
    const float far = half + static_cast<float>(reach);
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QPointF from = line[std::max<qsizetype>(index - 1, 0)];
        const auto x = static_cast<float>(from.x());
        const auto y = static_cast<float>(from.y());
        const auto dx = static_cast<float>(line[index].x() - from.x());
        const auto dy = static_cast<float>(line[index].y() - from.y());
        const float inverse = 1 / std::max(dx * dx + dy * dy, 1e-9F);
        const int firstColumn = depths.columnAt(std::min(x, x + dx) - far);
        const int lastColumn = depths.columnAt(std::max(x, x + dx) + far) + 1;
        const int lastRow = depths.rowAt(std::max(y, y + dy) + far) + 1;
        for (int row = depths.rowAt(std::min(y, y + dy) - far); row <= lastRow; ++row) {
            const float down = depths.yOf(row) - y;
            for (int column = firstColumn; column <= lastColumn; ++column) {
                const float right = depths.xOf(column) - x;
                const float along = clamped((right * dx + down * dy) * inverse);
                const float asideX = right - along * dx;
                const float asideY = down - along * dy;
                depths(column, row) =
                    std::max(depths(column, row), half - std::sqrt(asideX * asideX + asideY * asideY));
            }
        }
    }
}

Field depthsIn(const QPolygonF& area, const QRectF& box, double pointsPerMillimetre, double reach) {
    Field depths(box, pointsPerMillimetre, static_cast<float>(-reach));
    if (area.empty()) {
        return depths;
    }
    const QPolygonF rim = QPolygonF(area) << area.front();
    addBand(depths, rim, 0, reach);
    std::vector<std::pair<double, int>> crossings;
    for (int row = 0; row < depths.rows(); ++row) {
        const double y = depths.yOf(row);
        crossings.clear();
        for (qsizetype index = 1; index < rim.size(); ++index) {
            const QPointF from = rim[index - 1];
            const QPointF way = rim[index] - from;
            if ((from.y() <= y) != (rim[index].y() <= y)) {
                crossings.emplace_back(from.x() + way.x() * (y - from.y()) / way.y(), way.y() > 0 ? 1 : -1);
            }
        }
        std::ranges::sort(crossings);
        int winding = 0;
        auto crossing = crossings.begin();
        for (int column = 0; column < depths.columns(); ++column) {
            for (; crossing != crossings.end() && crossing->first < depths.xOf(column); ++crossing) {
                winding += crossing->second;
            }
            depths(column, row) *= winding == 0 ? 1.0F : -1.0F;
        }
    }
    return depths;
}

} // namespace tilewright::art::painted
