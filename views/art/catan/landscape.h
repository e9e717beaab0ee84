#pragma once

#include "views/art/catan/sprite.h"
#include "views/art/pigments.h"

namespace tilewright::art {

/// The picture that a terrain has in a cell. Neighbouring cells never get the same one.
TerrainFace faceOf(const catan::HexKind& kind, catan::Cell cell);
TerrainFace faceOf(const catan::Hex& hex);

void drawTerrain(QPainter& painter, const TerrainFace& face, double bleed, const Styling& styling);
void drawCoast(QPainter& painter, Coast coast, double bleed, const Styling& styling);

/// The same as line art, with nothing under it.
void sketchTerrain(QPainter& painter, const TerrainFace& face);
void sketchCoast(QPainter& painter, Coast coast);

/// Whose colour the ground has. Gold and a volcano have their own.
std::optional<Surface> surfaceOf(catan::Terrain terrain);
Pigments pigmentsOf(const TerrainFace& face, const Styling& styling);

/// The colour at the very edge of a storybook hex.
QColor edgeColourOf(catan::Terrain terrain, const Styling& styling = {});

} // namespace tilewright::art
