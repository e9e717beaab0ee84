#pragma once

#include "views/art/catan/sprite.h"

namespace tilewright::art::painted {

/// Whether the painted style has a picture of its own for the sprite: a hex, a coast or fog.
bool isGround(const Sprite& sprite);

/// Only the picture of such a sprite, without any lettering.
void drawGround(QPainter& painter, const Sprite& sprite, double bleed, const Styling& styling);

} // namespace tilewright::art::painted
