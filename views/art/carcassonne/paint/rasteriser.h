#pragma once

#include <QImage>
#include <QPolygonF>
#include <QTransform>

#include <cstdint>
#include <vector>

namespace tilewright::art::tiles {

/// Paints smooth polygons and lines on an opaque image as `QPainter` does, in a fraction of its time. Qt keeps a sorted
/// list of cells for each row; this adds each edge's area into a grid, and visits only the cells that it touched.
/// Shapes must lie within the image: a corner outside it is moved to the rim.
class Rasteriser {
public:
    /// The image is `Format_RGB32`. `toPixels` scales both ways alike.
    Rasteriser(QImage& image, const QTransform& toPixels);

    /// By the winding rule.
    void addArea(const QPolygonF& area);
    /// With round caps and joins, or with bevels where `drawFine` has them.
    void addLine(const QPolygonF& line, double width);
    /// Paints all that was added as one shape, and forgets it.
    void paint(const QColor& colour);

private:
    struct Grid {
        /// How much the coverage changes from the cell before. All zero between two shapes.
        std::vector<float> changes;
        /// A bit for each cell.
        std::vector<std::uint64_t> touched;
    };

    static Grid& threadsGrid();

    void moveTo(QPointF pixel);
    void lineTo(QPointF pixel);
    void arcTo(QPointF centre, QPointF from, QPointF to, double angle);
    void addSideOf(const QPolygonF& pixels, double radius, bool isLoop);
    void addCrossing(int row, float from, float to, float rise);
    void addChange(int row, int column, float change);
    void paintRow(int row, QRgb colour);

    QImage& image_;
    QTransform toPixels_;
    Grid& grid_ = threadsGrid();
    QSize size_;
    /// For each row of the grid, which is a little wider than the image.
    std::size_t words_;
    int top_;
    int bottom_ = 0;
    QPointF at_;
};

} // namespace tilewright::art::tiles
