#include "views/art/carcassonne/pieces.h"

#include "views/art/carcassonne/shaped_motif.h"
#include "views/art/emblem.h"
#include "views/art/strokes.h"

namespace tilewright::art {
namespace {

struct PieceMotif {
    const char* name;
    double scale = 1;
};

/// In the order of TablePiece.
constexpr auto pieceMotifs = std::to_array<PieceMotif>({
    {"follower"},
    {"farmer"},
    {"lord"},
    {"follower", 1.3},
    {"mayor"},
    {"wagon"},
    {"barn"},
    {"builder"},
    {"pig"},
    {"dragon-figure", 2},
    {"fairy", 1.4},
    {"tower-block", 1.3},
    {"wooden-bridge"},
    {"castle-token", 1.2},
    {"eye-token", 1.5},
    {"herb-token", 1.4},
    {"pennant-token", 1.4},
    {"cathar-token", 1.4},
    {"wine", 1.6},
    {"grain", 1.6},
    {"cloth", 1.6},
});
static_assert(pieceMotifs.size() == indexOf(TablePiece::ClothToken) + 1);

/// A player's piece is drawn in the first seat's colour, which stands for any seat's.
QColor inSeatColour(const QColor& drawn, const QColor& seat) {
    return drawn.isValid() && drawn.rgba() == palette::players[0].rgba() ? seat : drawn;
}

} // namespace

void drawTablePiece(QPainter& painter, TablePiece piece, const PieceLook& look) {
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const PieceMotif& motif = pieceMotifs[indexOf(piece)];
    const tiles::ShapedMotif& figure = tiles::figureNamed(motif.name);
    QColor seat = palette::players[static_cast<std::size_t>(std::max(look.seat, 0)) % palette::players.size()];
    if (look.pale) {
        const auto paler = [](int channel) { return (channel + 2 * 255) / 3; };
        seat = {paler(seat.red()), paler(seat.green()), paler(seat.blue())};
    }
    painter.scale(motif.scale, motif.scale);
    painter.translate(-figure.bounds.center());
    for (tiles::Shape shape : figure.shapes) {
        shape.fill = piece <= TablePiece::Pig ? inSeatColour(shape.fill, seat) : shape.fill;
        // A white figure has only its outline to lose.
        shape.line = look.pale && shape.line.isValid() ? QColor(Qt::gray) : shape.line;
        draw(painter, shape, look.lowInk);
    }
}

QRectF boundsOf(TablePiece piece) {
    const PieceMotif& motif = pieceMotifs[indexOf(piece)];
    const QSizeF size = (tiles::figureNamed(motif.name).bounds.size() + QSizeF(0.8, 0.8)) * motif.scale;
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
