#pragma once

#include "model/catan/play/game.h"
#include "views/panels/play/choices_panel.h"
#include "views/panels/play/spot_canvas.h"

/// How Catan's moves are shown. The caller says what a click does.
namespace tilewright::views {

/// A button for the move, or for all that differ from it only in their places.
Choice choiceFor(const catan::play::Game& game, const catan::play::Move& move);

/// A lit place without a label, which goes round whatever stands there.
Spot spotOn(const catan::play::State& state, catan::play::Spot where);

/// The lit place of a move: where it ends if `arriving`, and otherwise where it begins.
Spot spotFor(const catan::play::Game& game, const catan::play::Move& move, bool arriving);

inline bool isSomewhere(catan::play::Spot spot) {
    return spot.kind() != catan::SpotKind::Nowhere;
}

} // namespace tilewright::views
