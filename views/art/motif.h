#pragma once

#include <QPainter>
#include <QString>

namespace tilewright::art {

/// Draws `:/motifs/<name>.svg`. The units of its view box are millimetres, and its origin lands on `at`.
void drawMotif(QPainter& painter, const QString& name, QPointF at, double scale = 1);

/// The motif's view box.
QRectF motifBounds(const QString& name);

} // namespace tilewright::art
