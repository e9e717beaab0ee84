#include "views/print/carcassonne/example_diagram.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/scene.h"
#include "views/art/carcassonne/table/cells.h"
#include "views/art/carcassonne/table/landmarks.h"
#include "views/art/strokes.h"
#include "views/print/examples/annotations.h"
#include "views/print/examples/retelling.h"

#include <algorithm>
#include <set>

namespace tilewright::print {
namespace {

QRect blockOf(carcassonne::Cell cell) {
    return {cell.x, cell.y, 1, 1};
}

std::set<carcassonne::Cell> cellsConcerned(const TableMoment& moment) {
    const carcassonne::Board& board = moment.game.board();
    std::set<carcassonne::Cell> cells(moment.lettered.begin(), moment.lettered.end());
    if (moment.newTile || moment.refused) {
        cells.insert(moment.newTile ? *moment.newTile : moment.refused->at);
    }
    for (const TableMoment::ScoredFeature& feature : moment.scored) {
        if (feature.node != carcassonne::noNode) {
            board.forEachNode(feature.node, [&](carcassonne::Node node) { cells.insert(board.tileOf(node).at); });
        }
        for (const Reckoning::Share& share : feature.shares) {
            cells.insert(share.at.at);
        }
    }
    for (const Traces::Journey& journey : moment.traces.journeys) {
        cells.insert({journey.from.at, journey.to.at});
    }
    if (!moment.quests.empty() && moment.quests.back().second == moment.newTile) {
        cells.insert(moment.quests.back().first);
    }
    return cells;
}

/// The whole of a small table. Of a large one, the cells concerned and a little of what lies round them.
QRect windowOn(const carcassonne::Board& board, const std::set<carcassonne::Cell>& cells) {
    constexpr QSize smallTable(5, 3);
    constexpr QSize closeUp(4, 3);
    QRect window;
    for (const carcassonne::Cell cell : cells) {
        window |= blockOf(cell);
    }
    QRect table = window;
    for (const carcassonne::Laid& laid : board.tiles()) {
        table |= blockOf(laid.at);
    }
    if (table.size().boundedTo(smallTable) == table.size()) {
        return table;
    }
    window = window.isNull() ? blockOf(board.tiles().back().at) : window;
    for (const QMargins& side :
         {QMargins(1, 0, 0, 0), QMargins(0, 1, 0, 0), QMargins(0, 0, 1, 0), QMargins(0, 0, 0, 1)}) {
        const QRect wider = (window + side) & table;
        window = wider.size().boundedTo(closeUp.expandedTo(window.size())) == wider.size() ? wider : window;
    }
    return window;
}

class ExampleDiagram {
public:
    ExampleDiagram(TileBox& box, const TableMoment& moment)
        : box_(box), moment_(moment), state_(moment.game.state()), concerned_(cellsConcerned(moment)),
          window_(windowOn(state_.board, concerned_)),
          unit_(std::clamp(std::max(window_.width() / 5.0, window_.height() / 3.5), 1.0, 1.8)) {
        landmarks_.follow(moment.game.sharedRules(), state_, box.settings.lowInk ? noPictures_ : box.library);
    }

    Illustration draw() {
        addTiles();
        for (const TableMoment::ScoredFeature& feature : moment_.scored) {
            if (feature.node != carcassonne::noNode) {
                addTrace(feature);
            }
        }
        addNewTile();
        addArrows();
        addPieces();
        addLabels();
        if (needsCompass(moment_.caption)) {
            const QRectF place = freeCornerOf(extent_ + QMarginsF(3, 0, 3, 0), QSizeF(36, 36), [&](const QRectF& spot) {
                return std::ranges::none_of(squares_, [&](const QRectF& square) { return square.intersects(spot); });
            });
            items_.push_back({compassRose(place.width()), place.center()});
            extent_ |= place;
        }
        return {grouped(std::move(items_)), extent_.isNull() ? extent_ : grown(extent_, 2 * unit_)};
    }

private:
    bool shows(carcassonne::Cell cell) const { return window_.contains(cell.x, cell.y); }

    void addSquare(const Drawing& drawing, carcassonne::Cell cell) {
        squares_.push_back(art::squareOf(cell));
        extent_ |= squares_.back();
        items_.push_back({drawing, squares_.back().center()});
    }

    void addTiles() {
        const QRectF square = centred({art::tileSize, art::tileSize});
        const Drawing veil = [=](QPainter& painter) { painter.fillRect(square, art::faded(Qt::white, 0.45F)); };
        for (const carcassonne::Laid& laid : state_.board.tiles()) {
            if (shows(laid.at)) {
                addSquare(box_.framed(laid.table->tile, laid.rotation, landmarks_.lookOf(laid).copy).drawing, laid.at);
                if (!moment_.scored.empty() && !concerned_.contains(laid.at)) {
                    addSquare(veil, laid.at);
                }
            }
        }
        const Drawing gap = [=](QPainter& painter) {
            painter.strokePath(art::closedPath(grown(square, -2)), QPen(quiet, 0.8, Qt::DashLine));
        };
        for (const carcassonne::Cell cell : concerned_) {
            if (state_.board.tileAt(cell) == nullptr) {
                addSquare(gap, cell);
            }
        }
    }

    static QColor colourOf(const TableMoment::ScoredFeature& feature) {
        return feature.seat == carcassonne::nobody ? accent : colourOfSeat(feature.seat);
    }

    void addTrace(const TableMoment::ScoredFeature& feature) {
        const QPainterPath parts = landmarks_.extentOf(feature.node);
        // The parts only just touch, and each would keep a line of its own where the tiles meet.
        const QPainterPath whole = parts.united(parts.translated(0.37, 0.29));
        const bool isField = state_.board.region(feature.node).kind == carcassonne::FeatureKind::Field;
        const float tint = box_.settings.lowInk || isField ? 0.12F : 0.3F;
        items_.push_back({[=, unit = unit_, colour = colourOf(feature), path = whole](QPainter& painter) {
            painter.fillPath(path, art::faded(colour, tint));
            painter.strokePath(path, art::roundPen(Qt::white, 1.9 * unit));
            painter.strokePath(path, art::roundPen(colour, 1.0 * unit));
        }});
    }

    void addNewTile() {
        if (const std::optional<carcassonne::Placement>& refused = moment_.refused) {
            addSquare(box_.framed((*state_.rules)[refused->tile].tile, refused->rotation).drawing, refused->at);
            addSquare(crossMark(16), refused->at);
            spots_.push_back(squares_.back().center());
        }
        if (moment_.newTile || moment_.refused) {
            const QRectF square = art::squareOf(moment_.newTile ? *moment_.newTile : moment_.refused->at);
            items_.push_back({highlight(art::closedPath(square), 2.4 * unit_)});
        }
    }

    void addArrows() {
        for (const auto& [from, to] : moment_.quests) {
            if (shows(from) && shows(to)) {
                const QLineF way(art::squareOf(from).center(), art::squareOf(to).center());
                items_.push_back({arrowBetween(way.p1(), way.p2(), {art::palette::ink, 2 * unit_, 6, 0.4})});
            }
        }
        for (const auto& [from, to] : sceneOf(state_).ties) {
            if (shows(from.at) && shows(to.at)) {
                const QLineF tie(landmarks_.spotOf(from), landmarks_.spotOf(to));
                items_.push_back({[tie](QPainter& painter) {
                    painter.setPen(QPen(art::palette::ink, 1.2, Qt::DotLine, Qt::RoundCap));
                    painter.drawLine(tie);
                }});
            }
        }
        for (const auto& [from, to, owner] : moment_.traces.journeys) {
            const QColor colour = owner == carcassonne::nobody ? art::palette::ink : colourOfSeat(owner);
            items_.push_back({arrowBetween(landmarks_.spotOf(from), landmarks_.spotOf(to), {colour, 2 * unit_, 7})});
        }
    }

    void addPieces() {
        std::vector<carcassonne::PlacedFigure> all(state_.figures.begin(), state_.figures.end());
        for (const carcassonne::PlacedFigure& figure : moment_.traces.gone) {
            all.push_back(figure);
            // Those that are scored are shown as they stood for it.
            const bool isScored = std::ranges::any_of(moment_.scored, [&](const auto& feature) {
                return feature.node != carcassonne::noNode && standsOn(state_, figure, feature.node);
            });
            const QPointF at = landmarks_.spotOfLast(all);
            addPiece({.look = lookOf(state_, figure.kind, figure.node), .anchor = {figure.at}, .owner = figure.owner},
                     at);
            if (!isScored && shows(figure.at)) {
                items_.push_back({crossMark(6 * unit_), at + QPointF(4, 4) * unit_});
            }
        }
        for (const carcassonne::Exhibit& piece : sceneOf(state_).pieces) {
            addPiece(piece, landmarks_.spotOf(piece.anchor));
        }
    }

    void addPiece(const carcassonne::Exhibit& piece, QPointF at) {
        if (!shows(piece.anchor.at)) {
            return;
        }
        const bool isOwned = piece.owner != carcassonne::nobody;
        const double scale = isOwned && !piece.look.liesFlat ? std::min(1.55 * unit_, 2.1) : 1;
        const Illustration picture = box_.pictureOf(piece.look, isOwned ? piece.owner : 0);
        items_.push_back({picture.drawing, at, scale, piece.turned ? 90.0 : 0.0});
        extent_ |= centred(picture.bounds.size() * scale).translated(at);
        spots_.push_back(at);
        if (piece.number > 0) {
            items_.push_back({valueBadge(QString::number(piece.number), 7, art::palette::ink), at + QPointF(6, 4)});
        }
    }

    /// The place on a tile that is nearest to the one wanted, and hides no piece or label.
    QPointF takeSpotNear(QPointF wanted, carcassonne::Cell cell) {
        const double size = 7 * unit_;
        const QRectF room = grown(art::squareOf(cell), -size - 1);
        const auto faultOf = [&](QPointF spot) {
            double fault = QLineF(spot, wanted).length();
            for (const QPointF taken : spots_) {
                fault += 5 * std::max(0.0, 2.3 * size - QLineF(spot, taken).length());
            }
            return fault;
        };
        constexpr int steps = 10;
        std::vector<QPointF> spots;
        for (int row = 0; row <= steps; ++row) {
            for (int column = 0; column <= steps; ++column) {
                spots.push_back(room.topLeft() + QPointF(room.width() * column, room.height() * row) / steps);
            }
        }
        return spots_.emplace_back(std::ranges::min(spots, {}, faultOf));
    }

    void addLabels() {
        for (const TableMoment::ScoredFeature& feature : moment_.scored) {
            for (const Reckoning::Share& share : feature.shares) {
                items_.push_back({valueBadge(QString::number(share.points), 12 * unit_, colourOf(feature)),
                                  takeSpotNear(landmarks_.spotOf(share.at), share.at.at)});
            }
        }
        for (std::size_t index = 0; const carcassonne::Cell cell : moment_.lettered) {
            items_.push_back({letterPlate(QString::fromStdString(letterFor(index++)), 11 * unit_),
                              takeSpotNear(art::squareOf(cell).topLeft(), cell)});
        }
    }

    TileBox& box_;
    const TableMoment& moment_;
    const carcassonne::State& state_;
    const std::set<carcassonne::Cell> concerned_;
    const QRect window_;
    /// Marks grow with a picture that will be printed smaller.
    const double unit_;
    /// Low ink draws every tile from its features.
    const carcassonne::Library noPictures_;
    art::Landmarks landmarks_;
    std::vector<Item> items_;
    std::vector<QRectF> squares_;
    /// Where pieces and labels are.
    std::vector<QPointF> spots_;
    QRectF extent_;
};

} // namespace

Illustration diagramOf(TileBox& box, const TableMoment& moment) {
    return ExampleDiagram(box, moment).draw();
}

} // namespace tilewright::print
