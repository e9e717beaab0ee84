#pragma once

#include "views/art/catan/sprite.h"

#include <vector>

namespace tilewright::art {

struct PlacedSprite {
    Sprite sprite;
    QPointF at;
};

/// What the scenario puts on the table in or near `area`, from the bottom up. A null area is the whole table.
std::vector<PlacedSprite> arrangementOf(const catan::Scenario& scenario, const QRectF& area = {});

} // namespace tilewright::art
