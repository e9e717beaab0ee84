#include "views/art/catan/standing_pieces.h"

#include "views/art/catan/geometry.h"
#include "views/art/catan/looks.h"
#include "views/art/strokes.h"

#include <array>

namespace tilewright::art {
namespace {

using catan::play::StandingPiece;

constexpr double pieceScale = 1.15;

void drawPips(QPainter& painter, int strength, bool active) {
    for (int pip = 0; pip < strength; ++pip) {
        fillOutlined(painter, disc(1.9, {4.4 * (pip - (strength - 1) / 2.0), -9.5}),
                     active ? colourOf(catan::Tint::Gold) : palette::stone, 0.5);
    }
}

void drawBanner(QPainter& painter, const QColor& colour) {
    painter.setPen(roundPen(palette::ink, 0.9));
    painter.drawLine(QLineF(5, -2, 5, -20));
    fillOutlined(painter, closedPath(QList<QPointF>{{5, -20}, {16, -19}, {12.5, -16}, {16, -13}, {5, -12}}), colour,
                 0.6);
}

void drawCross(QPainter& painter) {
    for (const QPen& pen : {roundPen(Qt::white, 2.8), roundPen(palette::ink, 1.4)}) {
        painter.setPen(pen);
        painter.drawLines({QLineF(-4, -4, 4, 4), QLineF(-4, 4, 4, -4)});
    }
}

void drawDie(QPainter& painter, QPointF centre, int pips, const QColor& face, const QColor& ink) {
    painter.setPen(roundPen(face.darker(170), 0.4));
    painter.setBrush(face);
    painter.drawRoundedRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), 2, 2);
    constexpr std::array<QPointF, 3> pairs{{{2.6, -2.6}, {2.6, 2.6}, {2.6, 0}}};
    for (int pair = 0; pair < pips / 2; ++pair) {
        painter.fillPath(disc(1.05, centre + pairs[static_cast<std::size_t>(pair)]), ink);
        painter.fillPath(disc(1.05, centre - pairs[static_cast<std::size_t>(pair)]), ink);
    }
    if (pips % 2 == 1) {
        painter.fillPath(disc(1.05, centre), ink);
    }
}

} // namespace

QPointF spotOf(const StandingPiece& standing) {
    const bool onHex = std::holds_alternative<catan::Cell>(standing.place);
    return positionOf(standing.place) + (onHex ? towards(90 - 55 * standing.rank, 25) : QPointF());
}

void standPiece(QPainter& painter, const catan::Look& look, const StandingPiece& standing, const std::string& name) {
    const PainterScope scope(painter);
    const auto* edge = std::get_if<catan::Edge>(&standing.place);
    painter.translate(spotOf(standing));
    painter.scale(pieceScale, pieceScale);
    if (standing.banner) {
        drawBanner(painter, colourOf(*standing.banner));
    }
    if (standing.pose == StandingPiece::Pose::Leaning) {
        painter.rotate(-60);
    }
    const std::optional<catan::Side> side = edge != nullptr ? std::optional(edge->canonical().side) : std::nullopt;
    if (edge != nullptr && std::holds_alternative<Emblem>(look)) {
        // It is part of a route, which should be seen to go on.
        drawLook(painter, catan::PieceKind::Road, standing.seat + 1, side);
        painter.scale(0.75, 0.75);
    }
    drawLook(painter, look, standing.seat + 1, side, false, name);
    drawPips(painter, standing.pips, standing.pose == StandingPiece::Pose::Upright);
    if (standing.pose == StandingPiece::Pose::Crossed) {
        drawCross(painter);
    }
}

void standFigure(QPainter& painter, const catan::FigureFacts& figure, catan::Cell at) {
    const PainterScope scope(painter);
    painter.translate(positionOf(at) + towards(*figure.bearing, 28));
    painter.scale(pieceScale, pieceScale);
    drawLook(painter, figure.look);
}

void drawDice(QPainter& painter, int red, int yellow) {
    drawDie(painter, {}, red, palette::crimson, Qt::white);
    if (yellow != 0) {
        drawDie(painter, {11, 0}, yellow, colourOf(catan::Tint::Gold), palette::ink);
    }
}

} // namespace tilewright::art
