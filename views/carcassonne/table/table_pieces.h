#pragma once

#include "views/art/carcassonne/pieces.h"

#include <QIcon>

namespace tilewright::views {

/// None for a piece that has no look.
QIcon iconOf(const carcassonne::Look& piece, int seat = 0);

/// Unless it lies flat, it has a pale rim, which lifts it off the landscape.
void showPiece(QPainter& painter, QPointF at, const carcassonne::Exhibit& piece);

} // namespace tilewright::views
