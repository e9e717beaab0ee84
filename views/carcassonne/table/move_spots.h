#pragma once

#include "views/art/carcassonne/table/landmarks.h"
#include "views/panels/play/spot_canvas.h"

namespace tilewright::views {

/// The place to click for a move that has a cell, with its label and preview. The caller says what a click does.
Spot spotFor(const carcassonne::State& state, const art::Landmarks& landmarks, const carcassonne::Move& move);

} // namespace tilewright::views
