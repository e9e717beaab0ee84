#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/marks.h"

#include <QPainter>
#include <QPainterPath>

namespace tilewright::art::tiles {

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

/// `:/motifs/carcassonne/<name>.svg`. Each thread keeps its own.
const ShapedMotif& figureNamed(std::string_view name);

/// The usual picture of a mark. A designer's own symbol gets a badge with its initials.
const ShapedMotif& figureOf(const carcassonne::AnyMark& mark);

/// One of these figures with its number beside it, such as “×8”. For one, the figure itself.
const ShapedMotif& counted(const ShapedMotif& figure, int count);

/// What goes over a symbol's badge. Null if the mark has no icon or picture.
const Emblem* emblemOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library);
std::optional<carcassonne::Bearing> arrowOf(const carcassonne::AnyMark& mark, const carcassonne::Library* library);

/// In low ink, every opaque shape is white with a fine outline, and the rest are left out.
void draw(QPainter& painter, const Shape& shape, bool lowInk);
/// The figure must be one of those above, which last, as a file holds each only once.
void draw(QPainter& painter, const ShapedMotif& figure, QPointF at, double scale, bool lowInk);

} // namespace tilewright::art::tiles
