#pragma once

#include "views/print/page.h"

#include <QColor>

#include <functional>

/// What is drawn over a picture of a game to explain it. Each stands out on any ground, and in line art too.
namespace tilewright::print {

QColor colourOfSeat(int seat);

/// Names a place. It is centred on the origin, as are the next three.
Drawing letterPlate(const QString& letters, double height);
/// A number or a few words on white, ringed in a colour.
Drawing valueBadge(const QString& value, double height, const QColor& ring);
Drawing crossMark(double size);
/// Its north is up.
Drawing compassRose(double size);

/// A bright line round what is new.
Drawing highlight(const QPainterPath& outline, double width);

struct ArrowStyle {
    QColor colour;
    double width = 1;
    /// How far short of its ends it starts and stops.
    double margin = 0;
    /// To its left, so two pieces that change places have an arrow each.
    double bend = 0.25;
};

Drawing arrowBetween(QPointF from, QPointF to, const ArrowStyle& style);

/// The first corner of the bounds that has room, or else the nearest place beside them.
QRectF freeCornerOf(const QRectF& bounds, QSizeF size, const std::function<bool(const QRectF&)>& isFree);

} // namespace tilewright::print
