#pragma once

#include "model/carcassonne/play/state.h"
#include "views/art/carcassonne/table/cells.h"

/// The table as a grid of tiles, in millimetres, and the guides that the rules draw on it.
namespace tilewright::views::squares {

using art::cellUnder;
using art::squareOf;

/// The rectangle round these cells, and `margin` cells more on each side.
QRectF areaOf(std::span<const carcassonne::Cell> cells, double margin = 0);

/// A cell's square, a little smaller and with round corners, to show that something may go there.
QPainterPath socketOf(carcassonne::Cell cell);

/// Outlines a group of cells along its rim. The width is in pixels.
void outline(QPainter& painter, std::span<const carcassonne::Cell> cells, const QColor& colour, double width);

/// A short text on a rounded label, whose capitals are `height` millimetres tall.
void drawTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour, double height);

/// The rays that the next tiles follow, and the cells that are kept for some. They go under the tiles.
void drawGuides(QPainter& painter, const carcassonne::State& state, const QRectF& visible);

/// What the guides say about an empty cell, if anything.
QString guidanceAt(const carcassonne::State& state, carcassonne::Cell cell);

QIcon iconOf(const Shared<carcassonne::Tile>& tile, const art::TileLook& look);

} // namespace tilewright::views::squares
