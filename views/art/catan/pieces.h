#pragma once

#include "views/art/catan/sprite.h"

#include <QPainterPath>

/// The things that stand on a map, each centred on the origin.
namespace tilewright::art {

void drawPiece(QPainter& painter, HexMarker figure, bool lowInk = false);
void drawPiece(QPainter& painter, PlayerPiece piece);

/// `player` counts from 1. Player 0 is nobody, and has the colour of stone.
QColor colourOfPlayer(int player);
/// For lettering on a colour.
QColor inkOn(const QColor& ground);

QPainterPath outlineOf(PlayerPiece piece);

} // namespace tilewright::art
