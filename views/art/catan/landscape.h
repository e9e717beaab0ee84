#pragma once

#include "views/art/catan/sprite.h"

namespace tilewright::art {

/// The picture that a terrain has in a cell. Neighbouring cells never get the same one.
TerrainFace faceOf(catan::Terrain terrain, catan::Cell cell);

void drawTerrain(QPainter& painter, TerrainFace face, double bleed);
void drawCoast(QPainter& painter, Coast coast, double bleed);

} // namespace tilewright::art
