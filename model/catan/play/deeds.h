#pragma once

#include "model/catan/play/hands.h"
#include "model/catan/play/routes.h"

/// What the steps and moves of all modules are made from.
namespace tilewright::catan::play {

/// For a move that has a price.
Price priceOf(const State& state, Seat seat, Action action);

void payAndPlay(State& state, Seat seat, const Move& move);

/// A step's `play` that leaves each move to its own rule, at its price and as one of the turn's deeds.
inline void playDeed(State& state, const Task& task, const Move& move) {
    const MoveRule& rule = state.rules->moves[move.action];
    ++state.now.deeds;
    rule.price ? payAndPlay(state, task.seat, move) : rule.play(state, task.seat, move);
}

/// The same for nothing. `Action::Done` does nothing.
void playFree(State& state, const Task& task, const Move& move);

/// Whether the task would have a move. It lists them at the end of `moves`, and takes them off again.
bool hasMoves(const State& state, const Task& task, Moves& moves);

/// A step's `list` that lets the player stop, if `list` gave anything to do.
auto optionally(auto list) {
    return [list](const State& state, const Task& task, Moves& moves) {
        const std::size_t before = moves.size();
        list(state, task, moves);
        if (moves.size() > before) {
            moves.add(Action::Done);
        }
    };
}

/// A step's `list` from one that needs only the seat.
auto forSeat(auto list) {
    return [list](const State& state, const Task& task, Moves& moves) { list(state, task.seat, moves); };
}

void listDieFaces(const State& state, const Task& task, Moves& moves);
/// One move for each of the task's `among`.
void listLots(const State& state, const Task& task, Moves& moves);
/// The step at which a player looks at the hand of the task's `other`, and takes a card from it.
StepRule stepThatPicksFromAHand(std::string key);

/// One move that names each of the goods.
void listNames(std::span<const Good> goods, Moves& moves);
/// Each hex that takes the robber, but his own.
void listRobberMoves(const State& state, Moves& moves);

/// Whether the game is at a step where things are bought.
inline bool isBuying(const State& state) {
    return state.task().step == Step::Turn || state.task().step == Step::SpecialBuild;
}

/// Says what the seat lacks of a price, if it lacks anything.
Reason shortfallOf(const State& state, Seat seat, const Price& price);

} // namespace tilewright::catan::play
