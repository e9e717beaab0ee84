#include "views/panels/play/spot_canvas.h"

#include "model/document/labels.h"
#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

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

void SpotCanvas::spotlight(const QPainterPath& place) {
    spotlit_ = place;
    update();
}

std::optional<QPointF> SpotCanvas::aim() const {
    return reached_ || !pointer_ ? reached_ : toScene(*pointer_);
}

const Spot* SpotCanvas::aimedSpot() const {
    const std::optional<QPointF> point = aim();
    // Small spots are easier to hit with a few pixels' grace.
    const double grace = 5 / zoom();
    const Spot* nearest = nullptr;
    double least = 0;
    for (const Spot& spot : spots_) {
        if (!point || !spot.shape.intersects(QRectF(*point - QPointF(grace, grace), QSizeF(grace, grace) * 2))) {
            continue;
        }
        const double distance = QLineF(*point, centreOf(spot)).length();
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
    if (!spotlit_.isEmpty()) {
        paintSpotlight(painter, visible);
    }
}

void SpotCanvas::paintSpotlight(QPainter& painter, const QRectF& visible) const {
    QPainterPath rest;
    rest.addRect(visible | spotlit_.boundingRect());
    rest.addPath(spotlit_);
    painter.fillPath(rest, QColor(0, 0, 0, 85));
    painter.strokePath(spotlit_, art::roundPen(Qt::white, 6 / zoom()));
    painter.strokePath(spotlit_, art::roundPen(selectionColour, 3 / zoom()));
}

QRectF SpotCanvas::clearBoxFor(const QString& text, const QRectF& subject) const {
    constexpr double gap = 16;
    constexpr int step = 12;
    constexpr int furthest = 240;
    // Of a place as large as a tile, it is enough to see the middle.
    constexpr QSizeF mostKeptClear(64, 64);
    std::vector<QRectF> places;
    for (const Spot& spot : spots_) {
        QRectF& place =
            places.emplace_back(QPointF(), (spot.shape.boundingRect().size() * zoom()).boundedTo(mostKeptClear));
        place.moveCenter(toPixels(centreOf(spot)));
    }
    places.push_back(subject);
    const QRectF usual = calloutBox({subject.center().x(), subject.bottom() + gap}, text);
    const QRectF window = rect();
    const auto hidden = [&](const QRectF& box) {
        return std::ranges::count_if(
            places, [&](const QRectF& place) { return place.intersects(box + QMarginsF(3, 3, 3, 3)); });
    };
    QRectF best = usual;
    for (int away = step; away <= furthest && hidden(best) > 0; away += step) {
        for (const QPoint way : {QPoint(0, 1), {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            if (const QRectF box = usual.translated(way * away); window.contains(box) && hidden(box) < hidden(best)) {
                best = box;
            }
        }
    }
    return best;
}

std::pair<QString, QRectF> SpotCanvas::label() const {
    if (const Spot* aimed = aimedSpot()) {
        QStringList labels;
        for (const Spot& spot : spots_) {
            if (spot.shape == aimed->shape) {
                labels << spot.label;
            }
        }
        const QRectF shape = aimed->shape.boundingRect();
        return {labels.join('\n'),
                clearBoxFor(labels.join('\n'), {toPixels(shape.topLeft()), toPixels(shape.bottomRight())})};
    }
    const std::optional<QPointF> point = aim();
    const QString remark = point ? remarkAt(*point) : QString();
    if (!point || remark.isEmpty()) {
        return {};
    }
    return {remark, clearBoxFor(remark, {toPixels(*point) - QPointF(8, 8), QSizeF(16, 16)})};
}

void SpotCanvas::paintCaptions(QPainter& painter) {
    if (const auto [text, box] = label(); !text.isEmpty()) {
        drawCallout(painter, {box.center().x(), box.top()}, text, {});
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
    menu->popup(mapToGlobal(toPixels(centreOf(here.front())).toPoint()));
}

void SpotCanvas::pointerPressed(const Pointer& pointer) {
    pointerMoved(pointer);
    takeAimedSpot();
}

void SpotCanvas::pointerMoved(const Pointer& pointer) {
    pointer_ = toPixels(pointer.at);
    reached_.reset();
    setCursor(aimedSpot() != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void SpotCanvas::pointerLeft() {
    pointer_.reset();
    reached_.reset();
    update();
}

void SpotCanvas::stepTowards(QPointF direction) {
    const Spot* from = aimedSpot();
    const QPointF start = from != nullptr ? centreOf(*from) : aim().value_or(sceneBounds().center());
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
        reached_ = centreOf(*best);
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
