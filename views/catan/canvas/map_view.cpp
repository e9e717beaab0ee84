#include "views/catan/canvas/map_view.h"

#include "model/document/labels.h"
#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"
#include "views/catan/canvas/markings.h"
#include "views/panels/icons.h"

namespace tilewright::views {
namespace {

const std::vector<catan::Place>& placesOf(const files::Finding& finding) {
    return std::get<Problem<catan::Scenario>>(finding.problem).places;
}

bool isMarked(const files::Finding& finding) {
    return !finding.waived() && finding.rule().severity != Severity::Note;
}

} // namespace

MapView::MapView(Document& document)
    : document_(document), renderer_([this] { update(); }), padlock_(themedIcon("lock-fill", art::palette::ink)) {
    for (const Severity severity : every<Severity>) {
        signs_[severity] = iconOf(severity);
    }
    connect(&document, &Document::findingsChanged, this, qOverload<>(&QWidget::update));
}

void MapView::setOverlay(MapOverlay overlay) {
    overlay_ = std::move(overlay);
    update();
}

void MapView::showProblem(const Problem<catan::Scenario>* problem) {
    shownProblem_ = problem != nullptr ? std::optional(*problem) : std::nullopt;
    if (problem != nullptr && !problem->places.empty()) {
        reveal(areaOf(problem->places));
    }
    update();
}

QRectF MapView::sceneBounds() const {
    // A small map gets the room of a classic island to grow into.
    const QRectF extent = art::extentOf(scenario());
    QRectF room(0, 0, 7 * art::hexWidth, 6 * art::hexWidth);
    room.moveCenter(extent.center());
    return extent | room;
}

void MapView::paintMap(QPainter& painter, const catan::Scenario& shown, const QRectF& visible) {
    drawEmptyCells(painter, shown.hexes, visible, backdrop());
    renderer_.draw(painter, shown, visible);
}

void MapView::paintGhost(QPainter& painter, const catan::Scenario& ghost, const QRectF& area) {
    const QTransform toPixels = painter.worldTransform();
    const QRect pixels = toPixels.mapRect(area).toAlignedRect() & rect();
    if (pixels.isEmpty()) {
        return;
    }
    QImage picture(pixels.size() * devicePixelRatio(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(devicePixelRatio());
    picture.fill(backdrop());
    QPainter onPicture(&picture);
    onPicture.setRenderHint(QPainter::Antialiasing);
    onPicture.setTransform(toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
    paintMap(onPicture, ghost, toPixels.inverted().mapRect(QRectF(pixels)));
    onPicture.end();

    const art::PainterScope scope(painter);
    painter.resetTransform();
    painter.setOpacity(0.7);
    painter.drawImage(pixels.topLeft(), picture);
}

void MapView::paintRemarks(QPainter& painter, const QRectF& visible) {
    if (overlay_.paint) {
        const art::PainterScope scope(painter);
        overlay_.paint(painter, visible);
    }
    const int badgePixels = std::clamp(static_cast<int>(zoom() * art::hexWidth / 4), 6, 26);
    paintLocks(painter, visible, badgePixels);
    paintProblems(painter, visible, badgePixels);
}

void MapView::paintLocks(QPainter& painter, const QRectF& visible, int badgePixels) const {
    std::vector<QPointF> locks;
    for (const catan::Hex& hex : scenario().hexes) {
        if (hex.locked && visible.intersects(areaOf(hex.at))) {
            locks.push_back(art::positionOf(hex.at) + art::towards(-45, 30));
        }
    }
    drawBadges(painter, locks, padlock_, badgePixels * 4 / 5);
}

void MapView::paintProblems(QPainter& painter, const QRectF& visible, int badgePixels) const {
    EnumMap<Severity, std::vector<catan::Place>> places;
    for (const files::Finding& finding : document_.findings()) {
        if (isMarked(finding)) {
            std::ranges::copy_if(placesOf(finding), std::back_inserter(places[finding.rule().severity]),
                                 [&](const catan::Place& place) { return visible.intersects(areaOf(place)); });
        }
    }
    markPlaces(painter, places[Severity::Error], visible, colourOf(Severity::Error), 2);
    if (shownProblem_) {
        markPlaces(painter, shownProblem_->places, visible, colourOf(shownProblem_->rule.severity), 4, 0.2F);
    }
    for (const Severity severity : {Severity::Warning, Severity::Error}) {
        std::vector<QPointF> points;
        for (const catan::Place& place : places[severity]) {
            const double reach = std::holds_alternative<catan::Cell>(place) ? 30 : 14;
            points.push_back(art::positionOf(place) + art::towards(45, reach));
        }
        drawBadges(painter, points, signs_[severity], badgePixels);
    }
}

void MapView::paintCaptions(QPainter& painter) {
    if (overlay_.paintLegend) {
        const art::PainterScope scope(painter);
        overlay_.paintLegend(painter, rect());
    }
}

QString MapView::remarkOn(const catan::Place& place, QPointF point) const {
    if (QString words = overlay_.describe ? overlay_.describe(point) : QString(); !words.isEmpty()) {
        return words;
    }
    const auto found = std::ranges::find_if(document_.findings(), [&](const files::Finding& finding) {
        return isMarked(finding) && std::ranges::count(placesOf(finding), place) > 0;
    });
    return found == document_.findings().end() ? QString() : capitalised(translated(found->message()));
}

} // namespace tilewright::views
