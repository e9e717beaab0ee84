#pragma once

#include "model/common/random.h"
#include "views/art/carcassonne/plan/curves.h"

#include <QPainterPath>

namespace tilewright::art::tiles {

/// Part of a tile, as a grid of cells with one machine word a row. It answers what touches what and where there
/// is room; the picture itself is never drawn from it.
class Mask {
public:
    static constexpr int cells = 64;
    static constexpr double cellSize = tileSize / cells;

    static Mask ofArea(const QPolygonF& area);
    static Mask ofLine(const QPolygonF& line, double width);
    static Mask ofDisc(QPointF centre, double radius);
    static Mask ofBox(const QRectF& box);
    static Mask ofPoint(QPointF point);

    bool empty() const { return *this == Mask(); }
    int count() const;
    bool contains(QPointF point) const { return overlaps(ofPoint(point)); }
    bool overlaps(const Mask& other) const { return !(*this & other).empty(); }

    Mask grown(int steps = 1) const;
    /// Also draws back from the tile's rim.
    Mask shrunk(int steps = 1) const;
    std::vector<Mask> components() const;
    /// The cells from which the box, given relative to a cell's centre, lies wholly in this mask.
    Mask roomFor(const QRectF& box) const;

    /// The centres of the cells.
    QPolygonF points() const;
    /// These three need a mask that is not empty.
    QPointF nearest(QPointF to) const;
    QPointF deepest() const;
    QPointF pick(Random& random) const;

    QPainterPath outline() const;

    Mask operator~() const;
    Mask& operator|=(const Mask& other);
    Mask& operator&=(const Mask& other);
    Mask& operator-=(const Mask& other) { return *this &= ~other; }
    friend Mask operator|(Mask a, const Mask& b) { return a |= b; }
    friend Mask operator&(Mask a, const Mask& b) { return a &= b; }
    friend Mask operator-(Mask a, const Mask& b) { return a -= b; }
    bool operator==(const Mask&) const = default;

private:
    using Row = std::uint64_t;

    void addSpan(int y, double left, double right);
    void addDisc(QPointF centre, double radius);
    Row row(int y) const { return y >= 0 && y < cells ? rows_[static_cast<std::size_t>(y)] : 0; }
    Row& at(int y) { return rows_[static_cast<std::size_t>(y)]; }

    std::array<Row, cells> rows_{};
};

} // namespace tilewright::art::tiles
