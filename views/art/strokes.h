#pragma once

#include "views/art/palette.h"

#include <QPainter>
#include <QPainterPath>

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

inline void fillOutlined(QPainter& painter, const QPainterPath& path, const QBrush& fill, double line = 0.3) {
    painter.setPen(roundPen(palette::ink, line));
    painter.setBrush(fill);
    painter.drawPath(path);
}

} // namespace tilewright::art
