#pragma once

#include "model/catan/scenario.h"

#include <QPainter>

#include <functional>
#include <memory>
#include <span>

namespace tilewright::art {

/// What `drawMap` covers, in millimetres. Null for an empty map.
QRectF extentOf(const catan::Scenario& scenario);

/// Draws all that the scenario puts on the table, as vectors, with a painter that works in millimetres.
void drawMap(QPainter& painter, const catan::Scenario& scenario);

/// Draws the same picture for a screen, many times a second, from pixels that it keeps for the current zoom.
class MapRenderer {
public:
    /// With `repaint`, a frame that would be slow stretches the pixels of another zoom and calls it to ask for one
    /// more.
    explicit MapRenderer(std::function<void()> repaint = {});
    ~MapRenderer();

    /// The painter's transform must only scale and move. `visible` is in millimetres. Markers make way for the pieces
    /// that a game has `standing`.
    void draw(QPainter& painter, const catan::Scenario& scenario, const QRectF& visible,
              std::span<const catan::Place> standing = {});

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace tilewright::art
