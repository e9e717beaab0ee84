#include "views/panels/canvas.h"

#include "views/panels/icons.h"
#include "views/panels/page.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tilewright::views {
namespace {

constexpr double leastZoom = 0.02;
constexpr double mostZoom = 16;
constexpr double zoomStep = 1.25;
constexpr double marginPixels = 24;

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 200);
}

QTransform Canvas::transform() const {
    return QTransform::fromTranslate(middle().x(), middle().y())
        .scale(zoom_, zoom_)
        .translate(-centre_.x(), -centre_.y());
}

void Canvas::zoomBy(double factor, QPointF aboutPixel) {
    const QPointF fixedPoint = toScene(aboutPixel);
    zoom_ = std::clamp(zoom_ * factor, leastZoom, mostZoom);
    centre_ = fixedPoint - (aboutPixel - middle()) / zoom_;
    fitting_ = false;
    update();
}

void Canvas::zoomIn() {
    zoomBy(zoomStep, middle());
}

void Canvas::zoomOut() {
    zoomBy(1 / zoomStep, middle());
}

double Canvas::zoomThatFits(const QRectF& area) const {
    return std::max(leastZoom, std::min((width() - 2 * marginPixels) / std::max(area.width(), 1.0),
                                        (height() - 2 * marginPixels) / std::max(area.height(), 1.0)));
}

void Canvas::zoomToFit() {
    const QRectF bounds = sceneBounds();
    zoom_ = std::min(zoomThatFits(bounds), mostZoomToFit());
    centre_ = bounds.center();
    fitting_ = true;
    update();
}

void Canvas::reveal(const QRectF& area) {
    if (QRectF(rect()).contains(transform().mapRect(area))) {
        return;
    }
    zoom_ = std::min(zoom_, zoomThatFits(area));
    const QPointF reach = (middle() - QPointF(marginPixels, marginPixels)) / zoom_;
    centre_ = {std::min(std::max(centre_.x(), area.right() - reach.x()), area.left() + reach.x()),
               std::min(std::max(centre_.y(), area.bottom() - reach.y()), area.top() + reach.y())};
    fitting_ = false;
    update();
}

constexpr QMarginsF calloutPadding(9, 5, 9, 5);
constexpr int calloutFlags = Qt::AlignCenter | Qt::TextWordWrap;

QRectF Canvas::calloutBox(QPointF pixel, const QString& text) const {
    constexpr int widest = 340;
    QRectF box = QRectF(fontMetrics().boundingRect(0, 0, widest, height(), calloutFlags, text)) + calloutPadding;
    box.moveTo(std::max(4.0, std::min(pixel.x() - box.width() / 2, width() - box.width() - 4)),
               std::max(4.0, std::min(pixel.y(), height() - box.height() - 4)));
    return box;
}

void Canvas::drawCallout(QPainter& painter, QPointF pixel, const QString& text,
                         std::optional<Severity> severity) const {
    const QRectF box = calloutBox(pixel, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(severity ? colourOf(*severity).darker(125) : QColor(0x26, 0x2a, 0x30, 230));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(Qt::white);
    painter.drawText(box - calloutPadding, calloutFlags, text);
}

QColor Canvas::backdrop() const {
    const bool dark = palette().color(QPalette::Window).lightness() < 128;
    return dark ? QColor(0x24, 0x23, 0x22) : QColor(0xec, 0xe6, 0xda);
}

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), backdrop());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.setTransform(transform());
    paintScene(painter, transform().inverted().mapRect(QRectF(rect())));
    painter.restore();
    paintCaptions(painter);
}

void Canvas::refit() {
    fitting_ ? zoomToFit() : update();
}

void Canvas::resizeEvent(QResizeEvent*) {
    refit();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}), event->position());
}

Pointer Canvas::pointerOf(const QMouseEvent& event, Qt::MouseButton button) const {
    return {toScene(event.position()), button, event.modifiers()};
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointerPressed(pointerOf(*event, Qt::LeftButton));
    } else {
        pan_ = Pan{event->position(), centre_};
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointerDoubleClicked(pointerOf(*event, Qt::LeftButton));
    } else {
        mousePressEvent(event);
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!pan_) {
        pointerMoved(pointerOf(*event, event->buttons().testFlag(Qt::LeftButton) ? Qt::LeftButton : Qt::NoButton));
        return;
    }
    const QPointF dragged = event->position() - pan_->pressedAt;
    if (pan_->moved || dragged.manhattanLength() >= QApplication::startDragDistance()) {
        pan_->moved = true;
        centre_ = pan_->centreThen - dragged / zoom_;
        fitting_ = false;
        setCursor(Qt::ClosedHandCursor);
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointerReleased(pointerOf(*event, Qt::LeftButton));
    } else if (const std::optional<Pan> pan = std::exchange(pan_, std::nullopt)) {
        unsetCursor();
        if (!pan->moved && event->button() == Qt::RightButton) {
            pointerAskedForMenu(pointerOf(*event, Qt::RightButton));
        }
    }
}

void Canvas::leaveEvent(QEvent*) {
    pointerLeft();
}

void shelveZoomActions(Editor& editor) {
    const auto add = [&](const QString& text, const QString& icon, const QKeySequence& keys, const QString& tip,
                         void (Canvas::*zoom)()) {
        QAction* action = editor.shelve(Shelf::ViewMenu, text, icon, keys, tip,
                                        [&editor, zoom] { (editor.shownPage().canvas()->*zoom)(); });
        QObject::connect(&editor, &Editor::pageChanged, action,
                         [&editor, action] { action->setEnabled(editor.shownPage().canvas() != nullptr); });
        editor.shelve(Shelf::StatusBar, action);
        return action;
    };
    add(Canvas::tr("Zoom &In"), "zoom-in", QKeySequence::ZoomIn, Canvas::tr("Zoom in"), &Canvas::zoomIn)
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    add(Canvas::tr("Zoom &Out"), "zoom-out", QKeySequence::ZoomOut, Canvas::tr("Zoom out"), &Canvas::zoomOut);
    add(Canvas::tr("Zoom to &Fit"), "arrows-fullscreen", Qt::CTRL | Qt::Key_0, Canvas::tr("Show everything"),
        &Canvas::zoomToFit);
    for (int index = 0; const QString& word : {Canvas::tr("In"), Canvas::tr("Out"), Canvas::tr("Fit")}) {
        editor.actionsOn(Shelf::StatusBar)[index++]->setIconText(word);
    }
}

} // namespace tilewright::views
