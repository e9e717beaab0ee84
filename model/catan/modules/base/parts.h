#pragma once

#include "model/catan/bots/plan.h"
#include "model/catan/modules/base/base.h"
#include "model/catan/play/deeds.h"
#include "model/catan/play/wording.h"

/// The base game's play, and what other modules borrow from it.
namespace tilewright::catan::base {

using namespace play;

void installDraft(Rulebook& book);
void installTurn(Rulebook& book);
void installBuilding(Rulebook& book);
void installRoll(Rulebook& book);
void installRobber(Rulebook& book);
void installTrade(Rulebook& book);
void installDevelopment(Rulebook& book);
void installEvents(Rulebook& book);
void installGoals(Rulebook& book);
void installRefereeing(Rulebook& book);

/// The move that puts down a building, or a piece of a route, with all that such a move needs.
MoveRule moveThatBuilds(const Rulebook& book, PieceId piece, const char* name);

/// The throws that count in this turn, each once.
void listThrows(const State& state, const Task& task, Moves& moves);
/// Sets off all that follows from a throw, whether it fell or was chosen.
void resolveThrow(State& state, const Task& task, const Move& move);

/// Pays all that a roll of this number would, whatever was rolled. It is no 7.
void payNumber(State& state, int number);
std::span<const Move> allThrows();

/// To a bot, in pips.
double worthOfDevelopmentCard(const Appraisal& seen);

void listResourceNames(const State& state, const Task& task, Moves& moves);

} // namespace tilewright::catan::base
