#pragma once

#include "views/art/carcassonne/tile_painter.h"
#include "views/art/carcassonne/tile_regions.h"

#include <QPixmap>

namespace tilewright::art {

/// Few of the pictures of a tile that is being edited are seen twice. Keeping only the last of them lets each new one
/// use the memory of an old one, which is quicker than having fresh pages from the system.
enum class Keeping { Long, Briefly };

/// A tile `pixels` device pixels square, without bleed. It is drawn once and then kept, by what it shows,
/// so nothing needs to be told of an edit. For the window's thread only.
QPixmap tilePixmap(const carcassonne::Tile& tile, int pixels, const TileLook& look = {},
                   Keeping keeping = Keeping::Long);

/// Fills a square, in the painter's coordinates, from the kept pixmap that suits its size on the device.
/// Zooming uses a few sizes only, and a very large tile is drawn afresh.
void drawCachedTile(QPainter& painter, const QRectF& square, const carcassonne::Tile& tile, const TileLook& look = {},
                    Keeping keeping = Keeping::Long);

/// As regionsOf(), kept for the last few tiles. For the window's thread only.
TileRegions cachedRegionsOf(const carcassonne::Tile& tile, const TileLook& look);

/// Does the slow part of drawCachedTile() ahead of time, for a tile that will be `shown` device pixels wide.
/// It is kept briefly.
void prepareCachedTile(double shown, const carcassonne::Tile& tile, const TileLook& look);

} // namespace tilewright::art
