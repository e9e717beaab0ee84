#include "model/catan/modules/cities_and_knights/progress.h"

namespace tilewright::catan::cities_and_knights {
namespace {

void listBishopMoves(const State& state, const Task&, Moves& moves) {
    if (!state.robberWaits) {
        listRobberMoves(state, moves);
    }
}

void sendBishop(State& state, const Task& task, const Move& move) {
    moveFigure(state, task.seat, FigureId::Robber, move.at.hex());
    for (const Seat victim : state.grounds[move.at.hex()].settlers.without(task.seat)) {
        state.schedule({.step = Step::Steal, .seat = task.seat, .other = victim});
    }
}

void listOpenRoutes(const State& state, Action action, Moves& moves) {
    for (const Player& player : state.players) {
        for (const EdgeId edge : player.routes) {
            if (const Lane& lane = state.lanes[edge];
                isOpenEnded(state, edge) && !(lane.way == Way::Water && lane.laden)) {
                moves.add(action, edge);
            }
        }
    }
}

double rateRemoval(Plan& plan, const Move& move) {
    const Appraisal& seen = plan.seen;
    const Seat owner = seen.position.lanes[move.at.edge()].owner;
    return owner == seen.seat ? 0 : seen.threatOf(owner) + (owner == seen.position.longestRoute ? 2 : 0);
}

void addDiplomat(Rulebook& book, Progress& progress) {
    const Action remove =
        book.moves.add({.key = "remove-road", .name = "Remove a road", .form = onEdge, .rateChoice = rateRemoval});
    const Step relay = book.steps.add({.key = "relay-route",
                                       .kind = StepKind::Choice,
                                       .prompt = "lay that piece elsewhere",
                                       .list = optionally([](const State& state, const Task& task, Moves& moves) {
                                           listRoutes(state, task.seat, state.rules->routeOf(task.piece), moves);
                                       }),
                                       .play = playFree,
                                       .holdsAwards = true});
    progress.define(
        book, "diplomat", "remove an open road or ship",
        [remove](const State& state, const Task&, Moves& moves) { listOpenRoutes(state, remove, moves); },
        [relay](State& state, const Task& task, const Move& move) {
            const Lane lane = state.lanes[move.at.edge()];
            removeRoute(state, move.at.edge());
            if (lane.owner == task.seat) {
                state.schedule({.step = relay, .seat = task.seat, .piece = lane.piece});
            }
        });
}

void stealSecret(State& state, const Task& task, const Move& move) {
    --state.held(task.other, move.card);
    ++state.held(task.seat, move.card);
    state.tell({.what = Happening::TookCard, .seat = task.seat, .other = task.other, .card = move.card});
}

void addSpy(Rulebook& book, Progress& progress) {
    const Action take = book.moves.add(
        {.key = "take-card", .name = "Take {}", .form = withCard, .rateChoice = [&progress](Plan&, const Move& move) {
             return progress.worthOf(move.card);
         }});
    const Step look =
        book.steps.add({.key = "spy-card",
                        .kind = StepKind::Choice,
                        .prompt = "take one of their progress cards",
                        .list = [&progress, take](const State& state, const Task& task,
                                                  Moves& moves) { progress.listHeld(state, task.other, take, moves); },
                        .play = stealSecret,
                        .showsHand = true});
    progress.define(
        book, "spy", "choose whom to spy on",
        [&progress](const State& state, const Task& task, Moves& moves) {
            moves.add(Action::Choose, seatsWhere(state.rivalsOf(task.seat),
                                                 [&](Seat rival) { return progress.heldBy(state, rival) > 0; }));
        },
        [look](State& state, const Task& task, const Move& move) {
            state.schedule({.step = look, .seat = task.seat, .other = move.seat});
        });
}

/// A card that sets a task for each rival with such a lead.
void addLevy(Rulebook& book, Progress& progress, const char* key, int lead, auto taskFor) {
    progress.define(
        book, key, [lead](const State& state, Seat seat, Moves&) { return !rivalsAhead(state, seat, lead).empty(); },
        [lead, taskFor](State& state, Seat seat) {
            inTurnOrder(state, [&, ahead = rivalsAhead(state, seat, lead)](Seat rival) {
                if (ahead.contains(rival)) {
                    state.schedule(taskFor(state, seat, rival));
                }
            });
        });
}

} // namespace

void installPoliticsCards(Rulebook& book) {
    Progress& progress = book.need<Progress>();
    progress.define(book, "bishop", "move the robber", listBishopMoves, sendBishop);
    addDiplomat(book, progress);
    addSpy(book, progress);
    addLevy(book, progress, "saboteur", 0, [](const State& state, Seat, Seat rival) {
        return Task{.step = Step::Discard, .seat = rival, .count = state.cardsOf(rival) / 2};
    });
    const Step present =
        book.steps.add({"wedding", StepKind::Choice, "give a card as a present",
                        [](const State& state, const Task& task, Moves& moves) {
                            listGoods(Action::Give, state.rules->cardGoods, state.hands[task.seat], moves);
                        },
                        [](State& state, const Task& task, const Move& move) {
                            handOver(state, task.seat, task.other, move.good, 1);
                        }});
    addLevy(book, progress, "wedding", 1, [present](const State&, Seat seat, Seat rival) {
        return Task{.step = present, .seat = rival, .other = seat, .count = 2};
    });
}

} // namespace tilewright::catan::cities_and_knights
