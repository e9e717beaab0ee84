#pragma once

#include "model/catan/play/standing.h"
#include "views/art/catan/map_painter.h"
#include "views/art/catan/sprite.h"
#include "views/panels/play/spot_canvas.h"

namespace tilewright::views {

class IslandOnTable;

/// Shows a game of Catan: the editor's picture of the map, with the pieces as they stand now.
class IslandBoard : public SpotCanvas {
    Q_OBJECT

public:
    IslandBoard();

    void showPosition(const IslandOnTable& position);
    /// Makes a spot that would hide a marker a ring round it.
    void spareMarkers(Spot& spot) const;

protected:
    QRectF sceneBounds() const override { return extent_; }
    void paintTable(QPainter& painter, const QRectF& visible) override;
    void paintCaptions(QPainter& painter) override;
    QString remarkAt(QPointF point) const override;

private:
    void paintLatest(QPainter& painter, const QRectF& visible) const;
    void paintPieces(QPainter& painter, const QRectF& visible) const;

    /// What an event of this roll has touched.
    struct Touch {
        catan::Place at;
        /// Where the lava ran.
        std::optional<catan::Place> to;
    };

    art::MapRenderer renderer_;
    QRectF extent_;
    std::shared_ptr<const catan::play::Rulebook> rules_;
    catan::play::Standing standing_;
    /// Where pieces stand, for which markers make way.
    std::vector<catan::Place> taken_;
    std::vector<Touch> touches_;
    int red_ = 0;
    int yellow_ = 0;
};

} // namespace tilewright::views
