#pragma once

#include "model/catan/play/standing.h"

#include <QPainter>

#include <string>

/// What a game has on the board, for the play table and for printed examples. All is in the map's millimetres.
namespace tilewright::art {

QPointF spotOf(const catan::play::StandingPiece& standing);

/// The initials of `name` stand in for an empty emblem.
void standPiece(QPainter& painter, const catan::Look& look, const catan::play::StandingPiece& standing,
                const std::string& name = {});
/// For a figure that has a bearing.
void standFigure(QPainter& painter, const catan::FigureFacts& figure, catan::Cell at);

/// The red die round the origin, 10 mm wide, and the yellow one to its right unless that is 0.
void drawDice(QPainter& painter, int red, int yellow);

} // namespace tilewright::art
