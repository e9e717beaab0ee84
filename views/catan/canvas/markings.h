#pragma once

#include "model/catan/editing/tools.h"

#include <QPainter>

/// What the editor draws over and under a map. The painter works in millimetres, and line widths are in pixels.
namespace tilewright::views {

/// What a place takes up on the table.
QRectF areaOf(const catan::Place& place);
QRectF areaOf(std::span<const catan::Place> places);

/// Outlines edges and corners one by one, and cells together along their rim. `tint` is the opacity of the inside.
void markPlaces(QPainter& painter, std::span<const catan::Place> places, const QRectF& visible, const QColor& colour,
                double width, float tint = 0);

/// A small picture of a fixed size in pixels, such as a padlock, centred on each point.
void drawBadges(QPainter& painter, const std::vector<QPointF>& points, const QIcon& icon, int pixels);

/// The outlines of the empty cells, where they are large enough to aim at.
void drawEmptyCells(QPainter& painter, const catan::HexMap& hexes, const QRectF& visible, const QColor& backdrop);

void drawSymmetry(QPainter& painter, const catan::ToolSettings& settings, const QRectF& visible);

} // namespace tilewright::views
