/// The steps at which a player carries out an effect card by card, or builds a free piece. A task's `amount` is the
/// goods that it may take, or the effect.

#include "model/catan/bots/plan.h"
#include "model/catan/modules/own/island_run.h"
#include "model/common/game_words.h"

namespace tilewright::catan::own {
namespace {

void forGoodsOf(const State& state, const Task& task, Seat holder, const auto& visit) {
    for (const Good good : state.rules->goods.ids()) {
        if ((task.amount & bitOf(good)) != 0 && state.hands[holder][good] > 0) {
            visit(good);
        }
    }
}

void listOwnCards(const State& state, const Task& task, Moves& moves) {
    forGoodsOf(state, task, task.seat,
               [&](Good good) { moves.add(task.other == nobody ? Action::Discard : Action::Give, good); });
}

void listChances(const State& state, const Task& task, Moves& moves) {
    forGoodsOf(state, task, task.seat, [&](Good good) {
        moves.addWeighted({.action = Action::Stolen, .good = good}, state.hands[task.seat][good]);
    });
}

void partWith(State& state, const Task& task, const Move& move) {
    if (task.other != nobody) {
        return handOver(state, task.seat, task.other, move.good, 1);
    }
    payBank(state, task.seat, move.good, 1);
    state.tell({.what = Happening::Discarded, .seat = task.seat, .good = move.good});
}

} // namespace

void installTasks(Installed& own, Rulebook& book) {
    own.handing = book.steps.add({"own-hand-over", StepKind::Choice, "give up a card", listOwnCards, partWith,
                                  [](const State&, const Task& task) {
                                      return Text("{} to go to {}", task.count,
                                                  task.other == nobody ? Text("the bank") : playerName(task.other));
                                  }});
    own.losing = book.steps.add({.key = "own-loss",
                                 .kind = StepKind::Chance,
                                 .prompt = "lose a card at random",
                                 .list = listChances,
                                 .play = partWith,
                                 .isBlind = true});
    own.picking = book.steps.add(stepThatPicksFromAHand("own-pick"));
    const auto listFreePieces = [&own](const State& state, const Task& task, Moves& moves) {
        for (const KindId kind : own.program.node(static_cast<std::uint32_t>(task.amount)).kinds) {
            if (const auto* piece = own.design->meaningOf<PieceId>(kind)) {
                listPlacesFor(state, task.seat, *piece, moves);
            }
        }
    };
    own.building = book.steps.add({"own-build", StepKind::Choice, "place a free piece", listFreePieces, playFree});
}

} // namespace tilewright::catan::own
