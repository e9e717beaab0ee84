#pragma once

#include "views/art/carcassonne/tile_painter.h"

#include <QPolygonF>

namespace tilewright::art::tiles {

inline constexpr QPointF tileCentre{tileSize / 2, tileSize / 2};
inline constexpr QRectF tileSquare{0, 0, tileSize, tileSize};
/// Everything that reaches the rim goes on this far, and is cut to the bleed when it is drawn.
inline constexpr double overshoot = 30;

inline QRectF withBleed(double bleed) {
    return tileSquare.adjusted(-bleed, -bleed, bleed, bleed);
}

QPointF inward(carcassonne::Side side);
QPointF middleOf(carcassonne::Side side);
/// Clockwise, so north's is the north-west corner.
QPointF cornerBefore(carcassonne::Side side);

double lengthOf(QPointF vector);
QPointF unit(QPointF vector);
/// Clockwise on the page.
QPointF rotated(QPointF vector, double degrees);

QPolygonF cubic(QPointF from, QPointF firstHandle, QPointF secondHandle, QPointF to, int steps = 24);
/// The unit vector to the right of the line's direction at one of its points.
QPointF normalAt(const QPolygonF& line, qsizetype index);
/// Makes a line wind from side to side, but leaves the place and direction of both ends.
QPolygonF winding(const QPolygonF& line, double amplitude, double waves, double phase);
/// The line moved to its right.
QPolygonF offset(const QPolygonF& line, double distance);
/// The area between two lines that run the same way.
QPolygonF between(const QPolygonF& left, const QPolygonF& right);
QPolygonF ribbon(const QPolygonF& line, double width);
/// An ellipse with a gently uneven rim.
QPolygonF blob(QPointF centre, QSizeF radii, double phase, int steps = 28);
/// Points along a line at equal distances of about `step`, with both ends.
QPolygonF paced(const QPolygonF& line, double step);

qsizetype nearestPoint(const QPolygonF& line, QPointF to);
double distanceTo(const QPolygonF& line, QPointF from);

/// The part of an area that lies in a box.
QPolygonF areaWithin(const QPolygonF& area, const QRectF& box);
/// The runs of a line that lie in a box.
std::vector<QPolygonF> runsWithin(const QPolygonF& line, const QRectF& box);

} // namespace tilewright::art::tiles
