#pragma once

#include "model/catan/editing/tools.h"
#include "model/document/document.h"
#include "views/art/catan/map_painter.h"
#include "views/panels/canvas.h"

namespace tilewright::views {

/// Figures drawn over the map. Each part may be empty.
struct MapOverlay {
    /// The painter works in millimetres.
    std::function<void(QPainter&, const QRectF& visible)> paint;
    /// The painter works in pixels.
    std::function<void(QPainter&, const QRect& canvas)> paintLegend;
    /// For the status bar: what the overlay knows about the point under the pointer.
    std::function<QString(QPointF)> describe;
};

/// Shows a document's map with its locks, its problems and an overlay.
class MapView : public Canvas {
    Q_OBJECT

public:
    explicit MapView(Document& document);

    void setOverlay(MapOverlay overlay);
    /// Brings the places into view and marks them. Null ends the marking.
    void showProblem(const Problem<catan::Scenario>* problem);

protected:
    Document& document() const { return document_; }
    const catan::Scenario& scenario() const { return document_.as<catan::Scenario>(); }

    QRectF sceneBounds() const override;
    void paintMap(QPainter& painter, const catan::Scenario& shown, const QRectF& visible);
    /// Lays another scenario over a part of the picture, half seen through.
    void paintGhost(QPainter& painter, const catan::Scenario& ghost, const QRectF& area);
    void paintRemarks(QPainter& painter, const QRectF& visible);
    void paintCaptions(QPainter& painter) override;

    /// The overlay's words on a point, or else the worst problem at a place. Empty if there is neither.
    QString remarkOn(const catan::Place& place, QPointF point) const;

private:
    void paintLocks(QPainter& painter, const QRectF& visible, int badgePixels) const;
    void paintProblems(QPainter& painter, const QRectF& visible, int badgePixels) const;

    Document& document_;
    art::MapRenderer renderer_;
    MapOverlay overlay_;
    std::optional<Problem<catan::Scenario>> shownProblem_;
    QIcon padlock_;
    EnumMap<Severity, QIcon> signs_;
};

} // namespace tilewright::views
