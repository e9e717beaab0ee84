#include "views/carcassonne/table/tile_board.h"

#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scene.h"
#include "model/carcassonne/play/scoring.h"
#include "model/common/game_words.h"
#include "model/document/labels.h"
#include "views/art/carcassonne/tile_pixmaps.h"
#include "views/art/strokes.h"
#include "views/carcassonne/table/squares.h"
#include "views/carcassonne/table/table_pieces.h"

namespace tilewright::views {

using carcassonne::Cell;
using carcassonne::Laid;
using squares::squareOf;

void TileBoard::showPosition(const TilesOnTable& position, const carcassonne::Library& library, const Styling& art) {
    position_ = position;
    scene_ = sceneOf(state());
    landmarks_.follow(position.rules(), state(), library);
    landmarks_.setStyling(art);
    // The table holds still while a tile is being played, and for as long as all that can be played on is in sight.
    const QRectF inSight(toScene({}), toScene(QRectF(rect()).bottomRight()));
    const carcassonne::Game& game = position.game();
    const bool isBetweenTiles = game.step() == carcassonne::Step::Place || game.step() == carcassonne::Step::Draw;
    const double border = isBetweenTiles ? 0 : art::tileSize;
    if (game.isOver() || !inSight.contains(sceneBounds().adjusted(border, border, -border, -border))) {
        refit();
    }
    update();
}

std::optional<Cell> TileBoard::aimedCell() const {
    const Spot* aimed = aimedSpot();
    return aimed == nullptr ? std::nullopt : std::optional(squares::cellUnder(aimed->shape.boundingRect().center()));
}

QRectF TileBoard::sceneBounds() const {
    std::vector<Cell> cells;
    if (position_) {
        std::ranges::transform(state().board.tiles(), std::back_inserter(cells), &Laid::at);
    }
    return squares::areaOf(cells, position_ && position_->game().isOver() ? 0 : 1);
}

void TileBoard::paintTiles(QPainter& painter, const QRectF& visible) const {
    std::vector<const Laid*> shown;
    for (const Laid& tile : state().board.tiles()) {
        if (visible.intersects(squareOf(tile.at))) {
            shown.push_back(&tile);
            painter.fillRect(squareOf(tile.at).translated(0.7, 1), QColor(0, 0, 0, 60));
        }
    }
    for (const Laid* tile : shown) {
        art::drawCachedTile(painter, squareOf(tile->at), *tile->table->tile, landmarks_.lookOf(*tile));
    }
    painter.setPen(QPen(art::faded(art::palette::ink, 0.2F), 0));
    painter.setBrush(Qt::NoBrush);
    for (const Laid* tile : shown) {
        painter.drawRect(squareOf(tile->at));
    }
}

void TileBoard::paintPieces(QPainter& painter) const {
    for (const auto& [from, to] : scene_.ties) {
        const QLineF tie(landmarks_.spotOf(from), landmarks_.spotOf(to));
        painter.setPen(QPen(art::faded(art::palette::ivory, 0.8F), 2.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(tie);
        painter.setPen(QPen(art::palette::timber, 1.1, Qt::DashLine, Qt::RoundCap));
        painter.drawLine(tie);
    }
    for (const carcassonne::Exhibit& piece : scene_.pieces) {
        const QPointF at = landmarks_.spotOf(piece.anchor);
        showPiece(painter, at, piece);
        if (piece.number > 0) {
            squares::drawTag(painter, at + QPointF(5.5, 4), QString::number(piece.number), art::palette::ink, 2.8);
        }
    }
}

void TileBoard::paintScores(QPainter& painter) const {
    const double height = std::max(3.6, 9 / zoom());
    std::map<Cell, int> tags;
    for (const carcassonne::Event& score : position_->latestScores()) {
        if (score.at && score.points != 0) {
            squares::drawTag(painter, squareOf(*score.at).center() + QPointF(0, 2.2 * height * tags[*score.at]++ - 12),
                             QString::asprintf("%+d", score.points), seatColour(score.seat), height);
        }
    }
}

void TileBoard::paintTable(QPainter& painter, const QRectF& visible) {
    if (!position_) {
        return;
    }
    const bool over = position_->game().isOver();
    if (!over) {
        squares::drawGuides(painter, state(), visible);
    }
    paintTiles(painter, visible);
    for (const Cell trodden : scene_.trail) {
        painter.fillRect(squareOf(trodden), art::faded(art::palette::crimson, 0.25F));
    }
    if (const auto node = aim() && aimedSpot() == nullptr ? landmarks_.nodeAt(*aim()) : std::nullopt) {
        painter.fillPath(landmarks_.extentOf(*node), art::faded(Qt::white, 0.35F));
    }
    if (const std::optional<int> layer = position_->lastLayer(); layer && !over) {
        squares::outline(painter, std::array{state().newTile().at}, seatColour(*layer), 2.5);
    }
    paintPieces(painter);
    paintScores(painter);
}

QString TileBoard::remarkAt(QPointF point) const {
    if (!position_) {
        return {};
    }
    const Cell cell = squares::cellUnder(point);
    const Laid* tile = state().board.tileAt(cell);
    if (tile == nullptr) {
        return position_->game().isOver() ? QString() : squares::guidanceAt(state(), cell);
    }
    QString remark = translated(Text("{} at {}", *tile->table->tile, cell));
    if (const std::optional<carcassonne::Node> node = landmarks_.nodeAt(point)) {
        const auto occasion =
            state().board.region(*node).isFinished() ? carcassonne::Occasion::Finished : carcassonne::Occasion::GameEnd;
        const carcassonne::Event value{.worth = worthOf(state(), *node, occasion, carcassonne::nobody)};
        remark +=
            '\n' + capitalised(translated(Text("{}: {}", reasonFor(state(), value), pointCount(value.worth.points()))));
    }
    return remark;
}

} // namespace tilewright::views
