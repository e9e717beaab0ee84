#pragma once

#include "views/art/catan/sprite.h"

/// The flat, lettered things on a map, each centred on the origin.
namespace tilewright::art {

void drawToken(QPainter& painter, NumberToken token);
void drawToken(QPainter& painter, FishToken token);
void drawToken(QPainter& painter, HarbourToken token);
void drawToken(QPainter& painter, LavaCorners corners);
void drawToken(QPainter& painter, Piers piers);
void drawToken(QPainter& painter, Shoal shoal);
void drawToken(QPainter& painter, Tally tally);

} // namespace tilewright::art
