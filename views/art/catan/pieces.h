#pragma once

#include "views/art/catan/sprite.h"

#include <QPainterPath>

/// The things that stand on a map, each centred on the origin.
namespace tilewright::art {

void drawPiece(QPainter& painter, HexMarker figure, bool lowInk = false);
void drawPiece(QPainter& painter, PlayerPiece piece);

QPainterPath outlineOf(PlayerPiece piece);

} // namespace tilewright::art
