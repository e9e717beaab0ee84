#pragma once

#include "model/carcassonne/picture.h"
#include "model/files/files.h"

namespace tilewright::print {

/// A paint sheet that has come back.
struct PaintedFace {
    /// The file itself, or for an SVG a PNG of its face alone.
    carcassonne::PictureFile file;
    std::optional<carcassonne::Crop> crop;
    /// The file is not the one that was read.
    bool isRendered = false;
    /// The SVG's layer of marks was hidden or emptied, so they have to be drawn over it.
    bool lacksMarks = false;
};

bool isSvgPath(const QString& path);

/// Reads an SVG, PNG or JPEG. Anything but a sheet of `paintSheetOf` is refused, since its crop would be a guess.
files::Result<PaintedFace> readPaintedFace(const QString& path);

} // namespace tilewright::print
