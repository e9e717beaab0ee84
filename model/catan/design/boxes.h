#pragma once

#include "model/catan/contents.h"
#include "model/catan/design/freedom.h"
#include "model/catan/library.h"

#include <tl/expected.hpp>

namespace tilewright::catan {

/// Exchanges the hexes, tokens and harbours that the boxes lack for spare ones, leaving what may not move.
/// Says what is short if that is not enough.
tl::expected<Scenario, Text> fittedTo(const Inventory& owned, const Scenario& scenario,
                                      Movables movable = usuallyMovable);

/// The boxes that the scenario takes something from, in their order, each with only what is taken.
std::vector<Box> sharesOf(const std::vector<Box>& boxes, const Scenario& scenario);

/// Of the bundled boxes, the published ones that the scenario's rules and number of players call for.
std::vector<Box> publishedBoxesFor(const Scenario& scenario, const Library& bundled);

/// Traders & Barbarians has so many, which can stand in for camps.
inline constexpr int boxedCamels = 22;

/// Whether these published boxes hold enough development cards of every kind.
bool holdDevelopmentCards(const std::vector<Box>& boxes, const Contents& contents);

} // namespace tilewright::catan
