#include "views/art/painted/foliage.h"

#include "views/art/strokes.h"

#include <algorithm>
#include <cmath>

namespace tilewright::art::painted {
namespace {

/// Points within the shape, about `spacing` apart, from the bottom up.
QPolygonF scatteredIn(const QPainterPath& shape, double spacing, Random& random) {
    const QRectF box = shape.boundingRect();
    const QPolygonF outline = shape.toFillPolygon(QTransform::fromScale(4, 4));
    QPolygonF points;
    for (double y = box.bottom() - spacing / 3; y > box.top(); y -= spacing * 0.8) {
        for (double x = box.left() + random.between(0, spacing); x < box.right(); x += spacing) {
            const QPointF at = QPointF(x, y) + QPointF{random.between(-0.4, 0.4), random.between(-0.5, 0.5)} * spacing;
            if (outline.containsPoint(at * 4, Qt::WindingFill)) {
                points << at;
            }
        }
    }
    return points;
}

/// From -1 to 1 across the box.
QPointF placeIn(const QRectF& box, QPointF at) {
    return {2 * (at.x() - box.center().x()) / box.width(), 2 * (at.y() - box.center().y()) / box.height()};
}

double sunAt(QPointF place) {
    return -0.7 * place.x() - 0.7 * place.y();
}

QColor leafColour(Paint green, double light) {
    const auto tone = static_cast<float>(light);
    return colourOf(parched(lit(green, tone), 0.2F * tone));
}

void dot(QPainter& painter, QPointF at, double radius, const QColor& colour) {
    painter.setBrush(colour);
    drawFine(painter, disc(radius, at));
}

} // namespace

void paintLeaves(Painting& painting, const QPainterPath& crown, Paint green, Random& random) {
    const QRectF box = crown.boundingRect();
    const double clump = std::clamp(0.145 * std::min(box.width(), box.height()), 0.3, 1.25);
    const double leaf = std::max(0.07 + 0.13 * clump, 0.55 / painting.scale());
    const int leaves = std::max(2, qRound(0.9 * clump * clump / (leaf * leaf)));
    QPainter& painter = painting.painter();
    const QTransform inward = QTransform::fromTranslate(box.center().x(), box.center().y())
                                  .scale(0.9, 0.9)
                                  .translate(-box.center().x(), -box.center().y());
    const QPainterPath heart = inward.map(crown);
    painter.fillPath(heart, leafColour(green, -0.42));
    painter.setPen(Qt::NoPen);
    for (const QPointF centre : scatteredIn(heart, 1.15 * clump, random)) {
        const double light = 0.36 * sunAt(placeIn(box, centre)) + random.between(-0.08, 0.12);
        const double radius = clump * random.between(0.8, 1.15);
        dot(painter, centre + QPointF(0.15, 0.25) * radius, 0.85 * radius,
            faded(leafColour(green, light - 0.42), 0.8F));
        dot(painter, centre, 0.7 * radius, leafColour(green, light - 0.05));
        for (int done = 0; done < leaves; ++done) {
            const double angle = random.between(0, 6.283);
            const QPointF place =
                QPointF(std::cos(angle), 0.8 * std::sin(angle) - 0.1) * std::sqrt(random.between(0, 1));
            dot(painter, centre + place * radius, leaf * random.between(0.7, 1.25),
                leafColour(green, light + 0.07 + 0.26 * sunAt(place) + random.between(-0.09, 0.09)));
        }
    }
}

void paintNeedles(Painting& painting, const QPainterPath& tier, Paint green, Random& random) {
    const QRectF box = tier.boundingRect();
    const double spacing = std::max(0.16 + 0.035 * box.width(), 0.9 / painting.scale());
    QPainter& painter = painting.painter();
    painter.fillPath(tier, leafColour(green, -0.36));
    painter.setPen(Qt::NoPen);
    for (const QPointF from : scatteredIn(tier, spacing, random)) {
        const QPointF place = placeIn(box, from);
        const double outward = std::clamp(place.x() / std::max(0.25, (place.y() + 1) / 2), -1.0, 1.0);
        const QPointF way =
            QPointF(1.3 * outward + random.between(-0.3, 0.3), 1.4) * spacing * random.between(0.6, 1.1);
        const QPointF aside(0.55 * spacing, 0);
        painter.setBrush(leafColour(green, -0.08 - 0.36 * outward + 0.12 * place.y() + random.between(-0.16, 0.2)));
        drawFine(painter, closedPath(QPolygonF({from - way * 0.7, from + aside, from + way, from - aside})));
    }
}

} // namespace tilewright::art::painted
