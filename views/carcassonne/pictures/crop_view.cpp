#include "views/carcassonne/pictures/crop_view.h"

#include "views/art/carcassonne/tile_painter.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace tilewright::views {
namespace {

constexpr double cornerReach = 10;

std::array<QPointF, 4> cornersRound(const QRectF& box) {
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

} // namespace

CropView::CropView(const carcassonne::PictureFile& file, carcassonne::Crop crop)
    : file_(file), crop_(crop), image_(art::imageOf(file)) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("The picture and its crop"));
}

void CropView::setCrop(carcassonne::Crop crop) {
    if (crop = cropOf({{}, crop}, file_); crop != crop_) {
        crop_ = crop;
        update();
        emit cropChanged();
    }
}

void CropView::trace(std::optional<carcassonne::Tile> tile) {
    traced_ = std::move(tile);
    update();
}

QTransform CropView::toWidget() const {
    const double scale =
        std::min((width() - 2 * cornerReach) / file_.width, (height() - 2 * cornerReach) / file_.height);
    return {scale, 0, 0, scale, (width() - scale * file_.width) / 2, (height() - scale * file_.height) / 2};
}

void CropView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), QColor(0x2b, 0x2b, 0x2e));
    const QRectF whole = toWidget().mapRect(QRectF(0, 0, file_.width, file_.height));
    if (const QSize wanted = (whole.size() * devicePixelRatio()).toSize(); fitted_.size() != wanted) {
        fitted_ = image_.scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.fillRect(whole, Qt::white);
    painter.drawImage(whole, fitted_);

    const QRectF kept = toWidget().mapRect(square());
    QPainterPath outside;
    outside.addRect(whole);
    outside.addRect(kept);
    painter.fillPath(outside, QColor(0, 0, 0, 140));
    if (traced_) {
        const double scale = kept.width() / art::tileSize;
        painter.setTransform({scale, 0, 0, scale, kept.left(), kept.top()});
        painter.setTransform(art::orientationOf(traced_->picture.value_or(carcassonne::Picture())).inverted(), true);
        art::drawTracing(painter, *traced_);
        painter.resetTransform();
    }
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(kept);
    painter.setBrush(palette().highlight());
    for (const QPointF corner : cornersRound(kept)) {
        painter.drawEllipse(corner, 6, 6);
    }
}

std::optional<QPointF> CropView::anchorFor(QPointF pixel) const {
    for (const QPointF corner : cornersRound(square())) {
        if (QLineF(toWidget().map(corner), pixel).length() <= cornerReach) {
            return square().center() * 2 - corner;
        }
    }
    return std::nullopt;
}

void CropView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF at = inPicture(event->position());
    anchor_ = anchorFor(event->position());
    grip_ = (square().contains(at) ? at : square().center()) - square().topLeft();
    if (!anchor_) {
        mouseMoveEvent(event);
    }
}

void CropView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = inPicture(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const std::optional<QPointF> anchor = anchorFor(event->position());
        const QPointF away = at - anchor.value_or(at);
        const Qt::CursorShape diagonal = away.x() * away.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
        setCursor(anchor ? diagonal : Qt::SizeAllCursor);
    } else if (anchor_) {
        stretchFrom(anchor_->toPoint(), at.toPoint());
    } else {
        const QPoint corner = (at - grip_).toPoint();
        setCrop({corner.x(), corner.y(), crop_.size});
    }
}

void CropView::stretchFrom(QPoint anchor, QPoint to) {
    const bool left = to.x() < anchor.x();
    const bool up = to.y() < anchor.y();
    const int room =
        std::min(left ? anchor.x() : file_.width - anchor.x(), up ? anchor.y() : file_.height - anchor.y());
    const int size = std::min(std::max(std::abs(to.x() - anchor.x()), std::abs(to.y() - anchor.y())), room);
    if (size > 0) {
        setCrop({anchor.x() - (left ? size : 0), anchor.y() - (up ? size : 0), size});
    }
}

void CropView::grow(int by) {
    const int size = cropOf({{}, carcassonne::Crop{0, 0, crop_.size + 2 * by}}, file_).size;
    const int shift = (size - crop_.size) / 2;
    setCrop({crop_.left - shift, crop_.top - shift, size});
}

void CropView::wheelEvent(QWheelEvent* event) {
    if (const int turn = event->angleDelta().y(); turn != 0) {
        grow((turn > 0 ? 1 : -1) * std::max(1, crop_.size * std::abs(turn) / 6000));
    }
}

void CropView::keyPressEvent(QKeyEvent* event) {
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const auto along = [&](Qt::Key less, Qt::Key more) {
        return (event->key() == more ? step : 0) - (event->key() == less ? step : 0);
    };
    const QPoint move(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    if (!move.isNull()) {
        setCrop({crop_.left + move.x(), crop_.top + move.y(), crop_.size});
    } else if (const int by = along(Qt::Key_Minus, Qt::Key_Plus); by != 0) {
        grow(by);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tilewright::views
