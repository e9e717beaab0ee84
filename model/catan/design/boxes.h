#pragma once

#include "model/catan/components.h"

#include <tl/expected.hpp>

namespace tilewright::catan {

/// Exchanges the hexes, tokens and harbours that the boxes lack for spare ones, leaving what is locked.
/// Says what is short if that is not enough.
tl::expected<Scenario, Text> fittedTo(const Inventory& owned, const Scenario& scenario);

} // namespace tilewright::catan
