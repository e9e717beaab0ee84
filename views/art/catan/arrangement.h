#pragma once

#include "views/art/catan/sprite.h"

#include <span>
#include <vector>

namespace tilewright::art {

struct PlacedSprite {
    Sprite sprite;
    QPointF at;
};

/// A sprite that stands for one of the scenario's markers.
struct PlacedMarker : PlacedSprite {
    std::size_t index = 0;
};

/// What the scenario puts on the table in or near `area`, from the bottom up. A null area is the whole table.
/// Markers make way for the pieces that a game has `standing`, which the caller draws.
std::vector<PlacedSprite> arrangementOf(const catan::Scenario& scenario, const QRectF& area = {},
                                        std::span<const catan::Place> standing = {});

/// The index of the marker that is drawn at a point.
std::optional<std::size_t> markerAt(const catan::Scenario& scenario, QPointF point,
                                    std::span<const catan::Place> standing = {});

} // namespace tilewright::art
