#pragma once

#include "model/common/styling.h"
#include "model/files/scenario_file.h"

#include <QIcon>

namespace tilewright::views {

/// Those that the game's pieces show.
EnumSet<Surface> surfacesOf(Game game);

/// A few tiles or hexes with all of those surfaces on them.
QIcon sampleOf(Game game, const Styling& styling);

QIcon swatchOf(const QColor& colour);

} // namespace tilewright::views
