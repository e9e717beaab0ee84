#include "views/print/carcassonne/example_diagram.h"

#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/scene.h"
#include "views/art/carcassonne/table/cells.h"
#include "views/art/carcassonne/table/landmarks.h"
#include "views/art/lettering.h"
#include "views/art/strokes.h"

#include <QtMath>

#include <algorithm>

namespace tilewright::print {
namespace {

/// Adds the figure that a move puts on a feature to those that stand, since it may be scored before the next move.
void traceArrival(Traces& traces, std::vector<carcassonne::PlacedFigure>& standing, const carcassonne::State& state,
                  const carcassonne::Move& move) {
    const carcassonne::Rulebook& rules = *state.rules;
    const carcassonne::MoveRule& rule = rules.moves[move.kind];
    const carcassonne::PlacedFigure figure = figureFor(state, move);
    if (rule.target != carcassonne::Target::Place || figure.node == carcassonne::noNode ||
        figure.kind == carcassonne::noPiece || !rules.pieces[figure.kind].isFigure()) {
        return;
    }
    const auto last = std::ranges::find_if(traces.gone.rbegin(), traces.gone.rend(), [&](const auto& other) {
        return other.kind == figure.kind && other.owner == figure.owner;
    });
    if (move.figure != carcassonne::noFigure) {
        traces.journeys.push_back({state.figure(move.figure), figure});
        standing.erase(standing.begin() + move.figure);
    } else if (rule.bringsBack && last != traces.gone.rend()) {
        traces.journeys.push_back({*last, figure});
        traces.gone.erase(std::next(last).base());
    }
    standing.push_back(figure);
}

/// The same for a figure that a referee moves.
void traceRuling(Traces& traces, std::vector<carcassonne::PlacedFigure>& standing, const carcassonne::State& state,
                 const carcassonne::Move& move) {
    const std::optional<carcassonne::RefereeStep> step = refereeStepOf(state, move);
    if (!step || step->ruling != engine::Ruling::Move) {
        return;
    }
    const auto moved = std::ranges::find_if(standing, [&](const carcassonne::PlacedFigure& figure) {
        return state.rules->pieces[figure.kind].key == state.rules->referee.pieces[step->item].key &&
               figure.owner == step->seat && placeOf(state, figure) == step->from;
    });
    if (moved != standing.end()) {
        traces.journeys.push_back(
            {*moved, {moved->kind, step->to.perch, step->seat, step->to.at, nodeAt(state, step->to)}});
        standing.erase(moved);
    }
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
    ExampleDiagram(TileBox& box, const std::shared_ptr<const carcassonne::Rulebook>& rules,
                   const carcassonne::State& state)
        : box_(box), state_(state) {
        landmarks_.follow(rules, state, box.settings.lowInk ? noPictures_ : box.library);
        for (const carcassonne::Laid& laid : state.board.tiles()) {
            const Illustration tile = box.framed(laid.table->tile, laid.rotation, landmarks_.lookOf(laid).copy);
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
        std::vector<carcassonne::PlacedFigure> all(state_.figures.begin(), state_.figures.end());
        for (const carcassonne::PlacedFigure& figure : traces.gone) {
            all.push_back(figure);
            addPiece({.look = lookOf(state_, figure.kind, figure.node), .owner = figure.owner},
                     landmarks_.spotOfLast(all), true);
        }
        for (const auto& [from, to] : traces.journeys) {
            const QPointF start = landmarks_.spotOfLast({&from, 1});
            if (const QPointF end = landmarks_.spotOfLast({&to, 1}); start != end) {
                items_.push_back({journeyLine(start, end, colourOfSeat(to.owner))});
            }
        }
        for (const carcassonne::Exhibit& piece : sceneOf(state_).pieces) {
            addPiece(piece, landmarks_.spotOf(piece.anchor), false);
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
    void addLettering(const QString& text, double height, QPointF at, const QColor& colour = art::palette::ink) {
        items_.push_back({[colour, path = art::lettering(text, art::Typeface::BodyBold, height)](QPainter& painter) {
                              painter.fillPath(path, colour);
                          },
                          at});
    }

    void addPiece(const carcassonne::Exhibit& placed, QPointF at, bool gone) {
        constexpr double enlarged = 1.3;
        const carcassonne::Seat seat = placed.owner;
        const bool isOwned = seat != carcassonne::nobody;
        const Drawing pale = [=](QPainter& painter) { art::drawTablePiece(painter, placed.look, {seat, false, true}); };
        items_.push_back({gone ? pale : box_.pictureOf(placed.look, seat).drawing, at, isOwned ? enlarged : 1,
                          placed.turned ? 90.0 : 0.0});
        if (isOwned) {
            const bool light = gone || qGray(colourOfSeat(seat).rgb()) > 140;
            addLettering(QString::number(seat + 1), 3.4, at + QPointF(0, 0.6),
                         light ? art::palette::ink : QColor(Qt::white));
        } else if (placed.number > 0) {
            const QPointF beside = at + QPointF(6, 4);
            items_.push_back({[](QPainter& onto) { onto.fillPath(art::disc(3), art::palette::ink); }, beside});
            addLettering(QString::number(placed.number), 3.2, beside, Qt::white);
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
        std::vector<carcassonne::PlacedFigure> standing(game.state().figures.begin(), game.state().figures.end());
        traceArrival(traces, standing, game.state(), move);
        traceRuling(traces, standing, game.state(), move);
        game.play(move);
        std::ranges::copy_if(standing, std::back_inserter(traces.gone), [&](const carcassonne::PlacedFigure& figure) {
            return !game.state().figures.contains(figure);
        });
    }
    return traces;
}

Illustration diagramOf(TileBox& box, const std::shared_ptr<const carcassonne::Rulebook>& rules,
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
