#pragma once

#include "model/carcassonne/play/state.h"

/// Play in words. No text ends with a full stop.
namespace tilewright::carcassonne {

/// "Player 1" for seat 0.
Text playerName(Seat seat);

/// What is asked now: "Player 1: place the tile".
Text prompt(const State& state);

/// A legal move of this position, as a command: "Put a follower on the road at 2,0 (east)".
Text describe(const State& state, const Move& move);

/// "Player 1 scores 15 for a road of 5 tiles with a Lord". The state may be any later one of the same game.
Text describe(const State& state, const Event& event);

/// Only the reason of a score: "a road of 5 tiles with a Lord".
Text reasonFor(const State& state, const Event& score);

/// The cells that an event is about: all of a scored feature. Ask before the next tile is laid.
std::vector<Cell> cellsOf(const State& state, const Event& event);

} // namespace tilewright::carcassonne
