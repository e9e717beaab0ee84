#pragma once

#include "model/carcassonne/tile.h"

#include <QWidget>

namespace tilewright::views {

/// A whole picture with a square on it, which the mouse and keys move and size.
class CropView : public QWidget {
    Q_OBJECT

public:
    CropView(const carcassonne::PictureFile& file, carcassonne::Crop crop);

    carcassonne::Crop crop() const { return crop_; }
    /// Moves and shrinks it to fit the picture.
    void setCrop(carcassonne::Crop crop);
    /// Shows this tile's features in the square.
    void trace(std::optional<carcassonne::Tile> tile);

    /// From the picture's pixels to the widget's.
    QTransform toWidget() const;
    QSize sizeHint() const override { return {620, 460}; }

signals:
    void cropChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF square() const { return QRect(crop_.left, crop_.top, crop_.size, crop_.size); }
    QPointF inPicture(QPointF pixel) const { return toWidget().inverted().map(pixel); }
    /// The corner opposite the handle that is under the pointer.
    std::optional<QPointF> anchorFor(QPointF pixel) const;
    void stretchFrom(QPoint anchor, QPoint to);
    void grow(int by);

    carcassonne::PictureFile file_;
    carcassonne::Crop crop_;
    QImage image_;
    QImage fitted_;
    std::optional<carcassonne::Tile> traced_;
    /// A drag sizes the square from this corner or, without one, moves it by the point that was gripped.
    std::optional<QPointF> anchor_;
    QPointF grip_;
};

} // namespace tilewright::views
