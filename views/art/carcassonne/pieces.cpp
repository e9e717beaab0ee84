#include "views/art/carcassonne/pieces.h"

#include "views/art/carcassonne/shaped_motif.h"
#include "views/art/emblem.h"
#include "views/art/strokes.h"

namespace tilewright::art {
namespace {

constexpr double badgeRadius = 5;

/// A player's piece is drawn in the first seat's colour, which stands for any seat's.
QColor inSeatColour(const QColor& drawn, const QColor& seat) {
    return drawn.isValid() && drawn.rgba() == palette::players[0].rgba() ? seat : drawn;
}

} // namespace

void drawTablePiece(QPainter& painter, const carcassonne::Look& piece, const PieceLook& look) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor seat = palette::players[static_cast<std::size_t>(std::max(look.seat, 0)) % palette::players.size()];
    if (look.pale) {
        const auto paler = [](int channel) { return (channel + 2 * 255) / 3; };
        seat = {paler(seat.red()), paler(seat.green()), paler(seat.blue())};
    }
    painter.scale(piece.scale, piece.scale);
    if (piece.motif.empty()) {
        if (piece.inSeatColour) {
            fillOutlined(painter, disc(badgeRadius), seat);
        }
        const double radius = piece.inSeatColour ? 0.72 * badgeRadius : badgeRadius;
        if (piece.emblem.empty()) {
            drawMark(painter, carcassonne::SymbolId{piece.initials}, disc(radius / 0.96).boundingRect(), look.lowInk);
        } else {
            drawBadge(painter, piece.emblem, {}, radius, look.lowInk);
        }
        return;
    }
    const tiles::ShapedMotif& figure = tiles::figureNamed(piece.motif);
    painter.translate(-figure.bounds.center());
    for (tiles::Shape shape : figure.shapes) {
        shape.fill = piece.inSeatColour ? inSeatColour(shape.fill, seat) : shape.fill;
        // A white figure has only its outline to lose.
        shape.line = look.pale && shape.line.isValid() ? QColor(Qt::gray) : shape.line;
        draw(painter, shape, look.lowInk);
    }
}

QRectF boundsOf(const carcassonne::Look& piece) {
    const QSizeF drawn =
        piece.motif.empty() ? QSizeF(2, 2) * badgeRadius : tiles::figureNamed(piece.motif).bounds.size();
    const QSizeF size = (drawn + QSizeF(0.8, 0.8)) * piece.scale;
    return {QPointF(-size.width() / 2, -size.height() / 2), size};
}

void drawMark(QPainter& painter, const carcassonne::AnyMark& mark, const QRectF& box, bool lowInk,
              const carcassonne::Library* library) {
    if (const Emblem* emblem = tiles::emblemOf(mark, library)) {
        drawBadge(painter, *emblem, box.center(), 0.47 * std::min(box.width(), box.height()), lowInk);
        return;
    }
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const tiles::ShapedMotif& figure = tiles::figureOf(mark);
    const QSizeF size = figure.bounds.size() * 1.06;
    const double scale = std::min(box.width() / size.width(), box.height() / size.height());
    draw(painter, figure, box.center() - figure.bounds.center() * scale, scale, lowInk);
}

} // namespace tilewright::art
