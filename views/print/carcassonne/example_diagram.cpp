#include "views/print/carcassonne/example_diagram.h"

#include "model/carcassonne/play/figures.h"
#include "views/art/carcassonne/table/cells.h"
#include "views/art/carcassonne/table/placed_pieces.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <QtMath>

#include <algorithm>

namespace tilewright::print {
namespace {

bool standAlike(const carcassonne::PlacedFigure& a, const carcassonne::PlacedFigure& b) {
    return std::tie(a.kind, a.owner, a.perch, a.section, a.at, a.node) ==
           std::tie(b.kind, b.owner, b.perch, b.section, b.at, b.node);
}

/// Adds the figure that a move puts on a feature to those that stand, since it may be scored before the next move.
void traceArrival(Traces& traces, std::vector<carcassonne::PlacedFigure>& standing, const carcassonne::State& state,
                  const carcassonne::Move& move) {
    using enum carcassonne::MoveKind;
    if (!EnumSet<carcassonne::MoveKind>{PlaceFigure, Reseat, Shift, MoveWagon}.contains(move.kind)) {
        return;
    }
    const carcassonne::PlacedFigure figure{
        .kind = move.figure, .owner = state.decider, .at = move.at, .node = targetOf(state, move)};
    const auto last = std::ranges::find_if(traces.gone.rbegin(), traces.gone.rend(), [&](const auto& other) {
        return other.kind == figure.kind && other.owner == figure.owner;
    });
    if (move.kind == Shift) {
        traces.journeys.push_back({state.figure(move.value), figure});
        standing.erase(standing.begin() + move.value);
    } else if (move.kind != PlaceFigure && last != traces.gone.rend()) {
        traces.journeys.push_back({*last, figure});
        traces.gone.erase(std::next(last).base());
    }
    standing.push_back(figure);
}

QColor colourOfSeat(carcassonne::Seat seat) {
    return art::palette::players[static_cast<std::size_t>(seat) % art::palette::players.size()];
}

/// It bends to its left, so two figures that change places have a line each. It stops short of a figure at either end.
Drawing journeyLine(QPointF from, QPointF to, const QColor& colour) {
    constexpr double figureRadius = 6;
    const QPointF way = to - from;
    QPainterPath whole(from);
    whole.quadTo((from + to) / 2 + QPointF(way.y(), -way.x()) * 0.3, to);
    const double margin = std::min(figureRadius, whole.length() / 4);
    const double first = whole.percentAtLength(margin);
    const double last = whole.percentAtLength(whole.length() - margin);
    QPainterPath line(whole.pointAtPercent(first));
    for (int step = 1; step <= 24; ++step) {
        line.lineTo(whole.pointAtPercent(first + (last - first) * step / 24));
    }
    const QPointF tip = line.currentPosition();
    for (const double barb : {150.0, 210.0}) {
        line.moveTo(tip);
        line.lineTo(tip + QLineF::fromPolar(3.6, whole.angleAtPercent(last) + barb).p2());
    }
    return [=](QPainter& painter) {
        painter.strokePath(line, art::roundPen(art::palette::ink, 2.4));
        painter.strokePath(line, art::roundPen(Qt::white, 2));
        painter.strokePath(line, art::roundPen(colour, 1.2));
    };
}

class ExampleDiagram {
public:
    ExampleDiagram(TileBox& box, const std::shared_ptr<const carcassonne::Rules>& rules,
                   const carcassonne::State& state)
        : box_(box), state_(state) {
        landmarks_.follow(rules, state, box.settings.lowInk ? noPictures_ : box.library);
        for (const carcassonne::Laid& laid : state.board.tiles()) {
            const Illustration tile =
                box.framed(state.board.tableOf(laid).tile, laid.rotation, landmarks_.lookOf(laid).copy);
            items_.push_back({tile.drawing, art::squareOf(laid.at).center()});
            extent_ |= art::squareOf(laid.at);
        }
    }

    void addTurn(carcassonne::Cell cell, std::size_t number) {
        const QPointF corner = art::squareOf(cell).topLeft() + QPointF(5.5, 5.5);
        items_.push_back({[](QPainter& painter) { art::fillOutlined(painter, art::disc(4.6), Qt::white); }, corner});
        addLettering(QString::number(number), 4.6, corner);
    }

    void addPieces(const Traces& traces) {
        std::vector<carcassonne::PlacedFigure> all = state_.figures;
        for (const carcassonne::PlacedFigure& figure : traces.gone) {
            all.push_back(figure);
            addPiece({pieceOn(figure), landmarks_.spotOfLast(all), figure.owner}, true);
        }
        for (const auto& [from, to] : traces.journeys) {
            const QPointF start = landmarks_.spotOfLast({&from, 1});
            if (const QPointF end = landmarks_.spotOfLast({&to, 1}); start != end) {
                items_.push_back({journeyLine(start, end, colourOfSeat(to.owner))});
            }
        }
        for (const art::PlacedPiece& piece : art::piecesOn(state_, landmarks_)) {
            addPiece(piece, false);
        }
    }

    Illustration finish() {
        const QRectF cells(extent_.topLeft() / art::tileSize, extent_.size() / art::tileSize);
        for (int x = qRound(cells.left()); x < qRound(cells.right()) && cells.width() < 100; ++x) {
            addLettering(QString::number(x), 4, {(x + 0.5) * art::tileSize, extent_.top() - 5}, quiet);
        }
        for (int y = qRound(cells.top()); y < qRound(cells.bottom()) && cells.height() < 100; ++y) {
            addLettering(QString::number(y), 4, {extent_.left() - 6, (y + 0.5) * art::tileSize}, quiet);
        }
        return {grouped(std::move(items_)), extent_.adjusted(-11, -9, 1, 1)};
    }

private:
    art::TablePiece pieceOn(const carcassonne::PlacedFigure& figure) const {
        return art::pieceOn(state_, figure.kind, figure.node);
    }

    void addLettering(const QString& text, double height, QPointF at, const QColor& colour = art::palette::ink) {
        items_.push_back({[colour, path = art::lettering(text, art::Typeface::BodyBold, height)](QPainter& painter) {
                              painter.fillPath(path, colour);
                          },
                          at});
    }

    void addPiece(const art::PlacedPiece& placed, bool gone) {
        constexpr double enlarged = 1.3;
        const carcassonne::Seat seat = placed.owner.value_or(0);
        const Drawing pale = [=](QPainter& painter) { drawTablePiece(painter, placed.piece, {seat, false, true}); };
        items_.push_back({gone ? pale : box_.pictureOf(placed.piece, seat).drawing, placed.at,
                          placed.owner ? enlarged : 1, placed.turned ? 90.0 : 0.0});
        if (placed.owner) {
            const bool light = gone || qGray(colourOfSeat(seat).rgb()) > 140;
            addLettering(QString::number(seat + 1), 3.4, placed.at + QPointF(0, 0.6),
                         light ? art::palette::ink : QColor(Qt::white));
        } else if (placed.height > 0) {
            const QPointF beside = placed.at + QPointF(6, 4);
            items_.push_back({[](QPainter& onto) { onto.fillPath(art::disc(3), art::palette::ink); }, beside});
            addLettering(QString::number(placed.height), 3.2, beside, Qt::white);
        }
    }

    TileBox& box_;
    const carcassonne::State& state_;
    /// Low ink draws every tile from its features.
    const carcassonne::Library noPictures_;
    art::Landmarks landmarks_;
    std::vector<Item> items_;
    QRectF extent_;
};

} // namespace

Traces tracesOf(const carcassonne::Account& replay) {
    Traces traces;
    carcassonne::Game game = replay.start;
    for (const carcassonne::Move& move : replay.moves) {
        std::vector<carcassonne::PlacedFigure> standing = game.state().figures;
        traceArrival(traces, standing, game.state(), move);
        game.play(move);
        std::ranges::copy_if(standing, std::back_inserter(traces.gone), [&](const carcassonne::PlacedFigure& figure) {
            return std::ranges::none_of(game.state().figures, [&](const carcassonne::PlacedFigure& other) {
                return standAlike(figure, other);
            });
        });
    }
    return traces;
}

Illustration diagramOf(TileBox& box, const std::shared_ptr<const carcassonne::Rules>& rules,
                       const carcassonne::Account& replay) {
    ExampleDiagram diagram(box, rules, replay.game.state());
    for (std::size_t index = 0; index < replay.turns.size(); ++index) {
        if (const std::optional<carcassonne::Cell> cell = replay.turns[index].at) {
            diagram.addTurn(*cell, index + 1);
        }
    }
    diagram.addPieces(tracesOf(replay));
    return diagram.finish();
}

} // namespace tilewright::print
