#pragma once

#include "views/art/carcassonne/tile_painter.h"
#include "views/carcassonne/tiles/workbench.h"
#include "views/panels/canvas.h"

#include <QPainterPath>
#include <QTimer>

namespace tilewright::views {

class ArtTool;
class TileToolBox;

/// One tile, or a pair, under the designer's hand. The pointer and the arrow keys move one cursor.
class TileCanvas : public Canvas {
    Q_OBJECT

public:
    TileCanvas(const TileModel& tiles, const TileToolBox& tools);

    /// A row of the tile model, or none.
    void showTile(const QModelIndex& row);
    /// What a click or a drop would change now, in the scene's millimetres.
    std::vector<QPainterPath> lit() const;

    ArtTool& artTool() const { return *art_; }
    /// The tile in the designer, as it is defined.
    art::TileLook look() const { return lookOf({}); }

signals:
    void hintChanged(const QString& hint);
    /// The other half of a pair was worked on.
    void tileTouched(std::size_t position);
    void pictureDropped(std::size_t position, const QString& path);
    void menuWanted(QPoint onScreen);

protected:
    QRectF sceneBounds() const override { return bench_.bounds(); }
    double mostZoomToFit() const override;
    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintCaptions(QPainter& painter) override;

    void pointerPressed(const Pointer& pointer) override;
    void pointerReleased(const Pointer& pointer) override;
    void pointerMoved(const Pointer& pointer) override;
    void pointerLeft() override;
    void pointerAskedForMenu(const Pointer& pointer) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    art::TileLook lookOf(const Workbench::Piece& piece) const;
    /// Draws what a click would make while the pointer rests, so that the click need not wait for it.
    void prepareComing() const;
    bool directsArt() const;
    void followTool();
    void followArt();
    void rebuild();
    void aim(std::optional<QPointF> point);
    void aimWithKeys(carcassonne::Side side, Qt::KeyboardModifiers modifiers);
    void use();

    /// The piece where the drag began, or else the one under the cursor.
    const Workbench::Piece* aimedPiece() const;
    std::optional<carcassonne::Outcome> outcome() const;
    /// The aimed tile as a click or a drop would leave it. Null if that would do nothing.
    const carcassonne::Tile* comingTile() const;
    void paintAim(QPainter& painter, const Workbench::Piece& piece) const;

    const TileModel& tiles_;
    const TileToolBox& tools_;
    QPersistentModelIndex row_;
    Workbench bench_;
    ArtTool* art_;
    QRectF shownBounds_;
    std::optional<QPointF> cursor_;
    std::optional<QPointF> dragStart_;
    /// A mark is being dragged in from the palette.
    bool dropping_ = false;
    /// After an edit no label covers the result, until the cursor moves on.
    bool showingResult_ = false;
    std::optional<carcassonne::Outcome> coming_;
    QTimer resting_;
};

} // namespace tilewright::views
