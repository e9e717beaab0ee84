#include "views/panels/play/spot_canvas.h"

#include "model/document/labels.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <QKeyEvent>
#include <QMenu>

namespace tilewright::views {
namespace {

QPointF centreOf(const Spot& spot) {
    return spot.shape.boundingRect().center();
}

} // namespace

void SpotCanvas::setSpots(std::vector<Spot> spots) {
    spots_ = std::move(spots);
    update();
}

const Spot* SpotCanvas::aimedSpot() const {
    // Small spots are easier to hit with a few pixels' grace.
    const double grace = 5 / zoom();
    const Spot* nearest = nullptr;
    double least = 0;
    for (const Spot& spot : spots_) {
        if (!aim_ || !spot.shape.intersects(QRectF(*aim_ - QPointF(grace, grace), QSizeF(grace, grace) * 2))) {
            continue;
        }
        const double distance = QLineF(*aim_, centreOf(spot)).length();
        if (nearest == nullptr || distance < least) {
            nearest = &spot;
            least = distance;
        }
    }
    return nearest;
}

void SpotCanvas::paintScene(QPainter& painter, const QRectF& visible) {
    {
        const art::PainterScope scope(painter);
        paintTable(painter, visible);
    }
    const Spot* aimed = aimedSpot();
    const double pixel = 1 / zoom();
    for (const Spot& spot : spots_) {
        const bool previewed = aimed != nullptr && aimed->preview && aimed->shape == spot.shape;
        if (!previewed && visible.intersects(spot.shape.boundingRect())) {
            painter.setPen(art::roundPen(Qt::white, 3.4 * pixel));
            painter.setBrush(art::faded(legalColour.lighter(190), &spot == aimed ? 0.6F : spot.tinted ? 0.25F : 0.8F));
            painter.drawPath(spot.shape);
            painter.strokePath(spot.shape, art::roundPen(legalColour.darker(115), 1.6 * pixel));
        }
    }
    if (aimed != nullptr && aimed->preview) {
        aimed->preview(painter);
    }
}

void SpotCanvas::paintCaptions(QPainter& painter) {
    if (const Spot* aimed = aimedSpot()) {
        QStringList labels;
        for (const Spot& spot : spots_) {
            if (spot.shape == aimed->shape) {
                labels << spot.label;
            }
        }
        const QRectF box = aimed->shape.boundingRect();
        drawCallout(painter, toPixels({box.center().x(), box.bottom()}) + QPointF(0, 16), labels.join('\n'), {});
    } else if (const QString remark = aim_ ? remarkAt(*aim_) : QString(); !remark.isEmpty()) {
        drawCallout(painter, toPixels(*aim_) + QPointF(0, 24), remark, {});
    }
}

void SpotCanvas::takeAimedSpot() {
    const Spot* aimed = aimedSpot();
    if (aimed == nullptr) {
        return;
    }
    // Copies, since a choice replaces the spots.
    std::vector<Spot> here;
    std::ranges::copy_if(spots_, std::back_inserter(here),
                         [&](const Spot& spot) { return spot.shape == aimed->shape; });
    if (here.size() == 1) {
        here.front().choose();
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Spot& spot : here) {
        menu->addAction(menuText(spot.label), this, spot.choose);
    }
    menu->popup(mapToGlobal(toPixels(*aim_).toPoint()));
}

void SpotCanvas::pointerPressed(const Pointer& pointer) {
    aim_ = pointer.at;
    takeAimedSpot();
}

void SpotCanvas::pointerMoved(const Pointer& pointer) {
    aim_ = pointer.at;
    setCursor(aimedSpot() != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void SpotCanvas::pointerLeft() {
    aim_.reset();
    update();
}

void SpotCanvas::stepTowards(QPointF direction) {
    const Spot* from = aimedSpot();
    const QPointF start = from != nullptr ? centreOf(*from) : aim_.value_or(sceneBounds().center());
    const Spot* best = nullptr;
    double least = 0;
    for (const Spot& spot : spots_) {
        const QPointF step = centreOf(spot) - start;
        const double ahead = QPointF::dotProduct(step, direction);
        const double cost = 2 * QLineF({}, step).length() - ahead;
        if ((from == nullptr || ahead > 0.1) && (best == nullptr || cost < least)) {
            best = &spot;
            least = cost;
        }
    }
    if (best != nullptr) {
        aim_ = centreOf(*best);
        reveal(best->shape.boundingRect());
        update();
    }
}

void SpotCanvas::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left:
        return stepTowards({-1, 0});
    case Qt::Key_Right:
        return stepTowards({1, 0});
    case Qt::Key_Up:
        return stepTowards({0, -1});
    case Qt::Key_Down:
        return stepTowards({0, 1});
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return takeAimedSpot();
    default:
        return Canvas::keyPressEvent(event);
    }
}

} // namespace tilewright::views
