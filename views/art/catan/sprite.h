#pragma once

#include "model/catan/scenario.h"

#include <QPainter>

#include <variant>

namespace tilewright::art {

struct TerrainFace {
    catan::Terrain terrain = catan::Terrain::Sea;
    /// Which of the terrain's pictures.
    int variety = 0;
    auto operator<=>(const TerrainFace&) const = default;
};

struct NumberToken {
    catan::Number number;
    auto operator<=>(const NumberToken&) const = default;
};

struct FishToken {
    catan::Number number;
    auto operator<=>(const FishToken&) const = default;
};

struct HarbourToken {
    catan::Trade trade = catan::Trade::Any;
    auto operator<=>(const HarbourToken&) const = default;
};

enum class Figure { Camp, Barbarian, Robber, Pirate };

struct PlayerPiece {
    catan::PieceKind kind = catan::PieceKind::Settlement;
    /// From 1.
    int player = 1;
    auto operator<=>(const PlayerPiece&) const = default;
};

/// One picture of a Catan map. Equal sprites look the same, so a canvas can keep their pixels.
using Sprite = std::variant<TerrainFace, NumberToken, FishToken, HarbourToken, Figure, PlayerPiece>;

/// Draws in millimetres, centred on the origin.
void draw(QPainter& painter, const Sprite& sprite);

QRectF boundsOf(const Sprite& sprite);

} // namespace tilewright::art
