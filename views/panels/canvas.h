#pragma once

#include "model/common/problem.h"

#include <QWidget>

#include <optional>

namespace tilewright::views {

class Editor;

/// The left or right button, or the pointer alone, at a point of the scene.
struct Pointer {
    QPointF at;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
};

/// An unbounded table measured in millimetres. The wheel zooms at the cursor, and a drag with the middle or right
/// button pans. Subclasses draw the scene and take the clicks.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    QPointF toScene(QPointF pixel) const { return transform().inverted().map(pixel); }
    QPointF toPixels(QPointF point) const { return transform().map(point); }
    /// Pixels to the millimetre.
    double zoom() const { return zoom_; }

    void zoomBy(double factor, QPointF aboutPixel);
    void zoomIn();
    void zoomOut();
    /// Shows the whole scene, and keeps doing so as the widget is resized until the user moves the view.
    void zoomToFit();
    /// For when the scene has grown or shrunk: shows it whole again, unless the user has moved the view.
    void refit();
    /// Moves, and if need be zooms out, just enough to show this part of the scene.
    void reveal(const QRectF& area);

protected:
    virtual QRectF sceneBounds() const = 0;
    /// A small scene is not blown up beyond this to fill the widget.
    virtual double mostZoomToFit() const { return 2.5; }
    /// The painter works in millimetres.
    virtual void paintScene(QPainter& painter, const QRectF& visible) = 0;
    /// The painter works in pixels.
    virtual void paintCaptions(QPainter&) {}

    /// For the left button.
    virtual void pointerPressed(const Pointer&) {}
    virtual void pointerReleased(const Pointer&) {}
    virtual void pointerDoubleClicked(const Pointer& pointer) { pointerPressed(pointer); }
    /// `button` is the left one while that is held.
    virtual void pointerMoved(const Pointer&) {}
    virtual void pointerLeft() {}
    /// A click of the right button that did not pan.
    virtual void pointerAskedForMenu(const Pointer&) {}

    QColor backdrop() const;

    /// A label under a point, kept inside the widget. A severity colours it.
    void drawCallout(QPainter& painter, QPointF pixel, const QString& text, std::optional<Severity> severity) const;
    QRectF calloutBox(QPointF pixel, const QString& text) const;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Pan {
        QPointF pressedAt;
        QPointF centreThen;
        bool moved = false;
    };

    QTransform transform() const;
    QPointF middle() const { return QRectF(rect()).center(); }
    double zoomThatFits(const QRectF& area) const;
    Pointer pointerOf(const QMouseEvent& event, Qt::MouseButton button) const;

    double zoom_ = 1;
    QPointF centre_;
    bool fitting_ = true;
    std::optional<Pan> pan_;
};

/// Puts zoom in, zoom out and zoom to fit in the View menu and the status bar, for the canvas of the page that is
/// shown.
void shelveZoomActions(Editor& editor);

} // namespace tilewright::views
