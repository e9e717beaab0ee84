#include "model/catan/modules/base/parts.h"
#include "model/catan/regions.h"

namespace tilewright::catan::base {
namespace {

void listDiscards(const State& state, const Task& task, Moves& moves) {
    listGoods(Action::Discard, state.rules->cardGoods, state.hands[task.seat], moves);
}

void discardGood(State& state, const Task& task, const Move& move) {
    payBank(state, task.seat, move.good, 1);
    state.tell({.what = Happening::Discarded, .seat = task.seat, .good = move.good});
}

void listVillainMoves(const State& state, const Task& task, Moves& moves) {
    if (task.figure == anyFigure || task.figure == FigureId::Robber) {
        listRobberMoves(state, moves);
    }
    state.rules->hooks.listVillains(state, task, moves);
    if (!state.rules->figures[FigureId::Robber].isInPlay && state.rules->robberSteals > 0) {
        const SeatSet victims = victimsAmong(state, task.seat, state.seats());
        moves.add(Action::Choose, victims);
        if (victims.empty() && moves.size() > 0) {
            moves.add(Action::Done);
        }
    }
}

void rob(State& state, Seat thief, Seat victim, int cards) {
    ++state.now.deeds;
    state.schedule({.step = Step::Steal, .seat = thief, .other = victim, .count = cards});
}

void playVillain(State& state, const Task& task, const Move& move) {
    if (move.action == Action::Choose) {
        rob(state, task.seat, move.seat, state.rules->robberSteals);
    } else if (move.action != Action::Done) {
        playDeed(state, task, move);
    }
}

void sendRobber(State& state, Seat seat, const Move& move) {
    moveFigure(state, seat, FigureId::Robber, move.at.hex());
    scheduleTheft(state, seat, state.grounds[move.at.hex()].settlers, state.rules->robberSteals);
}

Reason robberFault(const State& state, Seat, const Move& move) {
    return Text(move.at == state.robber()                               ? "the robber must move to another hex"
                : isLand(state.rules->hexes[move.at.hex()].hex.terrain) ? "the robber may not go there"
                                                                        : "the robber stays on land");
}

double rateRobber(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    double loot = 0;
    for (const Seat victim : seen.position.grounds[move.at.hex()].settlers.without(seen.seat)) {
        loot = std::max(loot,
                        seen.view.cardsHeldBy(victim) > 0 ? seen.weights.rivals.loot * (1 + seen.threatOf(victim)) : 0);
    }
    return loot + seen.harmOf(move.at.hex()) * (seen.rules.hexes[move.at.hex()].defiesRobber ? 0.5 : 1);
}

double rateVictim(Plan& plan, const Move& move) {
    return 2 * (plan.seen.threatOf(move.seat) + 0.05 * plan.seen.view.cardsHeldBy(move.seat));
}

void listLoot(const State& state, const Task& task, Moves& moves) {
    for (const Good good : state.rules->cardGoods) {
        moves.addWeighted({.action = Action::Stolen, .good = good}, state.hands[task.other][good]);
    }
}

void stealCard(State& state, const Task& task, const Move& move) {
    handOver(state, task.other, task.seat, move.good, 1, Happening::Stole);
}

} // namespace

void installRobber(Rulebook& book) {
    using enum StepKind;
    book.moves[Action::Discard] = {
        .key = "discard",
        .name = "Discard {}",
        .form = withGood,
        .button = Button::Picture,
        .rateChoice = [](Plan& plan, const Move& move) { return 2 - plan.lossOf(move.good); }};
    book.moves[Action::Robber] = {.key = "robber",
                                  .name = "Robber",
                                  .form = onHex,
                                  .look = book.figures[FigureId::Robber].look,
                                  .figure = FigureId::Robber,
                                  .play = sendRobber,
                                  .fault = robberFault,
                                  .rateChoice = rateRobber};
    book.moves[Action::Choose] = {
        .key = "choose",
        .name = "{}",
        .play = [](State& state, Seat seat,
                   const Move& move) { state.schedule({.step = Step::Steal, .seat = seat, .other = move.seat}); },
        .rateChoice = rateVictim};
    book.moves[Action::Stolen] = {.key = "stolen", .name = "{}", .form = withGood};
    book.steps[Step::Discard] = {"discard", Choice, "discard a card", listDiscards, discardGood};
    book.steps[Step::Robber] = {"robber", Choice, "choose where to rob", listVillainMoves, playVillain};
    book.steps[Step::Victim] = {
        "victim", Choice, "choose whom to rob",
        [](const State&, const Task& task, Moves& moves) { moves.add(Action::Choose, task.among); },
        [](State& state, const Task& task, const Move& move) {
            rob(state, task.seat, move.seat, std::max(task.amount, 1));
        }};
    book.steps[Step::Steal] = {"steal", Chance, "draw a card from that hand", listLoot, stealCard};
    book.steps[Step::Steal].isBlind = true;
    for (const HexId hex : book.land) {
        if (book.figures[FigureId::Robber].isInPlay && regionsAllowRobber(book.scenario, book.hexes[hex].hex.at)) {
            book.robberMoves.push_back({.action = Action::Robber, .at = hex});
        }
    }
    book.villains.push_back(
        {FigureId::Robber, [](State& state, Seat seat, HexId to) { moveFigure(state, seat, FigureId::Robber, to); }});
}

} // namespace tilewright::catan::base
