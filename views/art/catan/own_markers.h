#pragma once

#include "views/art/catan/sprite.h"

/// The designer's things and words on a map, each centred on the origin.
namespace tilewright::art {

inline constexpr double counterRadius = 9.5;
/// How far a marker's numbers and shadow may go beyond its radius.
inline constexpr double markerOverhang = 9;

/// How a thing looks that is not a river. One that the scenario lacks is null, and shows as a question mark.
OwnMarker markerLookOf(const rules::Thing* thing, const catan::Marker& marker = {});

double radiusOf(const OwnMarker& marker);

/// The emblem or the initials alone, within a circle.
void drawSign(QPainter& painter, const Sign& sign, double radius, bool lowInk);
void drawMarker(QPainter& painter, const OwnMarker& marker, bool lowInk);
void drawArrow(QPainter& painter, TrackArrow arrow);

void drawPlaceName(QPainter& painter, const PlaceName& name, bool lowInk);
QRectF boundsOfName(const PlaceName& name);
/// A guess that needs no lettering, which is slow.
double roughWidthOf(const PlaceName& name);

} // namespace tilewright::art
