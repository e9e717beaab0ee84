#pragma once

#include "views/art/carcassonne/paint/rasteriser.h"
#include "views/art/carcassonne/plan/curves.h"
#include "views/art/carcassonne/shaped_motif.h"
#include "views/art/painted/figures.h"
#include "views/art/pigments.h"
#include "views/art/strokes.h"

#include <functional>
#include <optional>

namespace tilewright::art::painted {
class Painting;
}

namespace tilewright::art::tiles {

/// Paints areas and lines cut to the tile and its bleed, as SVG output cannot clip.
class Brushwork {
public:
    Brushwork(QPainter& painter, const TileLook& look);
    /// For the painted style.
    Brushwork(painted::Painting& painting, const TileLook& look);

    /// The same brush for what counts in play, which no palette changes.
    Brushwork forSigns() const;

    /// Null unless the style is painted.
    painted::Painting* painting() const { return painting_; }
    const Pigments& pigments() const { return pigments_; }
    /// One of storybook's shades of a surface, as the style and the palette have it.
    QColor as(Surface surface, const QColor& shade) const { return pigments_.as(surface, shade); }

    QPainter& painter() const { return painter_; }
    const QRectF& box() const { return box_; }
    bool lowInk() const { return lowInk_; }

    /// White in low ink.
    void fill(const QPolygonF& area, const QColor& colour) const;
    /// Shading, which low ink leaves out.
    void wash(const QPolygonF& area, const QColor& colour) const;
    /// A wash so faint that its rim needs no smoothing, which is most of the cost of a large one.
    void haze(const QPolygonF& area, const QColor& colour) const;
    /// Black in low ink.
    void stroke(const std::vector<QPolygonF>& lines, const QColor& colour, double width) const;
    void stroke(const QPolygonF& line, const QColor& colour, double width) const {
        stroke(std::vector{line}, colour, width);
    }
    void outlined(const QPolygonF& area, const QColor& colour, const QColor& line = palette::ink) const;
    /// Small rectangles with a dark outline, which lie within the tile.
    void blocks(const std::vector<QRectF>& boxes, const QColor& colour, double lineWidth) const;

    /// For a figure that lies within the tile.
    void place(const ShapedMotif& figure, QPointF at, double scale = 1) const;
    /// For one whose shadow may fall over the rim.
    void stand(const ShapedMotif& figure, QPointF at, double scale) const;
    /// For one that does not lie within it.
    void placeCut(const ShapedMotif& figure, const QTransform& toTile) const;

private:
    /// For a picture for the screen, which an edit has to wait for. Lines of a pixel or less are left to Qt, which has
    /// a quick way of its own with them.
    std::optional<Rasteriser> rasteriser(std::optional<double> lineWidth = {}) const;

    QPainter& painter_;
    QImage* screenImage_;
    QRectF box_;
    bool lowInk_;
    Pigments pigments_;
    painted::Painting* painting_ = nullptr;
    painted::Role role_ = painted::Role::Scenery;
};

/// Has `work` done with a brush of the look's style. Unless it `coversAll`, as the land does, the rest stays clear.
void inStyle(QPainter& painter, const TileLook& look, const std::function<void(const Brushwork&)>& work,
             bool coversAll = true);

inline QPolygonF closed(QPolygonF area) {
    return area.empty() ? area : area << QPointF(area.front());
}

} // namespace tilewright::art::tiles
