#pragma once

#include "model/files/files.h"
#include "views/art/carcassonne/tile_painter.h"

/// One tile laid out for a paint program: its face, a bleed, and round both a frame with guides.
namespace tilewright::print {

/// In millimetres.
inline constexpr double paintSheetSize = 60;
inline constexpr double paintSheetMargin = (paintSheetSize - art::tileSize) / 2;
inline constexpr int paintSheetPixels = 1440;

/// The id of the SVG's layer that is no part of the face.
inline constexpr auto guideLayerId = "guides";

/// An SVG with layers or a PNG, by the path's ending. Only the look's library and style count.
files::Result<QByteArray> paintSheetOf(const carcassonne::Tile& tile, const art::TileLook& look, const QString& path);

/// Whether a picture of any size is such a sheet, by the marks in its corners.
bool isPaintSheet(const QImage& image);

/// The face on a sheet that is so many pixels wide.
carcassonne::Crop faceOnSheet(int pixels);

} // namespace tilewright::print
