#include "views/catan/table/island_board.h"

#include "model/catan/modules/own/own.h"
#include "model/catan/play/wording.h"
#include "model/catan/regions.h"
#include "model/document/labels.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/standing_pieces.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/table/island_on_table.h"

namespace tilewright::views {
namespace {

using catan::play::EventRule;
using catan::play::StandingPiece;

Text remarkOn(const catan::Scenario& map, const catan::Marker& marker) {
    const rules::Thing* thing = catan::own::thingNamed(map, marker.thing);
    Text what = thing != nullptr ? calledAs(*thing) : Text::verbatim(marker.thing);
    what = marker.number > 0 ? Text("{} {}", what, marker.number) : what;
    what = marker.player > 0 ? Text("player {}'s {}", marker.player, what) : what;
    return Text("{} at {}", marker.count > 1 ? Text("{} × {}", marker.count, what) : what, marker.place);
}

} // namespace

IslandBoard::IslandBoard() : renderer_([this] { update(); }) {}

void IslandBoard::showPosition(const IslandOnTable& position) {
    rules_ = position.state().rules;
    extent_ = art::extentOf(rules_->scenario);
    standing_ = standingOf(position.state());
    taken_.clear();
    std::ranges::transform(standing_.pieces, std::back_inserter(taken_), &StandingPiece::place);
    touches_.clear();
    red_ = position.latest().empty() ? 0 : position.latest().front().amount;
    yellow_ = position.latest().empty() ? 0 : position.latest().front().second;
    for (const catan::play::Event& event : position.latest()) {
        const EventRule::Mark mark = rules_->events[event.what].mark;
        if (const std::optional<catan::Place> at = rules_->placeOf(event.at); at && mark != EventRule::Mark::None) {
            touches_.push_back({*at, mark == EventRule::Mark::Flow ? rules_->placeOf(event.to) : std::nullopt});
        }
    }
    update();
}

void IslandBoard::paintLatest(QPainter& painter, const QRectF& visible) const {
    std::vector<catan::Place> rolled;
    for (const catan::Hex& hex : standing_.map.hexes) {
        const catan::Number roll{red_ + yellow_};
        if (red_ != 0 && (hex.number == roll || hex.fish == roll)) {
            rolled.emplace_back(hex.at);
        }
    }
    markPlaces(painter, rolled, visible, Qt::white, 2.5, 0.14F);
    for (const Touch& touch : touches_) {
        if (touch.to) {
            const QPointF end = art::positionOf(*touch.to);
            const QLineF flow(end + (art::positionOf(touch.at) - end) * 0.6, end);
            for (const QPen& pen : {art::roundPen(art::palette::crimson, 8), art::roundPen(art::palette::lava, 4.5)}) {
                painter.setPen(pen);
                painter.drawLine(flow);
            }
            art::fillOutlined(painter, art::disc(12, end), art::faded(art::palette::lava, 0.85F));
        } else {
            markPlaces(painter, std::array{touch.at}, visible, art::palette::crimson, 3, 0.12F);
        }
    }
}

void IslandBoard::paintPieces(QPainter& painter, const QRectF& visible) const {
    for (const StandingPiece& each : standing_.pieces) {
        if (visible.intersects(areaOf(each.place) + QMarginsF(20, 20, 20, 20))) {
            art::standPiece(painter, rules_->pieces[each.piece].look, each,
                            spokenWords(rules_->pieces[each.piece].name));
        }
    }
    for (const auto& [figure, at] : standing_.figures) {
        art::standFigure(painter, rules_->figures[figure], at);
    }
}

void IslandBoard::spareMarkers(Spot& spot) const {
    const QPointF middle = spot.shape.boundingRect().center();
    const auto isHidden = [&](const catan::Marker& marker) {
        return QLineF(art::positionOf(marker.place), middle).length() < 1;
    };
    if (!spot.tinted && std::ranges::any_of(standing_.map.markers, isHidden)) {
        spot.shape = art::disc(13, middle);
        spot.tinted = true;
    }
}

void IslandBoard::paintTable(QPainter& painter, const QRectF& visible) {
    renderer_.draw(painter, standing_.map, visible, taken_);
    paintLatest(painter, visible);
    paintPieces(painter, visible);
}

void IslandBoard::paintCaptions(QPainter& painter) {
    if (red_ != 0) {
        const art::PainterScope scope(painter);
        painter.translate(30, 30);
        painter.scale(3.4, 3.4);
        art::drawDice(painter, red_, yellow_);
    }
    SpotCanvas::paintCaptions(painter);
}

QString IslandBoard::remarkAt(QPointF point) const {
    QStringList lines;
    const catan::Cell cell = art::cellAt(point);
    for (const StandingPiece& each : standing_.pieces) {
        const bool onHex = each.place == catan::Place(cell);
        if (QLineF(point, art::positionOf(each.place)).length() < (onHex ? 30 : 10)) {
            const Text& what = each.description.empty() ? rules_->pieces[each.piece].name : each.description;
            lines << translated(Text("{}'s {} at {}", playerName(each.seat), what, each.place));
        }
    }
    if (const std::optional<std::size_t> index = art::markerAt(standing_.map, point, taken_)) {
        lines << capitalised(translated(remarkOn(standing_.map, standing_.map.markers[*index])));
    }
    if (const catan::Hex* hex = standing_.map.hexes.find(cell); hex != nullptr && lines.isEmpty()) {
        lines << capitalised(translated(
            fogOver(standing_.map, cell) != nullptr ? Text("fog at {}", cell) : Text("{} at {}", hex->terrain, cell)));
    }
    return lines.join('\n');
}

} // namespace tilewright::views
