#pragma once

#include "model/common/emblem.h"

#include <QPainter>

namespace tilewright::art {

/// Null if there is no picture, or it cannot be decoded. Each thread keeps those that it has seen lately.
QImage imageOf(const Artwork& picture);

/// Fits the picture, or else the icon, into a box.
void drawEmblem(QPainter& painter, const Emblem& emblem, const QRectF& box, bool lowInk = false);

/// The emblem on a round plate with a golden rim.
void drawBadge(QPainter& painter, const Emblem& emblem, QPointF centre, double radius, bool lowInk = false);

} // namespace tilewright::art
