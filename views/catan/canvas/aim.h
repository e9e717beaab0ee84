#pragma once

#include "model/catan/editing/tools.h"

#include <QPointF>

/// What the pointer, or the keyboard's cursor, means to the tool in hand.
namespace tilewright::views {

struct Aim {
    catan::Cell cell;
    /// The cell itself, or one of its edges or corners.
    catan::Place place;
    bool onToken = false;

    bool operator==(const Aim&) const = default;
};

/// The places of a cell that the tool can be pointed at, clockwise. There is at least one.
std::vector<catan::Place> targetsIn(catan::Cell cell, const catan::ToolSettings& settings,
                                    const catan::Scenario& scenario);

Aim aimAt(QPointF point, const catan::ToolSettings& settings, const catan::Scenario& scenario);

} // namespace tilewright::views
