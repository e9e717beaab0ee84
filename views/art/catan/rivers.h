#pragma once

#include "views/art/catan/sprite.h"

namespace tilewright::art {

/// A river grows no wider after this step.
inline constexpr int widestStep = 5;

void drawRiver(QPainter& painter, const RiverReach& reach, bool lowInk, const Styling& styling);
/// Nothing of it lies further from the origin.
double radiusOf(const RiverReach& reach);

/// A length of river from left to right, with its middle on the origin.
void drawRiverStrip(QPainter& painter, double length, bool lowInk, const Styling& styling = {});

} // namespace tilewright::art
