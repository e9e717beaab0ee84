#pragma once

#include "views/art/carcassonne/paint/brushwork.h"

namespace tilewright::art::tiles {

/// A city wall in the painted style, seen from the south and above. The brush must have a painting.
void paintWall(const Brushwork& brush, const QPolygonF& line, std::uint64_t seed);

} // namespace tilewright::art::tiles
