#include "views/catan/table/island_board.h"

#include "model/catan/play/display/wording.h"
#include "model/catan/regions.h"
#include "model/document/labels.h"
#include "views/art/catan/geometry.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"
#include "views/catan/canvas/markings.h"
#include "views/catan/table/island_icons.h"
#include "views/catan/table/island_on_table.h"

namespace tilewright::views {
namespace {

using catan::PieceKind;
using catan::play::Happening;
using catan::play::StandingPiece;

constexpr double pieceScale = 1.15;

bool isCalamity(Happening what) {
    using enum Happening;
    return std::ranges::count(std::array{Erupted, Raided, CampFounded, Battle, CitySacked}, what) > 0;
}

void drawPips(QPainter& painter, int strength, bool active) {
    for (int pip = 0; pip < strength; ++pip) {
        art::fillOutlined(painter, art::disc(1.9, {4.4 * (pip - (strength - 1) / 2.0), -9.5}),
                          active ? colourOf(catan::Good::Gold) : art::palette::stone, 0.5);
    }
}

void drawBanner(QPainter& painter, const QColor& colour) {
    painter.setPen(art::roundPen(art::palette::ink, 0.9));
    painter.drawLine(QLineF(5, -2, 5, -20));
    art::fillOutlined(painter, art::closedPath(QList<QPointF>{{5, -20}, {16, -19}, {12.5, -16}, {16, -13}, {5, -12}}),
                      colour, 0.6);
}

void drawCross(QPainter& painter) {
    for (const QPen& pen : {art::roundPen(Qt::white, 2.8), art::roundPen(art::palette::ink, 1.4)}) {
        painter.setPen(pen);
        painter.drawLines({QLineF(-4, -4, 4, 4), QLineF(-4, 4, 4, -4)});
    }
}

void drawStorm(QPainter& painter, QPointF at) {
    QPainterPath cloud = art::disc(8, at);
    for (const QPointF puff : {QPointF(-9, 3), QPointF(9, 3), QPointF(0, 4)}) {
        cloud |= art::disc(6, at + puff);
    }
    art::fillOutlined(painter, cloud, art::palette::slate, 0.7);
    const QPolygonF bolt(QList<QPointF>{{2, 3}, {-4, 12}, {0, 12}, {-2, 20}, {5, 9}, {1, 9}});
    art::fillOutlined(painter, art::closedPath(bolt.translated(at)), colourOf(catan::Good::Gold), 0.5);
}

void drawMerchant(QPainter& painter, QPointF at) {
    const QColor cloak(0x7b, 0x3f, 0xa0);
    const QPolygonF body(QList<QPointF>{{-6.5, 8}, {-2, -5}, {2, -5}, {6.5, 8}});
    art::fillOutlined(painter, art::closedPath(body.translated(at)), cloak, 0.7);
    art::fillOutlined(painter, art::disc(3.6, at - QPointF(0, 7)), cloak.lighter(135), 0.7);
    art::fillOutlined(painter, art::disc(2.6, at + QPointF(0, 3)), colourOf(catan::Good::Gold), 0.4);
}

Text phraseFor(const StandingPiece& standing) {
    const catan::Piece& piece = standing.piece;
    Text phrase("{}'s {}", catan::play::playerName(static_cast<catan::play::Seat>(piece.player - 1)),
                standing.bridge ? Text("bridge") : Text("{}", piece.kind));
    if (standing.strength > 0) {
        phrase = Text("{} of strength {}", phrase, standing.strength);
    }
    if (standing.tower) {
        phrase = standing.title ? Text("{}, first in {}", phrase, catan::play::trackName(*standing.title))
                                : Text("{} with a tower", phrase);
    }
    const bool isRoute = piece.kind == PieceKind::Road || piece.kind == PieceKind::Ship;
    return standing.active ? phrase : Text(isRoute ? "{}, pillaged" : "{}, inactive", phrase);
}

} // namespace

void standPiece(QPainter& painter, const StandingPiece& standing, int rank) {
    const catan::Piece& piece = standing.piece;
    const art::PainterScope scope(painter);
    art::PlayerPiece sprite{piece.kind, piece.player};
    painter.translate(art::positionOf(piece.place));
    if (const auto* edge = std::get_if<catan::Edge>(&piece.place)) {
        sprite.side = edge->canonical().side;
    } else if (std::holds_alternative<catan::Cell>(piece.place)) {
        painter.translate(art::towards(90 - 55 * rank, 25));
    }
    painter.scale(pieceScale, pieceScale);
    if (standing.tower) {
        drawBanner(painter, standing.title ? colourOf(*standing.title) : art::palette::parchment);
    }
    if (!standing.active && piece.kind == PieceKind::Knight) {
        painter.rotate(-60);
    }
    art::draw(painter, sprite);
    drawPips(painter, standing.strength, standing.active);
    if (!standing.active && piece.kind != PieceKind::Knight && piece.kind != PieceKind::Wall) {
        drawCross(painter);
    }
}

IslandBoard::IslandBoard() : renderer_([this] { update(); }) {}

void IslandBoard::showPosition(const IslandOnTable& position) {
    const catan::play::Tables& tables = position.game().tables();
    extent_ = art::extentOf(tables.scenario);
    standing_ = standingOf(position.state());
    // Knights stand over the roads, and buildings over the roads' ends.
    std::ranges::stable_sort(standing_.pieces, {}, [](const StandingPiece& each) {
        return each.piece.kind != PieceKind::Road && each.piece.kind != PieceKind::Ship;
    });
    ground_ = tables.scenario;
    ground_.hexes = standing_.hexes;
    ground_.pieces.clear();
    // Without a cell he would be drawn on the desert.
    ground_.robber = standing_.robber.value_or(catan::Cell{limits::coordinate.lowest, limits::coordinate.lowest});
    ground_.pirate = standing_.pirate;
    if (position.state().turn > 0) {
        ground_.noStart.clear();
    }
    touches_.clear();
    red_ = position.latest().empty() ? 0 : position.latest().front().amount;
    yellow_ = position.latest().empty() ? 0 : position.latest().front().second;
    for (const catan::play::Event& event : position.latest()) {
        if (const std::optional<catan::Place> at = tables.placeOf(event.at); at && isCalamity(event.what)) {
            touches_.push_back({*at, event.what == Happening::Erupted ? tables.placeOf(event.to) : std::nullopt});
        }
    }
    update();
}

void IslandBoard::paintLatest(QPainter& painter, const QRectF& visible) const {
    std::vector<catan::Place> rolled;
    for (const catan::Hex& hex : ground_.hexes) {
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
    std::map<catan::Cell, int> districts;
    for (const StandingPiece& each : standing_.pieces) {
        int rank = 0;
        if (const auto* cell = std::get_if<catan::Cell>(&each.piece.place)) {
            rank = each.piece.kind == PieceKind::Wall ? districts[*cell] : districts[*cell]++;
        }
        if (visible.intersects(areaOf(each.piece.place) + QMarginsF(20, 20, 20, 20))) {
            standPiece(painter, each, rank);
        }
    }
    if (standing_.merchant) {
        drawMerchant(painter, art::positionOf(*standing_.merchant) + art::towards(135, 25));
    }
    if (standing_.storm) {
        // Clear of the number token, and of a camp above it.
        const catan::Hex* hex = ground_.hexes.find(*standing_.storm);
        const QPointF aside = hex != nullptr && hex->camp ? QPointF(28, -10) : QPointF(0, -33);
        drawStorm(painter, art::positionOf(*standing_.storm) + aside);
    }
}

void IslandBoard::paintTable(QPainter& painter, const QRectF& visible) {
    renderer_.draw(painter, ground_, visible);
    paintLatest(painter, visible);
    paintPieces(painter, visible);
}

void IslandBoard::paintCaptions(QPainter& painter) {
    if (red_ != 0) {
        const art::PainterScope scope(painter);
        painter.translate(30, 30);
        painter.scale(3.4, 3.4);
        drawDice(painter, red_, yellow_);
    }
    SpotCanvas::paintCaptions(painter);
}

QString IslandBoard::remarkAt(QPointF point) const {
    QStringList lines;
    const catan::Cell cell = art::cellAt(point);
    for (const StandingPiece& each : standing_.pieces) {
        const bool onHex = each.piece.place == catan::Place(cell);
        if (QLineF(point, art::positionOf(each.piece.place)).length() < (onHex ? 30 : 10)) {
            lines << translated(Text("{} at {}", phraseFor(each), each.piece.place));
        }
    }
    if (const catan::Hex* hex = ground_.hexes.find(cell); hex != nullptr && lines.isEmpty()) {
        lines << capitalised(translated(fogOver(ground_, cell) != nullptr ? Text("fog at {}", cell)
                                                                          : Text("{} at {}", hex->terrain, cell)));
    }
    return lines.join('\n');
}

} // namespace tilewright::views
