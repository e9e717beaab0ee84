#pragma once

#include <QPainter>
#include <QPainterPath>

#include <vector>

namespace tilewright::art {

struct Shape {
    QPainterPath path;
    /// An invalid colour means none.
    QColor fill;
    QColor line;
    double width = 0.18;
};

/// A motif as plain shapes, so that it can be measured, and drawn in low ink. Its origin is where it stands.
struct ShapedMotif {
    std::vector<Shape> shapes;
    /// Of what is opaque, so without shadows.
    QRectF bounds;
    /// Nothing is drawn outside it.
    QRectF reach;
    /// Boxes from top to bottom that cover it more closely.
    std::vector<QRectF> bands;
};

ShapedMotif measured(std::vector<Shape> shapes);

/// Reads `:/motifs/<name>.svg`.
ShapedMotif shapesOf(const QString& name);

/// In low ink, every opaque shape is white with a fine outline, and the rest are left out.
void draw(QPainter& painter, const Shape& shape, bool lowInk);
/// The figure must last as long as its thread, as a file holds each only once.
void draw(QPainter& painter, const ShapedMotif& figure, QPointF at, double scale, bool lowInk);

} // namespace tilewright::art
