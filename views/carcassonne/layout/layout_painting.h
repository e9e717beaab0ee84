#pragma once

#include "model/carcassonne/play/rulebook.h"

#include <QPainter>

namespace tilewright::views {

/// The lines between the cells, where those are large enough to aim at.
void drawCellGrid(QPainter& painter, const QRectF& visible, const QColor& backdrop);

/// The tiles as the play table will show them, each with its number in the order laid.
void drawLayout(QPainter& painter, const carcassonne::Rulebook& rules, std::span<const carcassonne::LaidTile> layout,
                const carcassonne::Library& library, const Styling& styling, const QRectF& visible);

} // namespace tilewright::views
