#pragma once

#include "model/catan/example.h"
#include "model/catan/play/game.h"

namespace tilewright::catan::play {

/// Why a move that is not among the game's legal ones cannot be made.
Text whyRefused(const Game& game, const RecordedMove& recorded);

} // namespace tilewright::catan::play
