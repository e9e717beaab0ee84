#pragma once

#include "views/art/catan/sprite.h"

/// What the designer adds to the look of a map: their own terrains, and regions.
namespace tilewright::art {

/// Fills a hex with the terrain's picture. False if it has none that can be shown.
bool drawOwnPicture(QPainter& painter, const catan::OwnTerrain& terrain);

/// The name below the token, since neither a tint nor a picture says what a hex is.
void drawOwnName(QPainter& painter, const catan::OwnTerrain& terrain);

/// What is drawn beneath shows faintly, for the designer. Players are given a map with nothing beneath.
void drawFog(QPainter& painter, FogBank fog, bool lowInk);

QColor regionColour(int region);

void drawRegionMark(QPainter& painter, RegionBorder border);
void drawRegionMark(QPainter& painter, const RegionLabel& label);
QRectF boundsOfLabel(const RegionLabel& label);

} // namespace tilewright::art
