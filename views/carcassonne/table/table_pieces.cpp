#include "views/carcassonne/table/table_pieces.h"

#include "views/art/strokes.h"
#include "views/panels/icons.h"

#include <algorithm>

namespace tilewright::views {

QIcon iconOf(const carcassonne::Look& piece, int seat) {
    return piece.empty() ? QIcon() : paintedIcon(art::boundsOf(piece), [=](QPainter& painter) {
        art::drawTablePiece(painter, piece, {seat});
    });
}

void showPiece(QPainter& painter, QPointF at, const carcassonne::Exhibit& piece) {
    if (piece.look.empty()) {
        return;
    }
    const art::PainterScope scope(painter);
    painter.translate(at);
    painter.rotate(piece.turned ? 90 : 0);
    if (!piece.look.liesFlat) {
        const QRectF bounds = art::boundsOf(piece.look);
        const double radius = 0.72 * std::max(bounds.width(), bounds.height());
        QRadialGradient glow({}, radius);
        glow.setColorAt(0.55, art::faded(Qt::white, 0.75F));
        glow.setColorAt(1, art::faded(Qt::white, 0));
        painter.fillPath(art::disc(radius), glow);
    }
    art::drawTablePiece(painter, piece.look, {piece.owner});
}

} // namespace tilewright::views
