#pragma once

#include "views/art/carcassonne/table/landmarks.h"
#include "views/carcassonne/table/tiles_on_table.h"
#include "views/panels/play/spot_canvas.h"

namespace tilewright::views {

/// Shows a game of Carcassonne: its tiles, and all that stands on them.
class TileBoard : public SpotCanvas {
    Q_OBJECT

public:
    void showPosition(const TilesOnTable& position, const carcassonne::Library& library, const Styling& art);

    const art::Landmarks& landmarks() const { return landmarks_; }
    std::optional<carcassonne::Cell> aimedCell() const;

signals:
    /// The right button was clicked.
    void turnWanted();

protected:
    QRectF sceneBounds() const override;
    void paintTable(QPainter& painter, const QRectF& visible) override;
    QString remarkAt(QPointF point) const override;
    void pointerAskedForMenu(const Pointer&) override { emit turnWanted(); }

private:
    const carcassonne::State& state() const { return position_->state(); }
    void paintTiles(QPainter& painter, const QRectF& visible) const;
    void paintPieces(QPainter& painter) const;
    void paintScores(QPainter& painter) const;

    std::optional<TilesOnTable> position_;
    carcassonne::Scene scene_;
    art::Landmarks landmarks_;
};

} // namespace tilewright::views
