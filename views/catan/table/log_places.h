#pragma once

#include "model/catan/play/state.h"

#include <QPainterPath>

namespace tilewright::views {

/// The outline of all that an event is about, in millimetres. `roll` is the latest total, or 0 before the first.
QPainterPath placesOf(const catan::play::State& state, const catan::play::Event& event, int roll);

} // namespace tilewright::views
