#pragma once

#include "model/catan/moves.h"

#include <QIcon>

/// The small pictures of what players hold and throw.
namespace tilewright::views {

/// The colour of a good, and so of the track of improvements that a commodity pays for.
QColor colourOf(catan::Good good);
QIcon iconOf(catan::Good good);
QIcon fishIcon();

/// The red die, and beside it the yellow one unless that is 0. Each is 10 units square, and the first is centred.
void drawDice(QPainter& painter, int red, int yellow);
QIcon diceIcon(int red, int yellow);

} // namespace tilewright::views
