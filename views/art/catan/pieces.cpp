#include "views/art/catan/pieces.h"

#include "views/art/catan/geometry.h"
#include "views/art/lettering.h"
#include "views/art/motif.h"
#include "views/art/strokes.h"

#include <cmath>

namespace tilewright::art {
namespace {

using catan::PieceKind;

QPainterPath shield() {
    QPainterPath path({0, -7.5});
    path.quadTo(3, -5.5, 6, -6);
    path.cubicTo(6.5, 2, 4, 5.5, 0, 8);
    path.cubicTo(-4, 5.5, -6.5, 2, -6, -6);
    path.quadTo(-3, -5.5, 0, -7.5);
    return path;
}

QPainterPath ship() {
    QPainterPath path({-10, 1});
    path.lineTo(-0.8, 1);
    path.lineTo(-0.8, -1.8);
    path.lineTo(-5, -1.8);
    path.quadTo(-2, -6, -0.8, -12);
    path.quadTo(5.5, -8, 6, -1.8);
    path.lineTo(0.8, -1.8);
    path.lineTo(0.8, 1);
    path.lineTo(10, 1);
    path.quadTo(8.5, 6, 5.5, 7);
    path.lineTo(-5.5, 7);
    path.quadTo(-8.5, 6, -10, 1);
    return path;
}

/// Lays a ship's hull along its edge, as long as a road, whichever way round keeps its sail from hanging down.
QTransform berthOf(PlayerPiece piece) {
    if (piece.kind != PieceKind::Ship || !piece.side) {
        return {};
    }
    const double degrees = std::fmod(degreesOf(*piece.side), 180);
    return QTransform().rotate(degrees > 90 ? degrees - 180 : degrees).scale(1.3, 0.85).translate(0, -2.5);
}

/// A wall from `left` to `right` whose top at `top` has `merlons` teeth, drawn left to right.
QPolygonF battlements(double left, double right, double top, int merlons) {
    const double step = (right - left) / (2 * merlons - 1);
    QPolygonF line;
    for (int part = 0; part < 2 * merlons - 1; ++part) {
        const double y = top + (part % 2) * 1.6;
        line << QPointF(left + part * step, y) << QPointF(left + (part + 1) * step, y);
    }
    return line;
}

/// On a pale clearing, since its browns are lost on gold, hills and lava.
void drawCamp(QPainter& painter, bool lowInk) {
    QPainterPath clearing;
    clearing.addEllipse(QPointF(0, 1.5), 16.8, 11.3);
    fillOutlined(painter, clearing, lowInk ? QColor(Qt::white) : palette::ivory);
    drawMotif(painter, "camp", {0, 7}, 0.9, lowInk);
}

void drawNoStart(QPainter& painter) {
    fillOutlined(painter, disc(6), palette::parchment);
    painter.fillPath(QTransform::fromScale(0.46, 0.46).map(outlineOf({PieceKind::Settlement})), palette::ink);
    painter.setPen(roundPen(palette::crimson, 1.1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(disc(5.2));
    painter.drawLine(towards(-45, 5), towards(135, 5));
}

} // namespace

QColor colourOfPlayer(int player) {
    return player == 0 ? palette::stone
                       : palette::players[static_cast<std::size_t>(player - 1) % palette::players.size()];
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 140 ? palette::ink : palette::parchment;
}

QPainterPath outlineOf(PlayerPiece piece) {
    switch (piece.kind) {
    case PieceKind::Settlement:
        return closedPath(QList<QPointF>{{-6, 6}, {-6, -1.5}, {0, -7.5}, {6, -1.5}, {6, 6}});
    case PieceKind::Town:
        return closedPath(
            QList<QPointF>{{-8.5, 6}, {-8.5, -2}, {-4.2, -7.5}, {0, -2.5}, {4.2, -7.5}, {8.5, -2}, {8.5, 6}});
    case PieceKind::City:
        return closedPath(QList<QPointF>{{-9, 7}, {-9, -5.5}, {-4.8, -11}, {-0.6, -5.5}, {-0.6, -2}, {9, -2}, {9, 7}});
    case PieceKind::Citadel:
        return closedPath(battlements(-10, -4.5, -5, 2) + battlements(-4.5, 4.5, -11.5, 3) + battlements(4.5, 10, -5, 2)
                          << QPointF(10, 7) << QPointF(-10, 7));
    case PieceKind::Wall:
        return closedPath(battlements(-12, 12, 5.5, 6) << QPointF(12, 11) << QPointF(-12, 11));
    case PieceKind::Road:
        return QTransform()
            .rotate(degreesOf(piece.side.value_or(catan::Side::NE)))
            .map(closedPath(QRectF(-13, -2.3, 26, 4.6)));
    case PieceKind::Ship:
        return berthOf(piece).map(ship());
    case PieceKind::Knight:
        return shield();
    case PieceKind::District:
        return closedPath(QList<QPointF>{{-8, 6.5},
                                         {-8, -2},
                                         {-9.5, -2},
                                         {-6, -6},
                                         {-1.5, -6},
                                         {0, -9.5},
                                         {1.5, -6},
                                         {6, -6},
                                         {9.5, -2},
                                         {8, -2},
                                         {8, 6.5}});
    }
    return {};
}

void drawPiece(QPainter& painter, HexMarker figure, bool lowInk) {
    switch (figure) {
    case HexMarker::Camp:
        return drawCamp(painter, lowInk);
    case HexMarker::Barbarian:
        return drawMotif(painter, "barbarian", {-0.8, 7.5}, 1.1, lowInk);
    case HexMarker::Robber:
        return drawMotif(painter, "robber", {-1, 11}, 1, lowInk);
    case HexMarker::Pirate:
        return drawMotif(painter, "pirate", {0, 12}, 1, lowInk);
    case HexMarker::NoStart:
        return drawNoStart(painter);
    }
}

void drawPiece(QPainter& painter, PlayerPiece piece) {
    const QColor colour = colourOfPlayer(piece.player);
    const QPainterPath outline = outlineOf(piece);
    // Copies, stepped back, make the thickness of a wooden block.
    painter.fillPath(outline.translated(1.8, 1.5), faded(palette::ink, 0.28F));
    painter.strokePath(outline.translated(0.9, 0.7), roundPen(palette::ink, 0.9));
    painter.strokePath(outline, roundPen(palette::ink, 0.9));
    painter.fillPath(outline.translated(0.9, 0.7), colour.darker(160));
    QLinearGradient light(outline.boundingRect().topLeft(), outline.boundingRect().bottomRight());
    light.setColorAt(0, colour.lighter(125));
    light.setColorAt(1, colour.darker(108));
    painter.fillPath(outline, light);

    // The seat's number tells the players apart without colour.
    const bool slim = piece.kind == PieceKind::Road || piece.kind == PieceKind::Wall || piece.kind == PieceKind::Ship;
    const double y = piece.kind == PieceKind::Wall     ? 9
                     : piece.kind == PieceKind::Ship   ? 4
                     : piece.kind == PieceKind::Road   ? 0
                     : piece.kind == PieceKind::Knight ? -0.3
                                                       : 2;
    if (piece.player >= 1 && piece.player <= 99) {
        painter.fillPath(lettering(QString::number(piece.player), Typeface::BodyBold, slim ? 2.8 : 4.4)
                             .translated(berthOf(piece).map(QPointF(0, y))),
                         inkOn(colour));
    }
}

} // namespace tilewright::art
