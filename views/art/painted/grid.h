#pragma once

#include "views/art/painted/paint.h"

#include <QPolygonF>
#include <QRectF>
#include <QtMath>

#include <algorithm>
#include <functional>
#include <vector>

namespace tilewright::art::painted {

/// Calls `work` for each row, on several threads if the rows are long and many.
void forRows(int rows, int columns, const std::function<void(int)>& work);

/// Something that varies smoothly over an area, known at evenly spaced points. Places are in millimetres.
template <typename Value>
class Grid {
public:
    Grid(const QRectF& area, double pointsPerMillimetre, Value value = Value())
        : left_(static_cast<float>(area.left())), top_(static_cast<float>(area.top())),
          density_(static_cast<float>(pointsPerMillimetre)), columns_(qCeil(area.width() * pointsPerMillimetre) + 2),
          rows_(qCeil(area.height() * pointsPerMillimetre) + 2), values_(indexOf(0, rows_), value) {}

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    float density() const { return density_; }
    float xOf(int column) const { return left_ + static_cast<float>(column) / density_; }
    float yOf(int row) const { return top_ + static_cast<float>(row) / density_; }
    /// Of the point at or before a place, or else of the nearest.
    int columnAt(float x) const { return std::clamp(static_cast<int>((x - left_) * density_), 0, columns_ - 2); }
    int rowAt(float y) const { return std::clamp(static_cast<int>((y - top_) * density_), 0, rows_ - 2); }

    Value& operator()(int column, int row) { return values_[indexOf(column, row)]; }
    Value operator()(int column, int row) const { return values_[indexOf(column, row)]; }

    Value at(float x, float y) const {
        const int column = columnAt(x);
        const int row = rowAt(y);
        const float across = (x - left_) * density_ - static_cast<float>(column);
        const Value* upper = &values_[indexOf(column, row)];
        const Value* lower = upper + columns_;
        return mixed(mixed(upper[0], upper[1], across), mixed(lower[0], lower[1], across),
                     (y - top_) * density_ - static_cast<float>(row));
    }

    /// Sets each point to `valueAt(x, y)`.
    void fill(const auto& valueAt) {
        forRows(rows_, 4 * columns_, [&](int row) {
            for (int column = 0; column < columns_; ++column) {
                (*this)(column, row) = valueAt(xOf(column), yOf(row));
            }
        });
    }

private:
    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row * columns_ + column); }

    float left_;
    float top_;
    float density_;
    int columns_;
    int rows_;
    std::vector<Value> values_;
};

using Field = Grid<float>;

void blur(Field& field, double radius);

/// Raises the field to the depth of each point within a band along the line, which is negative outside the band.
/// It looks no further out than `reach`.
void addBand(Field& depths, const QPolygonF& line, double width, double reach);

/// The same for an area. Depths go no higher than `reach`.
Field depthsIn(const QPolygonF& area, const QRectF& box, double pointsPerMillimetre, double reach);

} // namespace tilewright::art::painted
