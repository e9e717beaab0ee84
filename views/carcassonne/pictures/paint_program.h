#pragma once

#include "views/art/carcassonne/tile_painter.h"
#include "views/carcassonne/carcassonne_page.h"

/// The way of a tile to a paint program and back. The user is told of any failure.
namespace tilewright::views {

/// Asks where to write the sheet.
void sendToPaintProgram(CarcassonnePage& page, const carcassonne::Tile& tile, const art::TileLook& look);

/// Makes a painted sheet the face of one of the scenario's own tiles, as one undo step. Asks for the file unless there
/// is a `path`.
void bringBackFace(CarcassonnePage& page, std::size_t tile, QString path = {});

/// Whether a file is for `bringBackFace`, and not a picture to crop.
bool isPaintedSheet(const QString& path);

} // namespace tilewright::views
