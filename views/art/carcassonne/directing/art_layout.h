#pragma once

#include "model/carcassonne/editing/direction_edits.h"
#include "views/art/carcassonne/tile_painter.h"

#include <QPolygonF>

namespace tilewright::art {

/// Something in a tile's art, as the designer can pick it up.
struct ArtItem {
    /// These two are for the tile as it is defined, and the shapes below for the tile as it is shown.
    carcassonne::ArtTarget target;
    carcassonne::Pose pose;
    QPointF middle;
    /// The corners of a figure, clockwise from its top left as it is turned. For a road or river, its line.
    QPolygonF outline;
    /// The motifs to choose from, and which of them it has, from 1.
    std::vector<std::string> variants;
    int variant = 1;
    /// The quest arrow and roads do not.
    bool turns = true;
    /// A mark that stands away from its feature.
    bool isAstray = false;

    bool isCourse() const { return std::holds_alternative<carcassonne::Bend>(target); }
};

/// Where all that can be directed lies on one tile. It matches `drawTile` with the same look.
class ArtLayout {
public:
    /// The painter's own scenery takes the longest to work out, and a drag has no need of it.
    enum class Detail { WithScenery, Quick };

    ArtLayout(const carcassonne::Tile& tile, const TileLook& look, Detail detail = Detail::WithScenery);

    /// The uppermost. A road or river is held at that point, or by a bend that it has near there.
    std::optional<ArtItem> at(QPointF point) const;
    std::optional<ArtItem> find(const carcassonne::ArtTarget& target) const;

    /// Marks, what the designer has placed, the middle of each road and river, and the painter's scenery.
    std::vector<ArtItem> items() const;

    /// The middle of the largest piece of free ground, for the tile as it is defined.
    carcassonne::Tenths roomiestSpot() const { return roomiest_; }

    carcassonne::Tenths onTile(QPointF shown) const;

private:
    struct Figure {
        ArtItem item;
        /// Closer to its shape than the outline is.
        std::vector<QPolygonF> cover;
    };

    struct Way {
        carcassonne::Side from;
        std::optional<carcassonne::Side> to;
        double width;
        /// For the tile as it is defined.
        QPolygonF line;
        QPolygonF unbent;
    };

    class Builder;

    ArtItem gripOn(const Way& way, carcassonne::Bend bend) const;
    std::optional<ArtItem> courseAt(QPointF point) const;

    QTransform toShown_;
    std::vector<carcassonne::Bend> bends_;
    /// From the uppermost down.
    std::vector<Figure> figures_;
    std::vector<Way> ways_;
    std::vector<Figure> grown_;
    carcassonne::Tenths roomiest_;
};

/// Sets a bend, or as much of the way to it from `start` as the picture can show without misleading. False if it was
/// cut short.
bool bendWithinReason(carcassonne::Tile& tile, const carcassonne::Bend& start, carcassonne::Tenths by);

/// For pickers: a motif such as a prop's or a variant's, as large as fits.
void drawMotifIn(QPainter& painter, std::string_view motif, const QRectF& box);

/// A prop with its middle on a point, at its usual size.
void drawPropAt(QPainter& painter, carcassonne::Prop prop, QPointF middle);

} // namespace tilewright::art
