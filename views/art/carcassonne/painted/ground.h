#pragma once

#include "views/art/carcassonne/paint/brushwork.h"
#include "views/art/carcassonne/plan/scenery.h"

/// The ground of a tile in the painted style. Each needs a brush that has a painting.
namespace tilewright::art::tiles {

/// How far a place is from the nearest side, on the tile or in its bleed.
float fromRim(float x, float y);

/// Gives plain masonry a grain. With any other brush it does nothing.
void weather(const Brushwork& brush, const QPolygonF& area);

void paintMeadow(const Brushwork& brush, const Plan& plan, const Scenery& scenery);
/// The waste round the dark tower, or within `radius` of the tile's centre.
void paintAsh(const Brushwork& brush, const Plan& plan, const QColor& colour, double radius);
void paintCliff(const Brushwork& brush, const Plan& plan, const QPolygonF& top, const QPolygonF& foot);

void paintRivers(const Brushwork& brush, const Plan& plan);
void paintRoads(const Brushwork& brush, const Plan& plan);

void paintStreets(const Brushwork& brush, const Plan& plan, const Town& town);
void paintWild(const Brushwork& brush, const Plan& plan, const Town& town, const QColor& colour);

} // namespace tilewright::art::tiles
