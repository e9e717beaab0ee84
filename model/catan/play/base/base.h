#pragma once

#include "model/catan/play/core/hands.h"
#include "model/catan/play/core/routes.h"
#include "model/catan/play/module.h"

/// What the parts of the base game ask of each other, and what expansions borrow from them.
namespace tilewright::catan::play {

/// The throws that count in this turn, each once.
void listThrows(const State& state, const Task& task, Moves& moves);
/// Sets off all that follows from a throw, whether it fell or was chosen.
void resolveThrow(State& state, const Task& task, const Move& move);
/// Whether barbarians keep a hex from paying the seat.
bool isOverrun(const OpenState& position, Seat seat, HexId hex);
void moveRobber(State& state, Seat seat, HexId to);

void listPlayableCards(const State& state, Seat seat, Moves& moves);
/// The effect of a card of Cities & Knights, which has left the hand already.
void playProgressCard(State& state, Seat seat, Card card);
void listResourceNames(const State& state, const Task& task, Moves& moves);
/// Takes up to so many of a good from every rival.
void collectFromRivals(State& state, Seat seat, Good good, int most);

void listTrades(const State& state, Seat seat, Moves& moves);

} // namespace tilewright::catan::play
