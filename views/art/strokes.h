#pragma once

#include "views/art/palette.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace tilewright::art {

/// Puts a painter's transform, pen and brush back at the end of a scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterScope() { painter_.restore(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;

private:
    QPainter& painter_;
};

inline QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

inline QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

inline QPainterPath closedPath(const QPolygonF& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

inline QPainterPath disc(double radius, QPointF centre = {}) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

/// A line that is narrower than this on a screen has bevels for joins.
inline constexpr double thinLinePixels = 5;

/// As `QPainter::drawPath`. Qt cuts a curve that is under one unit long into far too many lines, and our unit is the
/// millimetre, so on a screen or an image this draws in pixels.
inline void drawFine(QPainter& painter, const QPainterPath& path) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.drawPath(path);
        return;
    }
    const QTransform toPixels = painter.worldTransform();
    const QPen pen = painter.pen();
    QPen scaled = pen;
    scaled.setWidthF(pen.widthF() * std::sqrt(std::abs(toPixels.determinant())));
    if (scaled.widthF() < thinLinePixels) {
        // Nobody sees the difference, and each round join is a curve.
        scaled.setJoinStyle(Qt::BevelJoin);
    }
    painter.setWorldTransform({});
    painter.setPen(scaled);
    painter.drawPath(toPixels.map(path));
    painter.setPen(pen);
    painter.setWorldTransform(toPixels);
}

inline void fillOutlined(QPainter& painter, const QPainterPath& path, const QBrush& fill, double line = 0.3) {
    painter.setPen(roundPen(palette::ink, line));
    painter.setBrush(fill);
    painter.drawPath(path);
}

} // namespace tilewright::art
