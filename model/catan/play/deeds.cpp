#include "model/catan/play/deeds.h"

#include <algorithm>
#include <cstdint>

namespace tilewright::catan::play {

Price priceOf(const State& state, Seat seat, Action action) {
    const MoveRule& rule = state.rules->moves[action];
    const bool isPiece = rule.piece && state.rules->builtBy[*rule.piece] == action;
    return isPiece || action == Action::BuyCard ? priceFor(state, seat, rule.piece, true) : *rule.price;
}

// Apart, so that the many free moves need no room on the stack.
[[gnu::noinline]] void payAndPlay(State& state, Seat seat, const Move& move) {
    const MoveRule& rule = state.rules->moves[move.action];
    state.rules->hooks.adjustPrice.empty() ? payPrice(state, seat, *rule.price)
                                           : payPrice(state, seat, priceOf(state, seat, move.action));
    rule.play(state, seat, move);
}

void playFree(State& state, const Task& task, const Move& move) {
    if (move.action != Action::Done) {
        state.rules->moves[move.action].play(state, task.seat, move);
    }
}

bool hasMoves(const State& state, const Task& task, Moves& moves) {
    const std::size_t before = moves.size();
    state.rules->steps[task.step].list(state, task, moves);
    const bool any = moves.size() > before;
    moves.keep(before);
    return any;
}

void listDieFaces(const State&, const Task&, Moves& moves) {
    for (std::uint8_t face = 1; face <= 6; ++face) {
        moves.add({.action = Action::Die, .red = face});
    }
}

void listLots(const State&, const Task& task, Moves& moves) {
    moves.add(Action::Lot, task.among);
}

void listNames(std::span<const Good> goods, Moves& moves) {
    for (const Good good : goods) {
        moves.add(Action::Name, good);
    }
}

StepRule stepThatPicksFromAHand(std::string key) {
    return {
        .key = std::move(key),
        .kind = StepKind::Choice,
        .prompt = "take a card from that hand",
        .list = [](const State& state, const Task& task,
                   Moves& moves) { listGoods(Action::Take, state.rules->cardGoods, state.hands[task.other], moves); },
        .play = [](State& state, const Task& task,
                   const Move& move) { handOver(state, task.other, task.seat, move.good, 1, Happening::Stole); },
        .showsHand = true};
}

void listRobberMoves(const State& state, Moves& moves) {
    const std::span<const Move> all = state.rules->robberMoves;
    const auto own = std::ranges::lower_bound(all, state.robber(), {}, [](const Move& move) { return move.at.hex(); });
    moves.add(std::span(all.begin(), own));
    moves.add(std::span(own != all.end() && own->at == state.robber() ? own + 1 : own, all.end()));
}

Reason shortfallOf(const State& state, Seat seat, const Price& price) {
    Goods lacking;
    for (const auto& [good, count] : price) {
        lacking[good] = std::max(0, count - state.hands[seat][good]);
    }
    return lacking == Goods() ? Reason()
                              : Text("it costs {}, and the hand lacks {}", state.rules->inWords(price.times(1)),
                                     state.rules->inWords(lacking));
}

} // namespace tilewright::catan::play
