#pragma once

#include <QPainter>
#include <QString>

namespace tilewright::art {

/// Draws `:/motifs/<name>.svg`. The units of its view box are millimetres, and its origin lands on `at`.
/// With `lowInk` only its lines are drawn, round white.
void drawMotif(QPainter& painter, const QString& name, QPointF at, double scale = 1, bool lowInk = false);

/// The motif's view box.
QRectF motifBounds(const QString& name);

} // namespace tilewright::art
