#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/marks.h"
#include "model/carcassonne/play/look.h"

#include <QPainter>

namespace tilewright::art {

struct PieceLook {
    /// From 0, into `palette::players`.
    int seat = 0;
    bool lowInk = false;
    /// For a figure that has left the table.
    bool pale = false;
};

/// Draws in millimetres, centred on the origin, at the size that suits a 45 mm tile.
void drawTablePiece(QPainter& painter, const carcassonne::Look& piece, const PieceLook& look = {});
QRectF boundsOf(const carcassonne::Look& piece);

/// Draws a mark's own picture as large as fits, for a palette or the key of a rulebook.
void drawMark(QPainter& painter, const carcassonne::AnyMark& mark, const QRectF& box, bool lowInk = false,
              const carcassonne::Library* library = nullptr);

} // namespace tilewright::art
