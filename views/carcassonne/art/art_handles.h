#pragma once

#include "views/art/carcassonne/directing/art_layout.h"

namespace tilewright::views {

/// The frame round a piece of art, with corners that size it and a knob that turns it. It works in the tile's
/// millimetres, and keeps its size on the screen.
class ArtHandles {
public:
    /// `zoom` is in pixels to the millimetre.
    ArtHandles(const art::ArtItem& item, double zoom);

    const QPolygonF& corners() const { return corners_; }
    const std::optional<QPointF>& knob() const { return knob_; }
    bool isOnCorner(QPointF point) const;
    bool isOnKnob(QPointF point) const;

    void paint(QPainter& painter) const;
    /// Without handles, for what a click would pick.
    void paintFaintly(QPainter& painter) const;

private:
    void paintOutline(QPainter& painter, const QColor& colour) const;

    const art::ArtItem& item_;
    double pixel_;
    QPolygonF corners_;
    std::optional<QPointF> knob_;
};

} // namespace tilewright::views
