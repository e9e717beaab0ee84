#pragma once

#include "model/carcassonne/library.h"

#include <QPainter>

namespace tilewright::art {

inline constexpr double tileSize = 45;

struct TileLook {
    /// Copies of one tile differ in their scenery.
    int copy = 0;
    /// How far the picture goes on beyond each side, in millimetres.
    double bleed = 0;
    /// Turns the features and leaves houses and trees upright.
    carcassonne::Rotation rotation = carcassonne::Rotation::None;
    /// Line art on white. The designer's own picture is left out.
    bool lowInk = false;
    /// Holds the designer's own pictures. A tile whose picture is not there is drawn from its features.
    const carcassonne::Library* library = nullptr;
    /// Draws the outlines of the features over the designer's own picture, and faintly the marks that it leaves out.
    bool tracing = false;
    /// For print: with it, the halves of a pair meet even when both are open on the same side.
    const carcassonne::Tile* otherHalf = nullptr;
    /// The scenario's. Low ink takes no notice of it.
    Styling art;
};

/// Draws a tile from its features, in millimetres, with its north-west corner at the origin.
void drawTile(QPainter& painter, const carcassonne::Tile& tile, const TileLook& look = {});

/// Draws only faint features and marks, to go over a picture.
void drawTracing(QPainter& painter, const carcassonne::Tile& tile);

/// From a picture's square as its file has it to the square as it lies on the tile.
QTransform orientationOf(const carcassonne::Picture& picture);

/// The whole of a designer's picture, upright.
QImage imageOf(const carcassonne::PictureFile& file);

} // namespace tilewright::art
