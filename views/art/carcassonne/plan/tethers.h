#pragma once

#include "model/carcassonne/direction.h"
#include "views/art/carcassonne/plan/staging.h"

namespace tilewright::art::tiles {

/// Where a line from a sign has to lead, so that nobody takes it for another feature's. None if its place says whose
/// it is.
std::optional<QPointF> tetherFor(const Plan& plan, const Staging& staging, const StagedSign& staged);

/// Whether a mark that the designer has put here would be taken for its feature's. It measures no figure, so it needs
/// no fonts.
bool standsByItsFeature(const Plan& plan, const carcassonne::DirectedMark& mark);

} // namespace tilewright::art::tiles
