#include "views/carcassonne/art/art_handles.h"

#include "views/art/carcassonne/plan/curves.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <algorithm>

namespace tilewright::views {
namespace {

/// In pixels.
constexpr double handleRadius = 4;
constexpr double handleReach = 7;
constexpr double knobStalk = 16;

} // namespace

ArtHandles::ArtHandles(const art::ArtItem& item, double zoom) : item_(item), pixel_(1 / zoom) {
    if (item.isCourse()) {
        return;
    }
    // Outside the figure, so that even a small one can still be grasped between them.
    for (const QPointF corner : item.outline) {
        corners_ << corner + art::tiles::unit(corner - item.middle) * handleRadius * pixel_;
    }
    if (item.turns) {
        const QPointF top = (corners_[0] + corners_[1]) / 2;
        knob_ = top + art::tiles::unit(top - item.middle) * knobStalk * pixel_;
    }
}

bool ArtHandles::isOnCorner(QPointF point) const {
    return std::ranges::any_of(corners_,
                               [&](QPointF corner) { return QLineF(corner, point).length() <= handleReach * pixel_; });
}

bool ArtHandles::isOnKnob(QPointF point) const {
    return knob_ && QLineF(*knob_, point).length() <= handleReach * pixel_;
}

void ArtHandles::paintOutline(QPainter& painter, const QColor& colour) const {
    QPainterPath path;
    path.addPolygon(item_.isCourse() ? item_.outline : QPolygonF(QPolygonF(corners_) << corners_.front()));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(art::roundPen(art::faded(Qt::white, 0.8F), 3 * pixel_));
    art::drawFine(painter, path);
    painter.setPen(art::roundPen(colour, 1.4 * pixel_));
    art::drawFine(painter, path);
}

void ArtHandles::paintFaintly(QPainter& painter) const {
    const art::PainterScope scope(painter);
    painter.setOpacity(0.6);
    paintOutline(painter, selectionColour);
}

void ArtHandles::paint(QPainter& painter) const {
    const QColor colour = item_.isAstray ? colourOf(Severity::Warning) : selectionColour;
    const QPointF half = QPointF(handleRadius, handleRadius) * pixel_;
    paintOutline(painter, colour);
    painter.setPen(QPen(colour, 1.4 * pixel_));
    painter.setBrush(Qt::white);
    if (knob_) {
        painter.drawLine((corners_[0] + corners_[1]) / 2, *knob_);
    }
    if (knob_ || item_.isCourse()) {
        painter.drawEllipse(knob_.value_or(item_.middle), 1.2 * half.x(), 1.2 * half.y());
    }
    for (const QPointF corner : corners_) {
        painter.drawRect(QRectF(corner - half * 0.85, corner + half * 0.85));
    }
}

} // namespace tilewright::views
